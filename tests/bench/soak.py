"""Thousands of whole games, shown by both front ends: python -m tests.bench.soak [GAMES]"""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor

from kats_and_dogs.core.files.folders import HOME_VARIABLE
from tests.support.soak import soak_dogs, soak_kats


def play(seed):
    try:
        return (soak_dogs if seed % 4 == 0 else soak_kats)(seed)
    except Exception as error:
        error.add_note(f"in seed {seed}")
        raise


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        with ProcessPoolExecutor() as pool:
            print(f"{games} games, {sum(pool.map(play, range(games), chunksize=20))} positions")
