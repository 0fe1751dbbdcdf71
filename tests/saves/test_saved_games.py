"""Which folder a game ends up in, and which games are offered again."""

import os
import shutil

import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.saves import save_folder
from kats_and_dogs.saves.scores import scores_by_mode
from tests.support.rig import Rig
from tests.support.saves import GAMES, app_for, new_session, play_on, saved

both_games = pytest.mark.parametrize("name", GAMES)


@both_games
@pytest.mark.parametrize(("place", "actions"), [("finished", 9999), ("abandoned", 1)])
def test_a_name_that_is_taken_is_neither_overwritten_nor_in_the_way(name, place, actions):
    app = app_for(name)
    session = play_on(new_session(app), actions)
    stem, content = session.saved_at.stem, session.saved_at.read_bytes()
    (folder := app.saves.folder.path / place).mkdir()
    (folder / f"{stem}.jsonl").write_text("mine")
    (folder / f"{stem}-2.jsonl").mkdir()
    app.saves.put_away(session, "abandoned")
    app.saves.put_away(session)  # as its screen closes
    assert session.saved_at == folder / f"{stem}-3.jsonl"
    assert (session.saved_at.read_bytes(), len(os.listdir(folder))) == (content, 3)
    assert (folder / f"{stem}.jsonl").read_text() == "mine"
    assert not app.saves.has_unfinished()
    assert len(scores_by_mode(app.saves.folder, app.game_type)[0]) == (place == "finished")


def test_a_name_that_is_taken_at_the_last_moment_is_not_overwritten(monkeypatch):
    app, path = saved("dogs", 9999)
    twin = app.saves.folder.path / "playing" / path.name
    twin.write_text("twin")
    monkeypatch.setattr(save_folder.os.path, "lexists", lambda _: False)
    assert app.saves.folder.move(twin, "finished").read_text() == "twin"
    assert path.read_text() != "twin"


def test_a_game_that_cannot_be_moved_is_still_scored():
    app = app_for("dogs")
    session = play_on(new_session(app), 9999)
    (app.saves.folder.path / "finished").write_text("not a folder")
    app.saves.put_away(session)
    (only,), complaints = scores_by_mode(app.saves.folder, app.game_type)
    assert ([game.path for game in only.games], complaints) == ([session.saved_at], [])


def test_a_game_whose_last_move_was_interrupted_can_go_on():
    app = app_for("dogs")
    session = play_on(new_session(app), 1)
    while not session.game.is_over:
        session.game.play(session.game.view().legal_actions()[0])
    app.saves.close()
    assert app.saves.resume_latest()[0].game.turn == 1


@both_games
def test_a_game_with_no_moves_is_not_offered_however_it_was_left(name):
    app, left = saved(name, 0)
    killed = app.saves.folder.path / "playing/killed.jsonl"
    shutil.copy(left, killed)
    assert left.parent.name == "abandoned"
    assert "Continue" not in Rig(app).text
    with pytest.raises(UserError, match="no unfinished game"):
        app.saves.resume_latest()
    _, played = saved(name, 1)
    os.utime(played, (1, 1))
    assert (app.saves.unfinished(), app.saves.latest_path()) == ([played], played)
    assert app.saves.resume_latest()[0].saved_at == played


def test_the_pause_menu_does_not_promise_to_offer_a_game_with_no_moves():
    app = app_for("dogs")
    rig = Rig(app, app.play_screen(new_session(app)))
    assert "No move yet" in rig.press("esc", "up").text
    assert "Continue picks it up" in rig.press("esc", "1", "esc", "up").text


def test_a_note_is_not_a_move(talk):
    talk(kats, "play --realtime --seed 1", "status", "menu")
    saves = app_for("kats").saves
    assert b'"action":["drop_clock"]' in saves.latest_path().read_bytes()
    assert saves.latest_path().parent.name == "abandoned"
    talk(kats, "play --realtime --seed 1", "wait", "menu")
    assert len(saves.unfinished()) == 1


@both_games
def test_a_file_cut_before_its_first_move_is_whole_is_not_offered_and_not_touched(name):
    app, path = saved(name, 1)
    whole = path.read_bytes()
    header = whole.index(b"\n")
    cuts = [*range(12), *range(12, header, 97), *range(header - 2, len(whole) - 1)]
    for content in [*(whole[:length] for length in cuts), bytes(500), whole[:9] + bytes(500)]:
        path.write_bytes(content)
        assert (app.saves.unfinished(), app.saves.has_unfinished()) == ([], False)
        assert path.read_bytes() == content


def test_a_file_that_may_hold_more_than_a_header_is_still_shown():
    app, path = saved("kats", 2)
    whole = path.read_bytes()
    header, moves = whole.split(b"\n", 1)
    for content in (
        b"Dear diary",
        header + b"\noops\n",
        header[:40] + b"\n" + moves,
        header + b"\n\n" + moves.split(b"\n")[0],
        whole.replace(b"\n", b"\r"),
    ):
        path.write_bytes(content)
        assert app.saves.unfinished() == [path]
