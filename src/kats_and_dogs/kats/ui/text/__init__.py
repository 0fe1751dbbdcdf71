"""Krazy Kats in words, for both front ends."""
