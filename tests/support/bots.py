"""Write bot files, and run the commands that play them."""

import json
from pathlib import Path
from textwrap import dedent

from kats_and_dogs.dogs.cli import main as dogs

PICK = "from kats_and_dogs.dogs.bots import Dare, Pick\n"
SHARP = "Pick(view.chances().index(max(view.chances())))"
BLUNT = "Pick(view.chances().index(min(view.chances())))"


def write(name, source=""):
    """A file that can use `Pick` and `Dare`. That import is line 1, and `source` begins line 2."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(PICK + dedent(source).lstrip("\n"), encoding="utf-8")


def league(capsys, options, main=dogs):
    """The rows of the table, by bot, the best first."""
    assert main(["league", "--json", *options.split()]) == 0
    return {row["bot"]: row for row in json.loads(capsys.readouterr().out)["standings"]}


def counts(table):
    return {bot: (row["games"], row["wins"], row["forfeits"]) for bot, row in table.items()}


def simulate(capsys, options, main=dogs):
    assert main(["simulate", "--json", *options.split()]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report.pop("seconds") > 0
    return report


def complaint(capsys, options="", main=dogs):
    """The lines with which `simulate` gives up on mine.py."""
    assert main(["simulate", "--bot", "mine.py", *options.split()]) == 2
    return capsys.readouterr().err.splitlines()


def to_the_ending(rig):
    """Press Enter through a short game of Celeb Dogs, and return its session."""
    for _ in range(30):
        if "Play again" in rig.text:
            return rig.app.saves.latest
        rig.press("enter")
    raise AssertionError(f"the game did not end:\n{rig.text}")
