"""A bot from a file, in a seat against a person."""

from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs

PICK = "from kats_and_dogs.dogs.bots import Pick\n"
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
    ("body", "words"), [("1 / 0", "ZeroDivisionError"), ("return 9", "chose 9")]
)
def test_if_it_goes_wrong_the_person_is_told_and_can_finish(talk, body, words):
    Path("rex.py").write_text(f"def bot(view): {body}")
    said = talk(dogs, GAME, "1", "no", *[""] * 3)
    assert (said.count(words), "Score " in said) == (1, True)


def test_one_that_is_missing_is_reported_before_the_deal(capsys):
    assert dogs(GAME.split()) == 2
    assert "there is no file rex.py" in capsys.readouterr().err
