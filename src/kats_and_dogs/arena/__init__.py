"""Where bots play: in `simulate`, `watch` and `league`, and in a seat against people.

A bot file never runs in the program's own process. `pool.py` starts a worker (`worker.py`), in
which `players.py` loads the file afresh for each game and `referee.py` plays that game.
"""
