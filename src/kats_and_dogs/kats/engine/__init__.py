"""The classic game, and nothing else. It imports no content.

To learn the rules, read `rules.py` (the numbers), `hunt.py` (a turn) and `minds.py` (the Kats).
They decide `events.py`, and only events change `state.py`. The other files are the map.
"""
