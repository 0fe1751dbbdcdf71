"""The speed table of docs/figures.md: python -m tests.bench.speed

It installs the games in a new venv, and measures them in true colour, beside Debian's `crawl` in
the same run.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import count, product
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import HOME_VARIABLE
from kats_and_dogs.kats.bots.careful import Careful
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.actions import Move
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.command_table import COMMANDS
from kats_and_dogs.saves.recording import line_for
from kats_and_dogs.term.manager import KEY_REPEAT_GAP
from tests.bench.stopwatch import Timed
from tests.support import ROOT
from tests.support.as_a_person import keys_in

ROUNDS = 7
LARGE = (200, 56)
LAUNCHED = ("kats play", "dogs")
RECORDINGS = ROOT / "tests/released/recordings"
OLD_CAMPAIGN = RECORDINGS / "kats-1-campaign-finished.jsonl"
CRAWL = """-name bench -species Mi -background Fi -seed 1
    -extra-opt-first weapon=flail -extra-opt-first show_more=false"""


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
        view = game.view()
        game.play(action := bot(view))
        if game.is_over:
            break
        *others, last = keys_in(view, action, COMMANDS.keymap("qwerty", {}))
        keys += [(key, False, 0) for key in others]
        keys.append((last, isinstance(action, Move), game.turn - view.turn))
    return keys


def won_campaign():
    """A recording in today's format."""
    for seed in count():
        game, bot = KatsGame(Setup(seed, campaign=True)), Careful(Dice(0))
        lines = [line_for(game, None, game.begin())]
        while not game.is_over:
            action = bot(game.view())
            lines.append(line_for(game, action, game.play(action)))
        if game.result().won:
            return b"".join(lines)
    raise AssertionError


