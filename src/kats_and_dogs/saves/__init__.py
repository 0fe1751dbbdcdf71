"""Recordings: the one file format that is the save, the replay and the bug report."""
