"""Celeb Dogs: Top Trumps with dogs."""
