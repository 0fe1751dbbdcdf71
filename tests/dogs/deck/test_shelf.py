from pathlib import Path

import pytest

from kats_and_dogs.core.files.folders import config_folder
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.deck.shelf import BUNDLED, bundled_packs, pack_named
from tests.support.decks import written
from tests.support.rig import dogs_rig


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_pack_is_played_by_name_with_nothing_to_warn_of(name, capsys):
    deck = read_deck(bundled_packs()[name])
    assert deck.warnings == []
    assert dogs(["play", "--cards", "24", "--deck", name]) == 0
    assert "Cards: You 12" in capsys.readouterr().out


def test_a_file_beats_a_pack_of_its_name_and_the_command_names_whichever_played():
    def command():
        return dogs_rig(deck=Path("planets")).app.new_game("4").game.setup.command

    assert command().endswith("--deck planets")
    written("A\nB\nC\nD", "planets")
    assert dogs_rig(deck=Path("planets")).app.pack.read().pack.entries[0].name == "A"


def test_a_pack_in_the_config_folder_is_still_found_by_name():
    (folder := config_folder() / "packs").mkdir(parents=True)
    (folder / "boats.csv").write_text("A\nB\nC\nD")
    assert pack_named(Path("boats")) == folder / "boats.csv"
