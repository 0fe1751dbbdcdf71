from pathlib import Path

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.deck.location import deck_path
from kats_and_dogs.dogs.deck.reader import read_deck


def test_the_players_own_copy_is_created_once_and_never_overwritten(home):
    own = deck_path()
    assert own == home / "config" / "dogs.txt"
    assert len(read_deck(own).pack.entries) >= 30
    own.write_text("mine")
    assert deck_path().read_text() == "mine"


def test_the_flag_beats_this_folder_which_beats_the_own_copy():
    Path("dogs.txt").touch()
    assert deck_path() == Path("dogs.txt")
    assert deck_path(Path("other.txt")) == Path("other.txt")


def test_the_bundled_deck_serves_when_nothing_can_be_written(home):
    (home / "config").touch()
    assert deck_path() == asset("dogs.txt")
