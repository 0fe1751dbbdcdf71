"""What both games' programs share: menus, commands, saved games, replays and plain mode."""
