"""The rules of Celeb Dogs. No I/O, no clock, and no chance but the dice passed in."""
