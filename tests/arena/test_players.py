"""A bot file behaves the same wherever it plays, and its mistakes are explained."""

import io
import sys
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats
from tests.support.bots import complaint, league, simulate, write
from tests.support.slow import one_in, slow_except

# Like numpy's integers, which are not `int`s.
WHOLE = """
class Whole:
    def __int__(self): return 1
    def __eq__(self, other): return other == 1
    def __hash__(self): return 1
"""
ODD_BUT_CLEAR = {
    "a bool": "def bot(view): return Pick(True)",
    "a float": "def bot(view): return Pick(2 / 2)",
    "a foreign integer": f"{WHOLE}def bot(view): return Pick(Whole())",
    "a fraction": "import fractions\ndef bot(view): return Pick(fractions.Fraction(3, 3))",
    "a subclass": "class Best(Pick): pass\ndef bot(view): return Best(1)",
    "reconfigured output": "import sys\nsys.stdout.reconfigure(encoding='utf-8')\n"
    "def bot(view):\n    print('hello')\n    return Pick(1)",
    "rewrapped output": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n"
    "def bot(view):\n    print('hello')\n    return Pick(1)",
    "reopened output": "import sys\nsys.stdout = open(sys.stdout.fileno(), 'w')\n"
    "def bot(view):\n    print('hello', flush=True)\n    return Pick(1)",
}


@pytest.mark.parametrize("oddity", slow_except(ODD_BUT_CLEAR, "a foreign integer"))
def test_what_works_in_simulate_works_everywhere(capsys, talk, oddity):
    write("mine.py", ODD_BUT_CLEAR[oddity])
    assert simulate(capsys, "--bot mine.py --games 6 --opponent memory --keep lost")["lost_seeds"]
    assert '"action":["pick",1]' in "".join(path.read_text() for path in Path("lost").iterdir())
    assert "Next: Pick(1)" in talk(dogs, "watch --bot mine.py --seed 1")
    assert league(capsys, "mine.py sharp --games 4")["mine.py"]["first_fault"] == ""
    said = talk(dogs, "play --cards 4 --seed 1 --rules dare --seats mine.py,Ann", "")
    assert ("mine picks Intelligence" in said, "Scruff" in said) == (True, False)


def test_odd_numbers_in_the_actions_of_kats_are_recorded_plainly(talk):
    Path("mine.py").write_text(
        "from kats_and_dogs.kats.bots import *\n"
        "def bot(view):\n"
        "    for call in call_actions(view): return Call(float(call.kat))\n"
        "    for use in gadget_actions(view): return Use(use.gadget, [n / 1 for n in use.at])\n"
        "    return go_after(view)"
    )
    talk(kats, "watch --bot mine.py --campaign --seed 1 --record game.jsonl")
    recording = Path("game.jsonl").read_text()
    assert all(part in recording for part in ('"action":["call",', '"action":["use",', '"result"'))


@pytest.mark.parametrize(
    ("method", "rules", "words"),
    one_in(
        3,
        [
            ("def accepts(self, view): pass", "dare", "`accepts` returned None"),
            ("def accepts(self, view): return 'no'", "dare", "`accepts` returned 'no'"),
            ("def choose_card(self, view): pass", "playground", "`choose_card` returned None"),
            (
                "def choose_card(self, view): return view.hand[0]",
                "playground",
                "a place in view.hand",
            ),
            ("def choose_card(self, view): return 7", "playground", "a place in view.hand"),
        ],
    ),
)
def test_a_method_that_answers_wrongly_is_named(capsys, method, rules, words):
    write("mine.py", f"class Bot:\n    def __call__(self, view): return Pick(0)\n    {method}")
    assert words in " ".join(complaint(capsys, f"--rules {rules}"))


@pytest.mark.parametrize("wrong", ["kat.name", "kat"])
def test_a_call_that_is_not_given_an_id_is_told_so(capsys, wrong):
    Path("mine.py").write_text(
        "from kats_and_dogs.kats.bots import *\n"
        f"def bot(view):\n    for kat in view.kats: return Call({wrong})\n    return go_after(view)"
    )
    assert "`Call(kat.id)`" in " ".join(complaint(capsys, main=kats))


def test_an_error_in_a_helper_is_placed_there(capsys):
    write("brain.py", "import random\ndef choose(): return random.choice([])")
    write("mine.py", "import brain\ndef bot(view): return brain.choose()")
    assert "brain.py, line 3: the bot raised IndexError" in complaint(capsys)[0]


def test_simulate_shows_printing_and_lets_a_breakpoint_read_the_keyboard(capfd, monkeypatch):
    write(
        "mine.py",
        """
        def bot(view):
            if not view.rounds:
                print("first move")
                breakpoint()
            return Pick(0)
        """,
    )
    monkeypatch.setattr(sys, "stdin", io.StringIO("p view.piles\ncontinue\n"))
    assert dogs(["simulate", "--bot", "mine.py", "--games", "1"]) == 0
    report, printed = capfd.readouterr()
    assert ("first move" in printed, "(5, 5)" in printed, "Pdb" in report) == (True, True, False)


def test_a_league_discards_printing(capfd):
    write(
        "mine.py", "import os\ndef bot(view):\n    print(os.write(2, b'raw'))\n    return Pick(0)"
    )
    assert dogs(["league", "mine.py", "sharp", "--games", "2", "--json"]) == 0
    report, printed = capfd.readouterr()
    assert (report[0], "raw" in printed) == ("{", False)


def test_watch_keeps_only_so_much_of_the_printing_for_each_move(talk):
    write("mine.py", "def bot(view):\n    print('@' * 99_999)\n    return Pick(0)")
    said = talk(dogs, "watch --bot mine.py --seed 1 --rules dare --two-player", "")
    assert said.count("@") == 2 * 4000