class Bench:
    def __init__(self, work):
        self.work, self.programs = work, work / "venv/bin"
        subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
        subprocess.run(
            [self.programs / "pip", "install", "-q", ROOT], check=True, capture_output=True
        )
        os.environ["HOME"] = str(work)
        os.environ[HOME_VARIABLE] = ""  # so the real search for the user's folders is timed too
        self.saves = work / "full/.local/share/kats-and-dogs"  # in a home with 1,000 saves

    def start(self, command, ready="help", home=".", size=(80, 24)):
        program, *arguments = command.split()
        environment = {"HOME": str(self.work / home), "COLORTERM": "truecolor"}
        return Timed([self.programs / program, *arguments], ready, size=size, **environment)

    def launch(self, command, home):
        with self.start(command, "go on" if "resume" in command else "help", home) as game:
            return game.launch_ms

    def crawl(self):
        """Its start, its keys and its memory."""
        program = shutil.which("crawl") or "/usr/games/crawl"
        for save in self.work.glob("saves/*.cs"):
            save.unlink()
        with Timed([program, "-dir", self.work, *CRAWL.split()], "Health:") as crawl:
            crawl.drain(0.5)
            crawl.press("esc").drain(0.5)
            keys = [ms for ms, _ in filter(None, map(crawl.time_key, "hl" * 35))]
            return crawl.launch_ms, keys, crawl.memory_mib()

    def play(self, setups, flags, size=(80, 24)):
        timed = []
        for setup in setups:
            with self.start(f"{setup.command} {flags}", size=size) as game:
                game.drain(0.5)
                previous = None
                for key, is_move, turns in script(setup):
                    if key == previous:
                        game.drain(KEY_REPEAT_GAP + 0.03)  # or it might pass for a held key
                    answer = game.time_key(key)
                    assert answer, f"{setup.command} ignored {key}"
                    timed.append(Key(*answer, is_move, turns > 0))
                    previous = key
                self.memory = game.memory_mib()
        return timed

    def frame_rate(self, command, keys):
        """From the median time between frames that differ."""
        with self.start(f"{command} --mute", size=LARGE) as game:
            game.drain(3)
            return 1 / median(gap for key in keys for gap in game.frame_gaps(key))

    def big_town(self, side, kats):
        setups = [Setup(seed, "normal", side, side, kats // 2, kats // 2) for seed in range(2)]
        return median(key.ms for key in self.play(setups, "--no-animation") if key.ends_turn)

    def idle(self):
        with self.start("kats play --no-animation") as still:
            still.drain(0.5)
            without = still.idle_percent()
        with self.start("kats play", size=LARGE) as game:
            flickering = game.idle_percent(10)
            game.drain(51)
            return flickering, without, game.idle_percent()

    def fill_save_folders(self):
        for name in ("kats", "dogs"):
            for number in range(1000):
                place, kind = ("playing", "unfinished") if number % 2 else ("finished", "finished")
                (self.saves / name / place).mkdir(parents=True, exist_ok=True)
                shutil.copy(
                    RECORDINGS / f"{name}-1-{kind}.jsonl",
                    self.saves / name / place / f"{number}.jsonl",
                )

    def step_back(self):
        """From the end of a whole campaign's replay."""
        with self.start(f"kats replay {OLD_CAMPAIGN}", "REPLAY") as replay:
            replay.press("space").drain(0.5)
            replay.send("\x1bOF").drain(1)
            return median(replay.time_key("left")[0] for _ in range(ROUNDS))

    def resume(self, recording):
        """One action before its end."""
        (self.saves / "kats/playing/last.jsonl").write_bytes(recording[:-9])
        return self.launch("kats resume", "full")


def row(what, value, unit, limit, crawls=None, is_least=False):
    """With `crawls`, the limit is a multiple of Crawl's figure."""
    measured = value / crawls if crawls else value
    figure = f"{value:,.{0 if value >= 30 else 2}f}{unit}" + (
        f", {measured:.2f}x Crawl's" if crawls else ""
    )
    target = f"at {'least' if is_least else 'most'} {limit:,}{'x' if crawls else unit}"
    is_met = measured >= limit if is_least else measured <= limit
    print(f"| {what} | {figure} | {target} | {'met' if is_met else '**missed**'} |", flush=True)


def main(bench):
    bench.fill_save_folders()
    bench.crawl()  # its first run builds a cache
    campaigns = {"format 1": OLD_CAMPAIGN.read_bytes(), "today's format": won_campaign()}
    crawls, still, large, launches, resumes = [], [], [], {}, {}
    for seed in range(ROUNDS):  # in turns, so that a busy spell slows every side alike
        crawls.append(bench.crawl())
        for command, home in product(LAUNCHED, (".", "full")):
            launches.setdefault((command, home), []).append(bench.launch(command, home))
        for name, recording in campaigns.items():
            resumes.setdefault(name, []).append(bench.resume(recording))
        still += bench.play([Setup(seed)], "--no-animation")
        large += bench.play([Setup(seed)], "--no-animation", LARGE)
    start, memory = (median(found[part] for found in crawls) for part in (0, 2))
    key = median(ms for _, keys, _ in crawls for ms in keys)
    print(f"Crawl: warm start {start:.0f} ms, median key {key:.2f} ms, {memory:.0f} MiB.\n")
    print("| | Measured | Target | |\n|---|---|---|---|")
    for size, keys, times in (("80x24", still, 1.2), ("200x56", large, 4)):
        row(f"Median key at {size}", median(k.ms for k in keys), " ms", times, key)
    steps = [k.size / 1000 for k in large if k.is_move]
    row("Sent for a step at 200x56, mean", mean(steps), " KB", 25)
    row("Sent for a step at 200x56, most", max(steps), " KB", 25)
    row("Memory at 200x56", bench.memory, " MiB", 0.8, memory)
    for name, command, keys in (
        ("Krazy Kats", Setup(0).command, [key for key, _, _ in script(Setup(0), 20)]),
        ("Celeb Dogs", "dogs play --seed 1", ["1", "enter"] * 4),
    ):
        rate = bench.frame_rate(command, keys)
        row(f"Frames a second in {name} at 200x56", rate, "", 30, is_least=True)
    for (command, home), times in launches.items():
        saves = ", with 1,000 saves" if home == "full" else ""
        row(f"Launch of `{command}`{saves}", median(times), " ms", 0.6, start)
    for name, times in resumes.items():
        row(f"Resuming a whole campaign in {name}", median(times), " ms", 1, start)
    row("A step back in its replay", bench.step_back(), " ms", 1, start)
    row(
        "A key that ends the turn, at 200x200 with 300 Kats",
        bench.big_town(200, 300),
        " ms",
        10,
        key,
    )
    if "--quick" not in sys.argv:
        states = ("at 200x56", "without animation", "after a minute")
        for state, percent, limit in zip(states, bench.idle(), (2, 0.05, 0.05), strict=True):
            row(f"Idle CPU {state}", percent, "%", limit)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Bench(Path(folder)))
