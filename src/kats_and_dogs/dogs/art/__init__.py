"""The pictures on the cards and at the seats."""
