"""The classic game, whole and readable alone: start at `game.py`.

It knows no content. Whatever is more than classic comes in through `hooks.py`.
"""
