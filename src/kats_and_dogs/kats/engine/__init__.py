"""The rules of Krazy Kats. No I/O, no clock, and no chance but the dice passed in."""
