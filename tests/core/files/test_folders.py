"""Saves and settings are found whichever folder platformdirs names today."""

from types import SimpleNamespace

import pytest

from kats_and_dogs.core.files import folders
from kats_and_dogs.kats.ui import unlocks
from tests.support.saves import app_for, play_on, saved


@pytest.fixture(params=["darwin", "win32"])
def library(request, home, monkeypatch):
    """Stands in for platformdirs. It starts by naming the system's usual folder."""
    monkeypatch.delenv(folders.HOME_VARIABLE)
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setenv("LOCALAPPDATA", str(home / "Library/Application Support"))
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform=request.param))
    usual = home / "Library/Application Support/kats-and-dogs"
    answers = SimpleNamespace(user_config_path=usual, user_data_path=usual)
    monkeypatch.setattr(folders, "PlatformDirs", lambda *_, **__: answers)
    return answers


def upgrade(library, home):
    library.user_config_path, library.user_data_path = home / "xdg-config", home / "xdg-data"


def test_the_old_folder_stays_in_use_after_an_upgrade(library, home):
    _, path = saved("kats", 2)
    before = folders.config_folder()
    upgrade(library, home)
    assert app_for("kats").saves.resume_latest()[0].saved_at == path
    assert folders.config_folder() == before


def test_a_newcomer_gets_the_folder_that_the_library_names(library, home):
    upgrade(library, home)
    assert saved("dogs", 1)[1].is_relative_to(home / "xdg-data")


def test_games_and_unlocks_in_both_folders_are_all_found(library, home):
    app, old = saved("kats", 2)
    unlocks.remember(app.saves.folder, {"won:1"})
    upgrade(library, home)
    library.user_data_path.mkdir()
    app, new = saved("kats", 2, seed=2)
    assert new.is_relative_to(home / "xdg-data")
    assert set(app.saves.unfinished()) == {old, new}
    assert "won:1" in unlocks.all_finds(app.saves.folder)
    app.saves.put_away(session := play_on(app.saves.resume(old), 5000))
    assert app.saves.folder.paths("finished") == [session.saved_at]
