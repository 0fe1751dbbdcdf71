"""Krazy Kats and Celeb Dogs: two terminal games on one screen manager."""

__version__ = "1.2.0"
