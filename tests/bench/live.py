"""The figures of a live night: python -m tests.bench.live [crowds|beat]"""

import os
import re
import select
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from kats_and_dogs.arena.referee import BOT_STREAM
from kats_and_dogs.arena.standings import wilson_interval
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.files.folders import HOME_VARIABLE
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.content.beat import TICKS_A_TURN
from kats_and_dogs.kats.content.live import Tick
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.actions import Kapture, Move, Wait
from kats_and_dogs.kats.game import KatsGame
from tests.bench.balance import FIRST_SEED, heading, row
from tests.bench.stopwatch import Timed

REACTION, TICK = 0.3, 1 / TICKS_A_TURN  # seconds
MOST_TURNS = 600
SECONDS_TIMED = 15


def play(setup, bot="careful"):
    """Each key lands 300 ms after the sight that prompted it, so there are under four a second."""
    game, choose = KatsGame(setup), BOTS[bot](Dice(setup.seed, BOT_STREAM))
    game.begin()
    now = ticks = 0
    while not game.is_over and game.turn < MOST_TURNS:
        view = game.view()
        if view.phase == "choosing":
            game.play(choose(view))
            continue
        action = Wait() if view.daze else choose(replace(view, actions_left=view.actions_left or 1))
        now += TICK if action == Wait() else REACTION
        while (ticks + 1) * TICK <= now + 1e-9 and game.view().phase == "hunting":
            ticks += 1
            game.play(Tick())
        with suppress(Refused):  # he has no action yet, or is stunned
            if action != Wait():
                game.play(Move(action.direction) if isinstance(action, Kapture) else action)
    return game


def is_won(setup):
    return bool(play(setup).view().won)


def crowds():
    heading("Live", "Wins", "Games")
    kinds = {name: (Setup(difficulty=name), 1000) for name in ("easy", "normal", "hard")}
    for name, (setup, games) in (kinds | {"campaign": (Setup(campaign=True), 250)}).items():
        setups = [replace(setup, realtime=True, seed=FIRST_SEED + n) for n in range(games)]
        with ProcessPoolExecutor() as pool:
            wins = sum(pool.map(is_won, setups, chunksize=10))
        low, high = (100 * end for end in wilson_interval(wins, games))
        row(name, f"{wins / games:.0%} ({low:.0f}-{high:.0f})", games)


def turn_times(game, save, keys, gap):
    """When each turn was saved, which is just before it is shown; and the share of a core used."""
    began, used, times, keys = time.perf_counter(), game.cpu_seconds(), [], cycle(keys)
    next_key = began
    while (now := time.perf_counter()) < began + SECONDS_TIMED:
        if gap and now >= next_key:
            game.send(next(keys))
            next_key += gap
        if select.select([game.master], [], [], 0.002)[0]:
            os.read(game.master, 1 << 20)
        times += [now] * len(re.findall(rb'"turn_(?:began|lost)"', save.read()))
    return times, (game.cpu_seconds() - used) / SECONDS_TIMED


def beat():
    """Six Stupid Kats prowl round him, and he lasts long enough."""
    command = [
        Path(sys.executable).with_name("kats"),
        "play",
        "--realtime",
        "--seed",
        "3",
        "--mute",
    ]
    command += ["--stupid", "6", "--smart", "0"]
    heading("At 200x56", "A turn: least, median, most", "Of a core")
    cases = {
        "No keys": ("", 0),
        "An arrow held, turning back every 2 s": ("d" * 60 + "a" * 60, 1 / 30),
        "100 mixed keys a second": ("dgamwsqc", 0.01),
    }
    for name, (keys, gap) in cases.items():
        with tempfile.TemporaryDirectory() as home:
            os.environ["HOME"] = os.environ[HOME_VARIABLE] = home
            with Timed(command, "starts when", size=(200, 56), COLORTERM="truecolor") as game:
                game.send("m")
                game.drain(0.3)
                with next(Path(home).rglob("*.jsonl")).open("rb") as save:
                    save.read()
                    times, share = turn_times(game, save, keys, gap)
        turns = [1000 * (later - earlier) for earlier, later in pairwise(times)]
        spread = ", ".join(f"{pick(turns):,.0f}" for pick in (min, median, max))
        row(name, f"{spread} ms, over {len(turns)} turns", f"{share:.0%}")


if __name__ == "__main__":
    for table in sys.argv[1:] or ["crowds", "beat"]:
        {"crowds": crowds, "beat": beat}[table]()
