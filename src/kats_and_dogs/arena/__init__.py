"""Bots playing with no screen: for `simulate`, `league` and `watch`."""
