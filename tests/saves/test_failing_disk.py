"""A disk that fails for a while."""

import errno
import os
from pathlib import Path

import pytest

from tests.support.rig import Rig
from tests.support.saves import app_for, new_session, play_on, saved
from tests.support.slow import slow_except


class Disk:
    def __init__(self, monkeypatch):
        self.room = None  # in bytes, or None for plenty
        self._write = os.write
        monkeypatch.setattr(os, "write", self.write)

    def write(self, descriptor, data):
        if self.room == 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        count = self._write(descriptor, data[: self.room])
        self.room = self.room and self.room - count
        return count


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def test_each_outage_warns_once(disk):
    session, warned = new_session(app_for("kats")), []
    for disk.room in (0, 0, 3, None, 0, 0):
        warned.append(bool(play_on(session, 1).take_warning()))
    assert warned == [True, False, False, False, True, False]
    for disk.room in (None, 0):  # as within one long walk
        play_on(session, 1)
    assert session.take_warning()


@pytest.mark.parametrize("room", slow_except([0, 20, 2000], 20))
@pytest.mark.parametrize(
    ("actions", "wish", "place"),
    [(9, "playing", "playing"), (9, "abandoned", "abandoned"), (9999, "playing", "finished")],
)
def test_a_game_left_during_an_outage_is_written_at_the_end(disk, room, actions, wish, place):
    app, disk.room = app_for("kats"), room
    app.saves.folder.copy_to(Path("copy.jsonl"))
    session = play_on(new_session(app), actions)
    app.saves.put_away(session, wish)
    app.saves.put_away(session)
    assert app.saves.has_unfinished() == (place == "playing")
    play_on(new_session(app), 1)
    disk.room = None
    assert app.saves.close() == []
    assert session.saved_at.parent.name == place
    whole = saved("kats", actions)[1].read_bytes()
    assert session.saved_at.read_bytes() == Path("copy.jsonl").read_bytes() == whole


def test_continue_offers_the_moves_that_are_only_in_memory(disk):
    app, _ = saved("kats", 1, seed=2)
    disk.room = 20
    rig = Rig(app, app.play_screen(play_on(new_session(app), 5)))
    before = rig.text
    assert "not being saved" in before
    assert rig.press("esc", "m", "c").click("Not saved yet").text == before


def test_a_disk_that_never_recovers_is_reported_and_leaves_no_dead_entry(disk):
    app, disk.room = app_for("dogs"), 20
    play_on(new_session(app), 2)
    (loss,) = app.saves.close()
    assert loss.endswith(".jsonl: no space left on device")
    assert app_for("dogs").saves.unfinished() == []


def test_ctrl_c_just_after_a_write_does_not_double_the_line(monkeypatch):
    app, write = app_for("kats"), os.write
    session = new_session(app)

    def interrupted(descriptor, data):
        write(descriptor, data)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", interrupted)
        with pytest.raises(KeyboardInterrupt):
            play_on(session, 1)
    app.saves.close()
    assert session.saved_at.read_bytes() == saved("kats", 1)[1].read_bytes()


@pytest.mark.parametrize("moves_elsewhere", [0, 1])
def test_a_game_resumed_while_read_only_catches_up_unless_it_went_on(monkeypatch, moves_elsewhere):
    app, path = saved("kats", 2)

    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", read_only)
        assert "read-only" in play_on(app.saves.resume(path), 3, first=2).take_warning()
    other = app_for("kats").saves
    other.put_away(play_on(other.resume(path), moves_elsewhere, first=2))
    losses = app.saves.close()
    assert path.read_bytes() == saved("kats", 3 if moves_elsewhere else 5)[1].read_bytes()
    assert ["another window" in loss for loss in losses] == [True] * moves_elsewhere
