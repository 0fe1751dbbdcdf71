import csv
import json
import shlex
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats
from tests.support.bots import counts, league, write
from tests.support.slow import one_in, slow_except

HEADING = "rank,bot,games,wins,forfeits,win_rate,low,high,clear_of_next"  # in release 1.1.0
TABLE = f"\ufeff{HEADING}\r\n1,sharp,20,20,0,1.0,0.8389,1.0,1\r\n"


def rows_of(name):
    with open(name, encoding="utf-8-sig") as file:
        return {row["bot"]: row for row in csv.DictReader(file)}


@pytest.mark.slow
def test_in_kats_every_bot_plays_the_seeds_that_simulate_would(capsys):
    table = league(capsys, "random reckless --games 12 --seed 3 --difficulty easy", kats)
    kats(shlex.split("simulate --json --bot reckless --games 12 --seed 3 --difficulty easy"))
    assert counts(table)["reckless"] == (12, json.loads(capsys.readouterr().out)["wins"], 0)


@pytest.mark.parametrize("rules", slow_except(["classic", "playground", "dare"], "classic"))
def test_in_dogs_two_copies_of_a_bot_are_level_since_they_swap_seats(capsys, rules):
    for name in "ab":
        write(f"{name}.py", "def bot(view): return Pick(1)")
    table = league(capsys, f"a.py b.py --games 20 --rules {rules}")
    assert counts(table) == {"a.py": (20, 10, 0), "b.py": (20, 10, 0)}
    assert not table["a.py"]["clear_of_next"]


@pytest.mark.parametrize(
    ("pattern", "found"),
    one_in(
        3,
        [
            ("*.py", ["a.py", "b.py"]),
            ("?.py:bot", ["a.py:bot", "b.py:bot"]),
            ("7[B]/*/bot.py", ["7[B]/amy/bot.py", "7[B]/ben/bot.py"]),
        ],
    ),
)
def test_a_pattern_is_expanded_if_the_shell_has_not_done_it(capsys, pattern, found):
    for name in ("a.py", "b.py", "._a.py", "7[B]/amy/bot.py", "7[B]/ben/bot.py"):
        write(name, "def bot(view): return Pick(1)")
    table = league(capsys, f"{pattern} --games 2")
    assert sorted(bot.replace("\\", "/") for bot in table) == found


def test_the_table_and_a_csv_with_the_reason_for_a_forfeit_in_which_text_stays_text(capsys):
    write("=1+2.py", "def bot(view): 1 / 0")
    Path("out.csv").write_bytes(TABLE.encode())
    for _ in range(2):  # a table of either release may be written over
        assert dogs(shlex.split("league =1+2.py sharp memory --games 20 --csv out.csv")) == 0
    assert "too small to mean anything" in capsys.readouterr().out
    rows = rows_of("out.csv")
    assert set(rows) == {"'=1+2.py", "sharp", "memory"}
    assert rows["'=1+2.py"]["first_fault"].startswith("'=1+2.py, line 2: the bot raised ZeroDiv")


@pytest.mark.parametrize(
    "content",
    [
        "\ndef bot(view): pass",
        "",
        " " * 300 + "notes",
        "pupil,mark",
        f"{TABLE}Amy was away that day\r\n",
        f"{HEADING}\n1,sharp,20,20,0,1.0,0.8389,1.0,1,well done\n",
        f"{HEADING}\n" + "x" * 200_000,
    ],
    ids=range(7),
)
def test_nothing_but_a_leagues_table_is_written_over(capsys, content):
    Path("a.py").write_bytes(content.encode())
    assert dogs(shlex.split("league --csv a.py sharp random")) == 2
    assert "not a league's table" in capsys.readouterr().err
    assert Path("a.py").read_bytes() == content.encode()


def test_nor_is_a_file_that_turns_up_while_the_league_is_played(capsys):
    write("mine.py", "open('out.csv', 'w').write('mine')\ndef bot(view): return Pick(0)")
    assert dogs(shlex.split("league mine.py sharp --games 2 --csv out.csv")) == 2
    assert ("mine.py" in capsys.readouterr().out, Path("out.csv").read_text()) == (True, "mine")


def test_a_stopped_league_writes_a_new_table_but_replaces_none(capsys, monkeypatch):
    def interrupt(progress):
        raise KeyboardInterrupt

    monkeypatch.setattr("kats_and_dogs.cli.progress.LINE_SECONDS", 0)
    monkeypatch.setattr("kats_and_dogs.cli.progress.Progress._draw", interrupt)
    Path("old.csv").write_bytes(TABLE.encode())
    for name in ("old.csv", "new.csv"):
        assert dogs(["league", "sharp", "random", "--csv", name]) == 130
    assert "old.csv is left as it was" in capsys.readouterr().err
    assert Path("old.csv").read_bytes() == TABLE.encode()
    assert rows_of("new.csv")["sharp"]["games"] == "1"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("sharp", "at least two"),
        ("sharp sharp", "entered 2 times"),
        ("sharp typo.py", "no file typo.py"),
        ("sharp class/*.py", "no file class/*.py"),
        ("sharp random --time-limit nan", "not a number of seconds"),
        ("sharp random --csv .", "not a league's table"),
    ],
)
def test_bad_options_are_refused_before_anything_is_played(capsys, options, words):
    assert dogs(["league", *options.split()]) == 2
    said = capsys.readouterr()
    assert (words in said.err, said.out) == (True, "")
