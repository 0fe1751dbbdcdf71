"""What a resumed game takes from its recording: the pack, and never a bot file."""

import shutil
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from tests.support.bots import to_the_ending, write
from tests.support.rig import dogs_rig

START = "play --cards 4 --seed 1 --rules dare"
FIRST_ROUND = ("1", "no")
BIRDS = "Name,Span,Eggs,Speed\nWren,15,6,20\nRook,90,4,50\nSwan,220,5,80\nKite,180,2,60\n"


def friends_game(talk, home, place, *lines):
    """A game against rex.py, put among the saves. Running that file now leaves a trace."""
    write("rex.py", "def bot(view): return Pick(3)")
    talk(dogs, f"{START} --seats Ann,rex.py --record game.jsonl", *lines)
    write("rex.py", "open('ran', 'w')\ndef bot(view): return Pick(3)")
    (folder := home / "data" / "dogs" / place).mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy("game.jsonl", folder))


def test_scruff_takes_a_bots_seat_under_his_own_name_and_the_file_is_never_run(talk, home):
    friends_game(talk, home, "playing", *FIRST_ROUND)
    rig = dogs_rig().press("c")
    assert "Scruff takes the seat of rex.py" in rig.text
    session = to_the_ending(rig)
    assert "rex" not in rig.text + "".join(message.text for message in session.log)
    assert rig.press("a").app.saves.latest.game.setup.players.names == ["Ann", "Scruff"]
    assert not Path("ran").exists()
    assert talk(dogs, "scores") == "No game has been finished yet.\n"
    assert (home / "data/dogs/abandoned/game.jsonl").read_bytes() == Path("game.jsonl").read_bytes()


def test_until_it_is_finished_such_a_game_can_be_resumed_again(talk, home):
    save = friends_game(talk, home, "playing", *FIRST_ROUND)
    assert talk(dogs, "resume") == talk(dogs, "resume")
    assert save.read_bytes() == Path("game.jsonl").read_bytes()


def test_a_finished_game_against_a_bot_file_is_not_scored(talk, home):
    assert '"result"' in friends_game(talk, home, "finished", *FIRST_ROUND, "").read_text()
    assert talk(dogs, "scores") == "No game has been finished yet.\n"


def resumed_to_the_end(talk, options):
    """A game that was begun with these options, and finished in a run that had none."""
    talk(dogs, f"{START} {options}", *FIRST_ROUND)
    Path("dogs.txt").write_text("Rover\nFido\nSpot\nPatch\n")
    to_the_ending(rig := dogs_rig().press("c"))
    return rig


@pytest.mark.parametrize(
    ("options", "kept", "absent"),
    [
        ("--deck planets", '"deck":"planets"', "Drool"),
        ("--deck birds.csv --categories Span,Speed", "Wren", "Eggs"),
        ("", "Drool", "Rover"),
    ],
)
def test_play_again_keeps_the_pack(talk, options, kept, absent):
    Path("birds.csv").write_text(BIRDS)
    rig = resumed_to_the_end(talk, options)
    for _ in range(2):
        opening = to_the_ending(rig.press("a")).saved_at.read_text().splitlines()[0]
        assert (kept in opening, absent in opening) == (True, False)
    assert rig.app.pack.path == Path("dogs.txt")  # Play Game keeps its own


def test_a_pack_that_has_gone_is_named_and_not_replaced(talk):
    Path("birds.csv").write_text(BIRDS)
    rig = resumed_to_the_end(talk, "--deck birds.csv")
    Path("birds.csv").unlink()
    assert "birds.csv" in "".join(rig.press("a").text.replace("│", "").split())
    assert rig.app.saves.latest.game.is_over
