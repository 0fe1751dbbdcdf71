"""What both games need that has nothing to do with a terminal."""
