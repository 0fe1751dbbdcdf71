"""Where files are kept, how they are named in commands, and how they are shared safely."""
