import csv
import json
import shlex
from pathlib import Path

import pytest

from kats_and_dogs.arena.referee import Fixture, Outcome
from kats_and_dogs.arena.standings import Table
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats

PICK = "from kats_and_dogs.dogs.bots import Pick\n"
ROGUES = {
    "raises.py": "def bot(view): 1 / 0",
    "cheats.py": f"{PICK}def bot(view): return Pick(99)",
    "exits.py": "def bot(view): exit()",
    "interrupts.py": "def bot(view): raise KeyboardInterrupt",
    "dies.py": "import os\ndef bot(view): os._exit(0)",
    "dies_loading.py": "import os\nos._exit(0)",
    "hangs.py": "def bot(view):\n    while True: pass",
    "asks.py": "def bot(view): input()",
    "broken.py": "def bot(:",
}


def league(capsys, main, options):
    assert main(["league", "--json", *options.split()]) == 0
    return json.loads(capsys.readouterr().out)["standings"]


def counts(standings):
    return [(row["bot"], row["games"], row["wins"], row["forfeits"]) for row in standings]


def test_in_kats_every_bot_plays_the_seeds_that_simulate_would(capsys):
    standings = league(capsys, kats, "random reckless --games 12 --seed 3 --difficulty easy")
    kats(shlex.split("simulate --json --bot reckless --games 12 --seed 3 --difficulty easy"))
    assert counts(standings)[0] == ("reckless", 12, json.loads(capsys.readouterr().out)["wins"], 0)


@pytest.mark.parametrize("rules", ["classic", "playground", "dare"])
def test_in_dogs_two_copies_of_a_bot_are_level_since_they_swap_seats(capsys, rules):
    for name in "ab":
        Path(f"{name}.py").write_text(f"{PICK}def bot(view): return Pick(1)")
    first, second = league(capsys, dogs, f"a.py b.py --games 20 --rules {rules}")
    assert (first["games"], first["wins"], first["clear_of_next"]) == (20, second["wins"], False)
    assert (first["wins"], first["forfeits"]) == (10, 0)


@pytest.mark.parametrize("rogue", ROGUES)
def test_a_rogue_forfeits_and_the_league_goes_on(capsys, rogue):
    Path(rogue).write_text(ROGUES[rogue])
    standings = league(capsys, dogs, f"{rogue} sharp --games 2 --rules dare --time-limit 0.2")
    assert counts(standings) == [("sharp", 2, 2, 0), (rogue, 2, 0, 2)]


def test_only_the_game_in_which_it_misbehaves_is_forfeit(capsys):
    Path("moody.py").write_text(
        "import os, random\nfrom kats_and_dogs.kats.bots import go_after\nclass Bot:\n"
        "    def __init__(self):\n        if random.random() < 0.2: os._exit(0)\n"
        "    def __call__(self, view): return go_after(view)"
    )
    (row,) = league(capsys, kats, "moody.py --games 4 --stupid 1 --smart 0")  # seed 1 rolls 0.13
    assert (row["wins"], row["forfeits"]) == (3, 1)


def test_jobs_change_nothing_even_for_bots_with_globals_and_helpers(capsys):
    for pupil, step in (("ann", 1), ("bo", 3)):
        Path(pupil).mkdir()
        Path(pupil, "helpers.py").write_text(f"STEP = {step}")
        Path(pupil, "bot.py").write_text(
            f"{PICK}import helpers\nassert helpers.STEP == {step}\nn = 0\n"
            "def bot(view):\n    global n\n    print(n := n + helpers.STEP)\n    return Pick(n % 4)"
        )
    one, two = (
        league(capsys, dogs, f"ann/bot.py bo/bot.py random --games 20 --jobs {n}") for n in (1, 2)
    )
    assert (one, sum(row["forfeits"] for row in one)) == (two, 0)


def test_a_gap_is_clear_only_when_luck_would_seldom_give_it():
    def is_clear(wins):
        table = Table(["a", "b"])
        table.add(Outcome(Fixture(("a",), seed), 0 if seed < wins else None) for seed in range(20))
        table.add(Outcome(Fixture(("b",), seed), 0 if seed < 10 else None) for seed in range(20))
        return table.standings()[0].is_clear_of_next

    assert [is_clear(wins) for wins in (10, 13, 16)] == [False, False, True]


def test_the_table_and_a_csv_in_which_a_name_stays_text(capsys):
    Path("=1+2.py").write_text(f"{PICK}def bot(view): return Pick(0)")
    for _ in range(2):  # its own table may be written over
        assert dogs(shlex.split("league =1+2.py sharp memory --games 20 --csv out.csv")) == 0
    assert "too small to mean anything" in capsys.readouterr().out
    with open("out.csv", encoding="utf-8-sig") as file:
        assert {row["bot"] for row in csv.DictReader(file)} == {"'=1+2.py", "sharp", "memory"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("sharp", "at least two"),
        ("sharp sharp", "entered 2 times"),
        ("sharp typo.py", "no file typo.py"),
        ("sharp random --time-limit nan", "not a number of seconds"),
        ("sharp random --csv marks.csv", "not a league's table"),
    ],
)
def test_bad_options_are_refused_before_anything_is_played(capsys, options, words):
    Path("marks.csv").write_text("pupil,mark")
    assert dogs(["league", *options.split()]) == 2
    assert (words in capsys.readouterr().err, Path("marks.csv").read_text()) == (True, "pupil,mark")
