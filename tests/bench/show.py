"""The figures for Best in Show: `python -m tests.bench.show [--seasons N] [--seed N] [PART...]`."""

import argparse
import time
from collections import defaultdict
from statistics import mean, median

from kats_and_dogs.arena.referee import BOT_STREAM
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.show.bots import SHOW_BOTS, worth
from kats_and_dogs.dogs.show.ring import RIVAL
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.show.state import KENNEL
from kats_and_dogs.dogs.show.view import MOST_STARS, Take, Train, as_recruit
from tests.support.seasons import PACK


def random_prize(view, dice):
    """Taking and training are equally likely, though there are more ways to take."""
    kind = dice.pick([Take, Train])
    actions = view.legal_actions()
    return dice.pick([action for action in actions if isinstance(action, kind)] or actions)


def always_train(view, dice):
    """The dog with the most stars that has room to grow."""
    pupils = [dog for dog in view.kennel if dog.stars < MOST_STARS]
    if not pupils:
        return always_take(view, dice)
    return Train(max(pupils, key=lambda dog: (dog.stars < MOST_STARS - 1, worth(dog))).number)


def always_take(view, dice):
    """The best on offer, in place of the worst."""
    leaver = min(view.kennel, key=worth).number if len(view.kennel) == KENNEL else None
    return Take(max(map(as_recruit, view.ring.teams[RIVAL]), key=worth).number, leaver)


def played(bot_name, seed, level=1, choose_prize=None):
    """The view at the end of one season."""
    season, dice = Season(ShowSetup(seed, level), PACK), Dice(seed, BOT_STREAM)
    bot = SHOW_BOTS[bot_name](dice)
    season.begin()
    while not season.is_over:
        view = season.view()
        is_overruled = choose_prize and view.stage == "prize"
        season.play(choose_prize(view, dice) if is_overruled else bot(view))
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


def prizes(seeds):
    """How the planner does with one kind of prize, and how many of its first five dogs stay."""
    for choose in (always_train, always_take):
        views = [played("planner", seed, choose_prize=choose) for seed in seeds]
        kept = mean(sum(dog.number < 5 for dog in view.kennel) for view in views)
        print(f"{choose.__name__:16} wins {mean(v.is_won for v in views):6.1%}  keeps {kept:.1f}")


def dogs(seeds):
    """How often the planner, with random prizes, wins a season that it starts with each dog."""
    wins = defaultdict(list)
    for seed in seeds:
        view = played("planner", seed, choose_prize=random_prize)
        for dog in view.shows[0].ring.teams[0]:
            wins[dog.name].append(view.is_won)
    rates = {name: mean(each) for name, each in wins.items()}
    middle = median(rates.values())
    print(f"median {middle:.1%}")
    for name, rate in sorted(rates.items(), key=lambda pair: -pair[1]):
        print(f"{name:24}{100 * (rate - middle):+6.1f} in {len(wins[name])} seasons")


if __name__ == "__main__":
    parts = {"bots": bots, "levels": levels, "prizes": prizes, "dogs": dogs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--seasons", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    options = parser.parse_args()
    for part in options.parts:
        parts[part](range(options.seed, options.seed + options.seasons))
