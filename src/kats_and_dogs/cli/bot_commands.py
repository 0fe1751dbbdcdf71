"""The three commands that let bots play, for any contest."""

import argparse

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.cli.league import league
from kats_and_dogs.cli.simulate import simulate
from kats_and_dogs.cli.watch import watch
from kats_and_dogs.shell.app import App


def run_contest(app: App, contest: Contest, options: argparse.Namespace, in_pairs: bool) -> None:
    """With `in_pairs`, a league's bots play each other. Otherwise each plays alone."""
    if options.command == "league":
        league(contest, options, in_pairs=in_pairs)
    elif options.command == "simulate":
        simulate(contest, options)
    else:
        watch(app, contest, options)
