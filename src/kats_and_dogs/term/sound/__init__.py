"""Sound effects: how they are made, and how they reach a speaker."""
