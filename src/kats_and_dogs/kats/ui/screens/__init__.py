"""The full screens of Krazy Kats."""
