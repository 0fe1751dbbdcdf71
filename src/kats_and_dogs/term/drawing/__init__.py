"""Drawings that are written as shapes in `assets/drawings`, and painted afresh at any size."""
