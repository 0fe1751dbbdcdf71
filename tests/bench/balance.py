"""The win-rate tables of docs/figures.md: python -m tests.bench.balance [dogs|dares|towns]"""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.arena.referee import BOT_STREAM
from kats_and_dogs.cli.simulate import play_seeds, summary
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs import bots as dogs_bots
from kats_and_dogs.dogs import commands as dogs_commands
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.kats import commands as kats_commands
from kats_and_dogs.kats.bots import BOTS, Move, Wait
from kats_and_dogs.kats.bots.careful import Careful
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.rules import DIFFICULTIES
from kats_and_dogs.kats.game import KatsGame
from tests.bench import dare_habits
from tests.bench.habits import HABITS

FIRST_SEED = 1_000_000  # tuning uses seeds below this, and never these


def report(new_game, bot, bots, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return summary(list(play_seeds(Contest(new_game, bots), bot, seeds, os.cpu_count())))


def rate(found):
    low, high = (100 * end for end in found["interval"])
    stalled = f", {found['stalled']} stalled" if found["stalled"] else ""
    return f"{100 * found['win_rate']:.1f}% ({low:.1f}-{high:.1f}){stalled}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def dogs():
    pack, bots = read_deck(asset("dogs.txt")).pack, dogs_bots.BOTS
    heading("Cards", "Bot", *(f"against `{name}`" for name in bots))
    for cards in (4, 10, 30):
        for bot in bots:
            games = [partial(dogs_commands.seeded_game, DogsSetup(0, cards, n), pack) for n in bots]
            row(cards, f"`{bot}`", *(rate(report(game, bot, bots, 5000)) for game in games))


def dares():
    pack = read_deck(asset("dogs.txt")).pack

    def against(opponent, bot, games):
        game = partial(dogs_commands.seeded_game, DogsSetup(0, 24, opponent, rules="dare"), pack)
        return rate(report(game, bot, dare_habits.HABITS, games))

    def when(strength):
        words = {dare_habits.ALWAYS: "always", dare_habits.NEVER: "never"}
        return words.get(strength, f"from {strength}")

    heading("First seat", *(f"against `{name}`" for name in dogs_bots.BOTS))
    for bot in dogs_bots.BOTS:
        row(f"`{bot}`", *(against(opponent, bot, 5000) for opponent in dogs_bots.BOTS))
    heading("Dares", *(f"accepts {when(least)}" for least in dare_habits.ACCEPTS_FROM))
    for least in dare_habits.DARES_FROM:
        habits = [dare_habits.name(least, accepts) for accepts in dare_habits.ACCEPTS_FROM]
        row(when(least), *(against("memory", habit, 3000) for habit in habits))


def kats_report(setup, bot, games=1000, bots=HABITS):
    return report(partial(kats_commands.seeded_game, setup), bot, bots, games)


def towns():
    heading("Bot", *DIFFICULTIES)
    for bot in (*BOTS, "the habit"):
        row(bot, *(rate(kats_report(Setup(0, name), bot)) for name in DIFFICULTIES))
    heading("`careful` on hard", "Wins")
    for habit in ("never calling", "calling every Kat", "glasses alone", "earmuffs alone"):
        row(habit, rate(kats_report(Setup(0, "hard"), habit)))
    heading("`careful`", "Turns", "Turns with a choice", "Idle actions")
    for name in ("normal", "hard"):
        seen = counted(watch_town, [Setup(FIRST_SEED + n, name) for n in range(1000)])
        shares = seen["choices"] / seen["turns"], seen["idle"] / seen["actions"]
        row(name, f"{seen['turns'] / 1000:.0f}", *(f"{share:.1%}" for share in shares))


def is_a_choice(view, action):
    """Two or more targets, a declined throw, or a step among two or more awake Kats."""
    targets = sum(kat.distance == 1 for kat in view.kats)
    threats = sum(kat.distance <= 2 and kat.mood == "awake" for kat in view.kats)
    is_declined = targets > 0 and isinstance(action, Move | Wait)
    return targets > 1 or is_declined or (threats > 1 and isinstance(action, Move))


def watch_town(setup):
    game, bot, seen = KatsGame(setup), Careful(Dice(setup.seed, BOT_STREAM)), Counter()
    had_a_choice = {}  # for each turn in which he acted
    game.begin()
    while not game.is_over:
        action = bot(view := game.view())
        seen.update(actions=1, idle=isinstance(action, Wait) or not view.kats)
        had_a_choice[view.turn] = had_a_choice.get(view.turn) or is_a_choice(view, action)
        game.play(action)
    return seen + Counter(turns=len(had_a_choice), choices=sum(had_a_choice.values()))


def counted(watch, setups):
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(watch, setups, chunksize=5), Counter())


if __name__ == "__main__":
    tables = {table.__name__: table for table in (dogs, dares, towns)}
    for name in sys.argv[1:] or tables:
        tables[name]()
