"""A bot from a file, in a seat against a person."""

from pathlib import Path

import pytest

from kats_and_dogs.arena import worker
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.setup import Setup
from tests.support.bots import PICK, to_the_ending, write
from tests.support.rig import Rig, dogs_rig

GAME = "play --cards 4 --seed 1 --rules dare --seats Ann,rex.py"


def test_it_plays_by_its_own_name_and_the_game_is_never_scored(talk, home):
    Path("rex.py").write_text(f"{PICK}def bot(view):\n    print('secret')\n    return Pick(3)")
    said = talk(dogs, f"{GAME} --record game.jsonl", "1", "no", *[""] * 3)
    assert ("rex picks Drool" in said, "secret" in said) == (True, False)
    assert not list(home.rglob("*.jsonl"))
    Path("rex.py").write_text("open('ran', 'w')")
    assert "rex picks Drool" in talk(dogs, "replay game.jsonl", *[""] * 4)
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("return 9", "chose 9"),
        ("return (n for n in [1])", "chose <generator"),
        ("input()", "EOFError"),
        ("exit()", "SystemExit"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("import os; os._exit(0)", "ended its own process"),
        ("\n    while True: pass", "rex.py, line 2: the bot thought for over 0.2 s"),
    ],
)
def test_if_it_goes_wrong_the_person_is_told_and_can_finish(talk, monkeypatch, body, words):
    monkeypatch.setattr("kats_and_dogs.dogs.guests.SECONDS_A_MOVE", 0.2)
    Path("rex.py").write_text(f"def bot(view): {body}")
    said = talk(dogs, GAME, "1", "no", *[""] * 3)
    assert (said.count(words), "Score " in said) == (1, True)


def test_one_that_is_missing_is_reported_before_the_deal(capsys):
    assert dogs(GAME.split()) == 2
    assert "there is no file rex.py" in capsys.readouterr().err


def test_one_that_cannot_be_loaded_is_reported_before_the_deal(capsys):
    write("rex.py", "input('Name? ')")
    assert dogs(GAME.split()) == 2
    assert "rex.py, line 2: the bot raised EOFError as it was loaded" in capsys.readouterr().err


def test_it_starts_afresh_on_play_again_and_no_process_outlives_its_game(monkeypatch):
    write("tally.py", "moves = []")
    write(
        "rex.py",
        """
        from tally import moves
        def bot(view):
            moves.append(1)
            return Pick(len(moves))
        """,
    )
    started, start = [], worker._start
    monkeypatch.setattr(worker, "_start", lambda log: started.append(start(log)) or started[-1])
    rig = dogs_rig()
    setup = Setup(cards=4, rules="dare", seats=("Ann", "rex.py"))
    rig = Rig(rig.app, rig.app.play_screen(rig.app.deal(setup)))
    first = to_the_ending(rig)
    second = to_the_ending(rig.press("a"))
    assert [session.game.view().rounds[1].category for session in (first, second)] == [1, 1]
    assert [process.poll() is None for process in started] == [False, False]
