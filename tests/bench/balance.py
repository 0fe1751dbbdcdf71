"""The win-rate tables of docs/figures.md: python tests/bench/balance.py [dogs|towns|campaign]"""

import os
import sys
from functools import partial

from kats_and_dogs.core.folders import asset
from kats_and_dogs.core.simulation import Trial, run
from kats_and_dogs.dogs import bots as dogs_bots
from kats_and_dogs.dogs import cli as dogs_cli
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.setup import Setup as DogsSetup
from kats_and_dogs.term.simulate import summary

FIRST_SEED = 1_000_000  # tuning uses seeds below this, and never these


def report(new_game, bot, bots, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    batches = run(Trial(new_game, bot, bots), seeds, os.cpu_count())
    return summary([outcome for batch in batches for outcome in batch])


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
            games = [partial(dogs_cli._seeded_game, DogsSetup(0, cards, n), pack) for n in bots]
            row(cards, f"`{bot}`", *(rate(report(game, bot, bots, 5000)) for game in games))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (dogs,)}
    for name in sys.argv[1:] or tables:
        tables[name]()
