"""How the computer's seats play. Each is given its own view, and nothing more."""
