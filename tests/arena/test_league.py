"""Who forfeits, and who gains by it."""

from pathlib import Path

import pytest

from kats_and_dogs.kats.cli import main as kats
from tests.support.bots import SHARP, counts, league, write
from tests.support.slow import slow_except

ROGUES = {
    "raises.py": "def bot(view): 1 / 0",
    "cheats.py": "def bot(view): return Pick(99)",
    "exits.py": "def bot(view): exit()",
    "interrupts.py": "def bot(view): raise KeyboardInterrupt",
    "dies.py": "import os\ndef bot(view): os._exit(0)",
    "dies_loading.py": "import os\nos._exit(0)",
    "hangs.py": "def bot(view):\n    while True: pass",
    "asks.py": "def bot(view): input()",
    "broken.py": "def bot(:",
    "ambiguous.py": "class Array:\n    def __eq__(*_): raise ValueError\n"
    "def bot(view): return Pick(Array())",
    "unspeakable.py": "class Odd(Exception):\n    __str__ = None\ndef bot(view): raise Odd",
}


@pytest.mark.parametrize("rogue", slow_except(ROGUES, "raises.py", "dies.py", "hangs.py"))
def test_a_rogue_forfeits_and_the_league_goes_on(capsys, rogue):
    write(rogue, ROGUES[rogue])
    table = league(capsys, f"sharp {rogue} --games 2 --rules dare --time-limit 0.1")
    assert counts(table) == {"sharp": (2, 2, 0), rogue: (2, 0, 2)}


def test_only_the_game_in_which_it_misbehaves_is_forfeit(capsys):
    Path("moody.py").write_text(
        "import os, random\nfrom kats_and_dogs.kats.bots import go_after\nclass Bot:\n"
        "    def __init__(self):\n        if random.random() < 0.2: os._exit(0)\n"
        "    def __call__(self, view): return go_after(view)"
    )
    table = league(capsys, "moody.py --games 4 --stupid 1 --smart 0", kats)  # seed 1 rolls 0.13
    assert counts(table) == {"moody.py": (4, 3, 1)}


@pytest.mark.slow
def test_a_bug_costs_the_same_games_whether_it_hangs_or_raises(capsys):
    tables = []
    for bug in ("1 / 0", "while True: pass"):
        write(
            "mine.py",
            f"""
            import random
            class Bot:
                def __init__(self):
                    if random.random() < 0.3:  # on seeds 3, 4 and 8 of these
                        {bug}
                def __call__(self, view):
                    return view.legal_actions()[-1]
            """,
        )
        options = "mine.py --seed 2 --games 11 --time-limit 0.2 --stupid 0 --smart 9"
        tables.append(counts(league(capsys, options, kats)))
    assert tables[0] == tables[1] == {"mine.py": (11, 0, 3)}


@pytest.mark.parametrize("rules", slow_except(["classic", "playground", "dare"], "classic"))
def test_bots_that_cannot_move_win_nothing_from_each_other(capsys, rules):
    for name in ("raises.py", "cheats.py", "broken.py"):
        write(name, ROGUES[name])
    write("good.py", f"def bot(view): return {SHARP}")
    table = league(capsys, f"raises.py cheats.py broken.py good.py --games 10 --rules {rules}")
    assert {bot: row["wins"] for bot, row in table.items() if row["wins"]} == {"good.py": 30}
    assert table["broken.py"]["forfeits"] == 30


def test_nor_does_one_that_merely_goes_wrong_later_than_its_rival(capsys):
    for name, last in (("early.py", 2), ("late.py", 6)):
        write(name, f"def bot(view): return Pick(0) if len(view.rounds) < {last} else None")
    table = league(capsys, "early.py late.py --games 6 --rules dare")
    assert counts(table) == {"early.py": (6, 0, 6), "late.py": (6, 0, 6)}


@pytest.mark.slow
def test_a_bot_that_always_hangs_is_not_waited_for_in_every_game(capsys):
    write("hangs.py", "def bot(view):\n    open('tries', 'a').write('.')\n    while True: pass")
    table = league(capsys, "hangs.py sharp random --games 100 --time-limit 0.05")
    assert (counts(table)["hangs.py"], Path("tries").read_text()) == ((200, 0, 200), "." * 10)
    assert table["sharp"]["wins"] + table["random"]["wins"] == 300
    assert "hangs.py, line 4" in table["hangs.py"]["first_fault"]
