"""Everything beyond the classic game, each thing whole in one place."""
