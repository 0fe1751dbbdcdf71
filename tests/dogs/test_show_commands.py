"""`dogs show` in plain mode, and the bots' commands with `--show`."""

import json
import shlex
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from tests.support.saves import app_for

ANYTHING = [*"1234567", ""] * 80  # whatever is asked, one of these will do


def latest():
    saves = app_for("dogs").saves
    return saves.read(saves.latest_path())


def test_a_season_is_played_to_its_story_and_then_scored_and_replayed(talk):
    said = talk(dogs, "show --seed 3", *ANYTHING[:240], "quit").partition("For the same game")[0]
    for words in ("Habit: Sends the best", "Pip Eagerly says:", "Best round:", "Beaten by: Pip"):
        assert words in said
    talk(dogs, "show --seed 3", "abandon")
    assert "Best in Show, level 1: 0 wins in " in talk(dogs, "scores")
    path = app_for("dogs").saves.folder.paths("finished")[-1]
    Path("kept.jsonl").write_bytes(path.read_bytes())
    hidden, _, shown = talk(dogs, "replay kept.jsonl", "6", "reveal").rpartition("Habit:")
    assert ("Face down" in hidden, "Face down" in shown) == (True, False)


def test_a_dog_is_chosen_by_name_and_can_be_looked_at(talk):
    said = talk(dogs, "show --seed 3 --dog chewdini", "look chew", "zz", "a", "chewd", "help")
    assert "Chewdini, Exercise 4, Intelligence 66, Friendliness 4, Drool 6." in said
    assert said.count("\nWould ") == 5
    assert "'zz' fits none of these dogs." in said
    assert "is the rival's dog." in said
    assert "Every rival has a habit" in said
    assert "Marks are for Round 2" in talk(dogs, "resume")


@pytest.mark.parametrize("options", ["--level 3", "--deck planets --dog Mars", "--daily"])
def test_the_command_gives_the_same_season(talk, options):
    talk(dogs, f"show {options}", "1")
    first = latest()
    talk(dogs, " ".join(shlex.split(first.setup.command)[1:]), "1")
    assert latest().path != first.path
    assert latest().steps == first.steps


def test_the_daily_season_has_the_bundled_dogs_whatever_the_deck(talk):
    usual = talk(dogs, "show --daily")
    Path("dogs.txt").write_text("Rex\nTiny\nBiscuit\nMrs Woo\n")
    assert talk(dogs, "show --daily") == usual
    assert "Biscuit" in talk(dogs, "show")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("show --daily --seed 1", "--seed does not go with --daily"),
        ("show --level 4", "from 1 to 3"),
        ("show --dog Rex", "no card called 'Rex'"),
        ("simulate --show --cards 8", "--cards does not go with Best in Show"),
        ("simulate --level 2", "only with --show"),
        ("simulate --show --bot memory", "planner"),
    ],
)
def test_options_that_do_not_fit(capsys, options, words):
    assert dogs(options.split()) == 2
    assert words in capsys.readouterr().err


def test_simulate_says_how_to_watch_a_lost_season(talk):
    said = talk(dogs, "simulate --show --level 2 --games 3")
    assert "dogs watch --bot random --show --seed 0 --level 2" in said
    assert "Next: Send(" in talk(dogs, "watch --bot random --show --seed 0 --level 2")


def test_a_league_with_a_bot_file(talk):
    Path("mine.py").write_text("def bot(view):\n    return view.legal_actions()[0]\n")
    report = json.loads(talk(dogs, "league --show planner mine.py --games 4 --json"))
    rows = [(row["bot"], row["games"], row["forfeits"]) for row in report["standings"]]
    assert rows == [("planner", 4, 0), ("mine.py", 4, 0)]
