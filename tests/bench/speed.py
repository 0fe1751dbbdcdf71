"""The speed table of docs/figures.md: python -m tests.bench.speed

It installs the games in a new venv, and measures them beside Debian's `crawl` in the same run.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.folders import HOME_VARIABLE
from kats_and_dogs.kats.bots.careful import Careful
from kats_and_dogs.kats.engine.actions import Move
from kats_and_dogs.kats.engine.game import KatsGame
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.ui.keys import DEFAULT_KEYS
from tests.bench.stopwatch import Timed
from tests.support import ROOT

LAUNCHES = 11
RECORDINGS = ROOT / "tests/recordings"
CRAWL = "-name bench -species Mi -background Fi -seed 1 -extra-opt-first weapon=flail"


class Key(NamedTuple):
    ms: float
    size: int
    is_move: bool
    ends_turn: bool


def script(setup, most=150):
    """The keys with which `careful` plays a town, short of the last."""
    game, bot, keys = KatsGame(setup), Careful(Dice(0)), []
    game.begin()
    while len(keys) < most:
        turn, action = game.turn, bot(game.view())
        game.play(action)
        if game.is_over:
            break
        command = getattr(action, "direction", None) or getattr(action, "defence", "wait")
        keys.append((DEFAULT_KEYS[command][0], isinstance(action, Move), game.turn - turn))
    return keys


class Bench:
    def __init__(self, work):
        self.work, self.programs = work, work / "venv/bin"
        subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
        subprocess.run(
            [self.programs / "pip", "install", "-q", ROOT], check=True, capture_output=True
        )
        os.environ["HOME"] = str(work)
        os.environ[HOME_VARIABLE] = ""  # so the real search for the user's folders is timed too
        self.saves = work / ".local/share/kats-and-dogs"

    def start(self, command, ready="help"):
        program, *arguments = command.split()
        return Timed([self.programs / program, *arguments], ready)

    def launch(self, command, ready="help"):
        times = []
        for _ in range(LAUNCHES):
            with self.start(command, ready) as game:
                times.append(game.launch_ms)
        return median(times)

    def crawl(self):
        """Warm start, median key and memory. Its first run builds a cache, and is left out."""
        program, launches, keys = shutil.which("crawl") or "/usr/games/crawl", [], []
        command = [
            program,
            "-dir",
            self.work,
            *CRAWL.split(),
            "-extra-opt-first",
            "show_more=false",
        ]
        for _ in range(6):
            for save in self.work.glob("saves/*.cs"):
                save.unlink()
            with Timed(command, "Health:") as crawl:
                crawl.drain(0.5)
                crawl.press("esc").drain(0.5)
                launches.append(crawl.launch_ms)
                keys += filter(None, map(crawl.time_key, "hl" * 40))
                memory = crawl.memory_mib()
        return median(launches[1:]), median(ms for ms, _ in keys), memory

    def play(self, setups, flags):
        timed = []
        for setup in setups:
            with self.start(f"{setup.command} {flags}") as game:
                game.drain(0.5)
                for key, is_move, turns in script(setup):
                    timed.append(Key(*game.time_key(key), is_move, turns > 0))
                    if not flags:  # a key that means nothing finishes the animation
                        game.press("0").drain(0.02)
                    game.drain(0.15 * (turns > 1))  # or the next key might pass for a held one
                self.memory = game.memory_mib()
        return timed

    def big_town(self, side, kats):
        setups = [Setup(seed, "normal", side, side, kats // 2, kats // 2) for seed in range(4)]
        return median(key.ms for key in self.play(setups, "--no-animation") if key.ends_turn)

    def idle(self):
        with self.start("kats play --no-animation") as still:
            without = still.idle_percent()
        with self.start("kats play") as game:
            flickering = game.idle_percent(10)
            game.drain(51)
            return flickering, without, game.idle_percent()

    def fill_shelves(self):
        for name in ("kats", "dogs"):
            for number in range(1000):
                place, kind = ("playing", "unfinished") if number % 2 else ("finished", "finished")
                (self.saves / name / place).mkdir(parents=True, exist_ok=True)
                shutil.copy(
                    RECORDINGS / f"{name}-1-{kind}.jsonl",
                    self.saves / name / place / f"{number}.jsonl",
                )

    def whole_campaign(self):
        """Resuming one action before the end, and stepping back from the end in its replay."""
        won = RECORDINGS / "kats-1-campaign-finished.jsonl"
        (self.saves / "kats/playing/last.jsonl").write_bytes(won.read_bytes()[:-9])
        with self.start(f"kats replay {won}", "REPLAY") as replay:
            replay.press("space").drain(0.5)
            replay.send("\x1bOF").drain(1)
            seek = median(replay.time_key("left")[0] for _ in range(LAUNCHES))
        return self.launch("kats resume"), seek

    def headless(self, program, games):
        command = [self.programs / program, "simulate", "--json", "--games", str(games)]
        runs = [json.loads(subprocess.run(command, capture_output=True).stdout) for _ in range(3)]
        return median(found["actions"] / found["seconds"] for found in runs)


def row(what, value, unit, limit, crawls=None, at_least=False):
    """With `crawls`, the limit is a multiple of Crawl's figure."""
    measured = value / crawls if crawls else value
    figure = f"{value:,.{0 if value >= 30 else 2}f}{unit}" + (
        f", {measured:.2f}x Crawl's" if crawls else ""
    )
    target = f"{'at least' if at_least else 'at most'} {limit:,}{'x' if crawls else unit}"
    is_met = measured >= limit if at_least else measured <= limit
    print(f"| {what} | {figure} | {target} | {'met' if is_met else '**missed**'} |", flush=True)


