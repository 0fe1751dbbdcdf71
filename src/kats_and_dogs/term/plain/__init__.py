"""Plain mode: whole games in lines of text, for screen readers, pipes and editors."""
