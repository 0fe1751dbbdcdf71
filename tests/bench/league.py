"""Time a class's league, and a Ctrl-C: python -m tests.bench.league"""

import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.terminal import PROGRAMS

BOT = """
from kats_and_dogs.dogs.bots import Pick
def bot(view):
    chances = view.chances()
    return Pick(chances.index(max(chances)) if view.card.values[1] > {number} * 3 else {number} % 4)
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        bots = [Path(folder, f"pupil{number}.py") for number in range(30)]
        for number, bot in enumerate(bots):
            bot.write_text(BOT.format(number=number))
        command = [PROGRAMS / "dogs", "league", *bots, "--games", "100", "--jobs", "2"]
        began = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        seconds, used = time.perf_counter() - began, os.times()
        processor = used.children_user + used.children_system
        print(f"30 bots, 100 games a pair: {seconds:.1f} s; {processor:.1f} s of processor time")
        run = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(2)
        began = time.perf_counter()
        run.send_signal(signal.SIGINT)
        run.wait()
        print(f"From Ctrl-C to exit: {time.perf_counter() - began:.2f} s")
