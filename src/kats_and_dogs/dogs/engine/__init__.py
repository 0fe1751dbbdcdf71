"""What every rule set is built from. No I/O, no clock, and no chance but the dice passed in."""
