from pathlib import Path

import pytest

from kats_and_dogs.core.files.folders import HOME_VARIABLE
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck import shelf
from kats_and_dogs.dogs.deck.photos import is_photo
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.ui.starter_pack import PACK_NAME
from tests.support.rig import dogs_rig


def test_it_is_written_only_when_asked_and_reads_with_photos_and_no_notes():
    rig = dogs_rig().resize(60, 20).click("Make a pack")
    assert not shelf.own_folder().exists()
    rig.click("Write the starter pack")
    deck = read_deck(shelf.own_folder() / PACK_NAME)
    assert (len(deck.pack.entries), deck.warnings) == (12, [])
    assert all(is_photo(entry.picture) for entry in deck.pack.entries)
    assert "Mess: 7; lower wins" in rig.click("See its cards").press("enter").text
    rig.press("esc", "esc").click("Play with it").press("p")
    assert rig.screen.scene.game.setup.deck.endswith(PACK_NAME)


def test_plain_mode_writes_it_too_and_replaces_nothing(talk):
    shelf.own_folder().mkdir()
    (photo := shelf.own_folder() / "biscuit.png").write_bytes(b"mine")
    assert "Your pack is" in talk(dogs, "", "make", "write")
    assert photo.read_bytes() == b"mine"
    assert "Write the starter" not in talk(dogs, "", "make")


def test_a_folder_that_cannot_be_made_is_reported():
    shelf.own_folder().write_text("a file is in the way")
    rig = dogs_rig().click("Make a pack").click("Write the starter pack")
    assert "► OK" in rig.text


@pytest.mark.parametrize("has_documents", [True, False])
def test_it_goes_in_documents_or_else_in_the_home_folder(has_documents, home, monkeypatch):
    monkeypatch.delenv(HOME_VARIABLE)
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setattr(shelf, "user_documents_path", lambda: home / "Documents")
    if has_documents:
        (home / "Documents").mkdir()
    assert shelf.own_folder().parent == (home / "Documents" if has_documents else home)


def test_a_pack_of_four_cards_opens_a_table_for_two():
    Path("four.txt").write_text("Rex\nBo\nAl\nDi\n")
    table = dogs_rig().app.set_up
    table.pack.take(Path("four.txt"), table.menu_for_new_pack)
    assert (len(table.setup.all_seats), table.setup.cards) == (2, 4)
