"""Deck files: which one to use, and what it says."""