def main(bench):
    start, key, memory = bench.crawl()
    print(f"Crawl: warm start {start:.0f} ms, median key {key:.2f} ms, {memory:.0f} MiB.\n")
    print("| | Measured | Target | |\n|---|---|---|---|")
    towns = [Setup(seed) for seed in range(8)]
    still = bench.play(towns, "--no-animation")
    row("Key to last byte, median", median(k.ms for k in still), " ms", 1.0, key)
    row("The same, 99th percentile", quantiles([k.ms for k in still], n=100)[-1], " ms", 3, key)
    row("Memory", bench.memory, " MiB", 0.7, memory)
    moves = [k for k in still if k.is_move]
    row("Bytes a move, mean", sum(k.size for k in moves) / len(moves), "", 1000)
    animated = [k.ms for k in bench.play(towns, "") if k.is_move]
    row(
        "A move with animation on, against off",
        median(animated) / median(k.ms for k in moves),
        "x",
        1,
    )
    for shelves in ("", ", 1,000 saves"):
        for command in ("kats play", "dogs"):
            row(f"Launch of `{command}`{shelves}", bench.launch(command), " ms", 0.4, start)
        bench.fill_shelves()
    for what, ms in zip(("Resuming", "Seeking in"), bench.whole_campaign(), strict=True):
        row(f"{what} a whole campaign", ms, " ms", 1, start)
    big = bench.big_town(200, 300)
    row("200x200 with 300 Kats, a key that ends the turn", big, " ms", 10, key)
    row("The same, against 30 Kats", big / bench.big_town(200, 30), "x", 10)
    row("The same, against 63x63", big / bench.big_town(63, 300), "x", 10)
    row("Headless Kats, actions a second", bench.headless("kats", 1000), "", 15_000, at_least=True)
    row("Headless Dogs, rounds a second", bench.headless("dogs", 5000), "", 60_000, at_least=True)
    if "--quick" not in sys.argv:
        states = ("with the flicker", "without animation", "after a minute")
        for state, percent, limit in zip(states, bench.idle(), (1, 0.05, 0.05), strict=True):
            row(f"Idle CPU {state}", percent, "%", limit)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Bench(Path(folder)))
