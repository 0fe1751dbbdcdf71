import errno
import os
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kats_and_dogs.core.errors import UserError
from tests.support.saves import GAMES, app_for, new_session, play_on, saved

both_games = pytest.mark.parametrize("name", GAMES)


@both_games
@given(seed=st.integers(0, 999), before=st.integers(0, 40))
@settings(max_examples=30)
def test_stopping_and_resuming_equals_playing_straight_on(name, seed, before):
    straight = play_on(new_session(app_for(name, seed)), before + 10)
    app, path = saved(name, before, seed)
    resumed = play_on(app.saves.resume(path), 10, first=before)
    assert resumed.game.view() == straight.game.view()
    assert (resumed.log, resumed.news_from) == (straight.log, straight.news_from)
    assert path.read_bytes() == straight.saved_at.read_bytes()
    app.saves.put_away(resumed)
    app.saves.put_away(straight)


@both_games
def test_a_recording_cut_at_any_byte_of_its_last_lines_goes_on(name):
    app, path = saved(name, 4)
    whole = path.read_bytes()
    lines = whole.splitlines(keepends=True)
    for length in range(len(b"".join(lines[:-2])), len(whole) + 1):
        path.write_bytes(whole[:length])
        kept = whole[: length + 1].count(b"\n") - 1
        app.saves.put_away(play_on(app.saves.resume(path), 4 - kept, first=kept))
        assert path.read_bytes() == whole


@both_games
def test_a_new_game_leaves_an_unfinished_one_alone(name):
    app, first = saved(name, 3)
    kept = first.read_bytes()
    _, second = saved(name, 2, seed=2)
    os.utime(first, (1, 1))
    assert app.saves.folder.paths("playing") == [second, first]
    assert first.read_bytes() == kept


def test_resuming_the_latest_game_opens_no_older_one(monkeypatch):
    _, older = saved("dogs", 1)
    app, latest = saved("dogs", 2)
    os.utime(older, (1, 1))
    opened, open_path = set(), Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *a, **k: opened.add(path) or open_path(path, *a, **k)
    )
    assert app.saves.resume_latest()[0].saved_at == latest
    assert (latest in opened, older in opened) == (True, False)


def test_two_copies_never_hold_one_recording():
    app, older = saved("kats", 1)
    playing = play_on(new_session(app_for("kats")), 1)
    assert app.saves.resume_latest()[0].saved_at == older
    with pytest.raises(UserError, match="another window"):
        app_for("kats").saves.resume_latest()
    app.saves.put_away(playing)
    assert app.saves.resume_latest()[0].saved_at == playing.saved_at


@pytest.mark.skipif(sys.platform == "win32", reason="flock is POSIX")
@both_games
def test_a_recording_is_never_itself_locked_since_smb_would_not_let_it_be_read(name, monkeypatch):
    import fcntl

    locked, flock = set(), fcntl.flock
    monkeypatch.setattr(
        fcntl, "flock", lambda fd, how: (locked.add(os.fstat(fd).st_ino), flock(fd, how))
    )
    app, path = saved(name, 2)
    session = play_on(app.saves.resume(path), 1, first=2)
    assert locked
    assert path.stat().st_ino not in locked
    app.saves.put_away(session)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="flock is POSIX")
def test_a_drive_with_no_locks_still_saves(monkeypatch):
    def refuse(descriptor, how):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    app, path = saved("dogs", 2)
    assert app.saves.resume(path).game.turn == 2


def test_a_damaged_game_does_not_keep_an_older_one_from_opening():
    app, older = saved("dogs", 2)
    damaged = older.with_name("later.jsonl")
    damaged.write_bytes(older.read_bytes() + b"oops\n")
    os.utime(older, (1, 1))
    session, complaint = app.saves.resume_latest()
    assert (session.saved_at, complaint) == (older, f"{damaged}, line 4: the line is not JSON")


def test_a_dogs_recording_does_not_need_its_deck():
    Path("dogs.txt").write_text("\n".join(f"Rex {letter}" for letter in "abcdefghij"))
    app, path = saved("dogs", 2)
    Path("dogs.txt").unlink()
    assert app.saves.resume(path).game.view().card.name.startswith("Rex")


@both_games
def test_record_keeps_a_copy_and_overwrites_nothing(name):
    app = app_for(name)
    app.saves.folder.copy_to(Path("mine.jsonl"))
    first, second = (play_on(new_session(app), 3) for _ in range(2))
    app.saves.put_away(first)
    play_on(app.saves.resume(first.saved_at), 1)
    assert first.saved_at.read_bytes().startswith(Path("mine.jsonl").read_bytes())
    assert Path("mine-2.jsonl").read_bytes() == second.saved_at.read_bytes()
    assert Path("mine-3.jsonl").read_bytes() == first.saved_at.read_bytes()
    with pytest.raises(UserError, match="already exists"):
        app.saves.folder.copy_to(Path("mine.jsonl"))
    with pytest.raises(UserError, match="not a writable folder"):
        app.saves.folder.copy_to(Path("nowhere/mine.jsonl"))


@both_games
def test_with_nowhere_to_save_the_game_goes_on_and_says_so_once(name, home):
    (home / "data").touch()
    session = new_session(app_for(name))
    warnings = [play_on(session, 1).take_warning() for _ in range(3)]
    assert warnings[0].startswith("This game is not being saved: ")
    assert (warnings[1:], session.saved_at) == (["", ""], None)


def test_saving_catches_up_when_a_full_disk_has_room_again(monkeypatch):
    session, write, room = new_session(app_for("kats")), os.write, [5]

    def nearly_full(descriptor, data):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(descriptor, data[: room.pop()])

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", nearly_full)
        assert "no space left" in play_on(session, 3).take_warning()
    play_on(session, 1, first=3)
    assert session.saved_at.read_bytes() == saved("kats", 4)[1].read_bytes()
