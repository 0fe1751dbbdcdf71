"""The figures for Best in Show: `python -m tests.bench.show [--seasons N] [--seed N] [PART...]`."""

import argparse
import time
from collections import defaultdict
from statistics import mean, median

from kats_and_dogs.arena.referee import BOT_STREAM
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.show.bots import SHOW_BOTS
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.show.view import Take, Train
from tests.support.seasons import PACK


def random_prize(view, dice):
    """Taking and training are equally likely, though there are more ways to take."""
    kind = dice.pick([Take, Train])
    actions = view.legal_actions()
    return dice.pick([action for action in actions if isinstance(action, kind)] or actions)


def played(bot_name, seed, level=1, random_prizes=False):
    """The view at the end of one season."""
    season, dice = Season(ShowSetup(seed, level), PACK), Dice(seed, BOT_STREAM)
    bot = SHOW_BOTS[bot_name](dice)
    season.begin()
    while not season.is_over:
        view = season.view()
        is_random = random_prizes and view.stage == "prize"
        season.play(random_prize(view, dice) if is_random else bot(view))
    return season.view()


def report(bot, level, seeds):
    start = time.process_time()
    views = [played(bot, seed, level) for seed in seeds]
    seconds = (time.process_time() - start) / len(seeds)
    by_show = defaultdict(list)
    for show in (show for view in views for show in view.shows):
        by_show[show.number].append(show.is_won)
    met = [{d.number for s in view.shows for team in s.ring.teams for d in team} for view in views]
    print(
        f"level {level} {bot:8} wins {mean(view.is_won for view in views):6.1%}  each show",
        *(f"{mean(wins):.0%}" for _, wins in sorted(by_show.items())),
        f" at most {max(map(len, met))} dogs met  {seconds * 1000:.0f} ms a season",
    )


def bots(seeds):
    for bot in SHOW_BOTS:
        report(bot, 1, seeds)


def levels(seeds):
    for level in (2, 3):
        report("planner", level, seeds)


def dogs(seeds):
    """How often the planner, with random prizes, wins a season that it starts with each dog."""
    wins = defaultdict(list)
    for seed in seeds:
        view = played("planner", seed, random_prizes=True)
        for dog in view.shows[0].ring.teams[0]:
            wins[dog.name].append(view.is_won)
    rates = {name: mean(each) for name, each in wins.items()}
    middle = median(rates.values())
    print(f"median {middle:.1%}")
    for name, rate in sorted(rates.items(), key=lambda pair: -pair[1]):
        print(f"{name:24}{100 * (rate - middle):+6.1f} in {len(wins[name])} seasons")


if __name__ == "__main__":
    parts = {"bots": bots, "levels": levels, "dogs": dogs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--seasons", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    options = parser.parse_args()
    for part in options.parts:
        parts[part](range(options.seed, options.seed + options.seasons))
