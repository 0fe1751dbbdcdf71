"""The terminal: canvas, keys, screen manager, widgets and back ends."""
