"""What counts as thinking, and what a bot that never answers is told."""

import sys
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats
from tests.support.bots import counts, league, write
from tests.support.slow import one_in

THINK = """
import time
def think(seconds):
    until = time.process_time() + seconds
    while time.process_time() < until: pass
"""


def test_time_in_which_it_does_not_have_the_processor_is_not_thinking(capsys):
    write(
        "mine.py",
        "from threading import Event\ndef bot(view): return Event().wait(0.15) or Pick(0)",
    )
    table = league(capsys, "mine.py sharp --games 2 --cards 4 --rules dare --time-limit 0.1")
    assert table["mine.py"]["forfeits"] == 0


def test_thinking_adds_up_over_a_game_and_is_charged_to_the_thinker_alone(capsys):
    write("slow.py", f"{THINK}def bot(view):\n    think(0.06)\n    return Pick(0)")
    write("quick.py", "def bot(view): return Pick(0)")
    table = league(capsys, "slow.py quick.py --games 2 --rules dare --time-limit 0.15")
    assert counts(table) == {"quick.py": (2, 2, 0), "slow.py": (2, 0, 2)}
    assert "thought for over 0.15 s in seed 0" in table["slow.py"]["first_fault"]


@pytest.mark.slow
def test_importing_a_library_is_not_thinking_since_only_one_game_would_pay(capsys, monkeypatch):
    write("site-packages/heavy.py", f"{THINK}think(0.3)")
    monkeypatch.setattr(sys, "path", [str(Path("site-packages").absolute()), *sys.path])
    write("mine.py", "def bot(view):\n    import heavy\n    return Pick(0)")
    table = league(capsys, "mine.py sharp --games 4 --time-limit 0.1")
    assert table["mine.py"]["first_fault"] == ""


@pytest.mark.parametrize(
    ("stuck", "words"),
    one_in(
        5,
        [
            ("while True: pass", "thought for over 0.1 s"),
            ("while True: view.chances()", "thought for over 0.1 s"),
            ("sum(range(10**15))", "thought for over 0.1 s"),  # no other thread runs meanwhile
            ("import time; time.sleep(999)", "thought for over 0.1 s"),
            ("import queue; queue.Queue().get()", "waited"),
        ],
    ),
)
def test_a_stuck_bot_is_told_its_line(capsys, stuck, words):
    write(
        "zoë/mine.py",
        f"def bot(view):\n    if view.seat == 0:\n        {stuck}\n    return Pick(0)",
    )
    table = league(capsys, "zoë/mine.py sharp --games 2 --time-limit 0.1")
    row = table["zoë/mine.py"]
    assert row["first_fault"].startswith(f"zoë/mine.py, line 4: the bot {words}")
    assert row["forfeits"] == 1


@pytest.mark.slow
def test_the_line_may_be_in_a_helper(capsys):
    write("amy/brain.py", "def choose(view):\n    while True: pass")
    write("amy/bot.py", "import brain\ndef bot(view): return brain.choose(view)")
    (row,) = league(capsys, "amy/bot.py --games 1 --time-limit 0.1", kats).values()
    assert row["first_fault"].startswith(f"{Path('amy/brain.py')}, line 3: ")


@pytest.mark.slow
def test_simulate_sets_no_limit_but_says_where_a_long_move_has_got_to(capfd):
    write(
        "mine.py",
        """
        import time
        def bot(view):
            while time.process_time() < 3: pass
            return Pick(0)
        """,
    )
    assert dogs(["simulate", "--bot", "mine.py", "--games", "1"]) == 0
    assert "mine.py, line 4: the bot is still thinking" in capfd.readouterr().err
