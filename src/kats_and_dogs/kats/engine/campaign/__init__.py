"""The seven-night campaign: what it adds to the rules of a single town."""
