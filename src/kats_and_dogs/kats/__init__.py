"""Krazy Kats: a hunter with a torch bags cats in a dark town."""
