"""The campaign's tables in docs/figures.md: python -m tests.bench.campaign [TABLE...] [--seed N]"""

import argparse
import time
from collections import Counter
from functools import partial
from statistics import median

from kats_and_dogs.arena.referee import BOT_STREAM
from kats_and_dogs.arena.standings import wilson_interval
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.campaign.dawn import STYLES
from kats_and_dogs.kats.campaign.rules import LEVELS
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeWorked
from kats_and_dogs.kats.content.kit import GadgetUsed
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, Setup
from kats_and_dogs.kats.game import KatsGame
from tests.bench.balance import FIRST_SEED, counted, heading, row
from tests.bench.habits import Habit, PicksAtRandom, Runner, Stylist

MOST_ACTIONS = 3000
STACKED = ("net", "broom", "catnip", "cucumber")


def watch(make_bot, setup):
    game, bot, seen = KatsGame(setup), make_bot(Dice(setup.seed, BOT_STREAM)), Counter(runs=1)
    game.begin()
    began, shown, held, used = time.process_time(), set(), set(), set()
    while not game.is_over and seen["actions"] < MOST_ACTIONS:
        view = game.view()
        shown |= {*view.offers, *(key for route in view.campaign.routes for key in route.breeds)}
        held |= {*view.keepsakes, *view.charges}
        if view.phase == "hunting":
            has_giggled = view.giggle and view.turn - view.giggle.turn <= 1
            seen.update(actions=1, quiet=not (view.kats or view.clues or has_giggled))
        for event in game.play(bot(view)):
            if isinstance(event, GadgetUsed | KeepsakeWorked):
                used.add(event.gadget if isinstance(event, GadgetUsed) else event.keepsake)
    view = game.view()
    facts = [("held", key) for key in held] + [("used", key) for key in used]
    facts += [
        ("shown", len(shown & set(KEEPSAKES))),
        ("met", len({*view.met, *shown} & set(BREEDS))),
    ]
    styles = Counter(KEEPSAKES[key].style for key in view.keepsakes)
    facts += [("held", style) for style in styles if styles[style] >= 3]
    if view.won:
        facts += ["wins", *(("won with", key) for kind, key in facts if kind == "held")]
    else:
        facts.append(("lost on", view.night) if game.is_over else "stalled")
    seen.update(facts)
    seen.update(turns=view.turn, seconds=time.process_time() - began)
    return seen


def batch(make_bot, runs, hunter="veteran", level=1):
    seeds = range(options.seed, options.seed + round(runs * options.scale))
    setups = [Setup(seed, campaign=True, hunter=hunter, level=level) for seed in seeds]
    return counted(partial(watch, make_bot), setups)


def rate(wins, runs):
    low, high = wilson_interval(wins, runs)
    return f"{wins / max(1, runs):.0%} ({100 * low:.0f}-{100 * high:.0f})"


def wins(seen):
    stalled = f", {seen['stalled']} stalled" if seen["stalled"] else ""
    return f"{rate(seen['wins'], seen['runs'])} of {seen['runs']}{stalled}"


def hunters():
    found = {hunter: batch(BOTS["careful"], 250, hunter) for hunter in HUNTER_NAMES}
    heading(*found, "`trusting`", "`reckless`")
    row(
        *map(wins, found.values()),
        wins(batch(BOTS["trusting"], 250)),
        wins(batch(BOTS["reckless"], 500)),
    )
    seen = sum(found.values(), Counter())
    losses = [seen["lost on", night] for night in range(1, 8)]
    print("Losses by night:", ", ".join(f"{count / sum(losses):.0%}" for count in losses))
    print(
        f"Quiet actions {seen['quiet'] / seen['actions']:.0%}, "
        f"turns {seen['turns'] / seen['runs']:.0f}"
    )
    print(f"Seconds a run: {seen['seconds'] / seen['runs']:.2f}")
    for what, whole in (("met", BREEDS), ("shown", KEEPSAKES)):
        print(f"Most {what}: {max(n for n in range(99) if seen[what, n])} of {len(whole)}")


def habits():
    heading("The habit", "Running", *(f"Stacking the {gadget}" for gadget in STACKED))
    row(
        *(
            wins(batch(bot, 250))
            for bot in (Habit, Runner, *(partial(Habit, favourite=g) for g in STACKED))
        )
    )


def levels():
    heading(*(f"Level {level}" for level in list(LEVELS)[1:]))
    row(*(wins(batch(BOTS["careful"], 200, level=level)) for level in list(LEVELS)[1:]))


def styles():
    heading(*STYLES)
    row(*(wins(batch(partial(Stylist, style), 100)) for style in STYLES))


def picks():
    seen = batch(PicksAtRandom, 2000)
    print(f"\nRandom picks win {wins(seen)}")
    for things in (KEEPSAKES, GADGETS, STYLES):
        rates = {key: seen["won with", key] / max(1, seen["held", key]) for key in things}
        heading(f"Median {median(rates.values()):.0%}", "Wins", "Runs", "Worked in")
        for key in sorted(rates, key=rates.get):
            held = seen["held", key]
            row(key, rate(seen["won with", key], held), held, seen["used", key] or "-")


if __name__ == "__main__":
    tables = {table.__name__: table for table in (hunters, habits, levels, styles, picks)}
    parser = argparse.ArgumentParser()
    parser.add_argument("tables", nargs="*", default=list(tables))
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--scale", type=float, default=1, help="of the number of runs")
    options = parser.parse_args()
    for name in options.tables:
        tables[name]()
