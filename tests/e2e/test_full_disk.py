"""A limit on the size of the program's files stands in for a full disk, and is then lifted."""

import resource
import signal

import pytest

from tests.support.saves import app_for
from tests.support.slow import slow_except
from tests.support.terminal import Terminal

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux has prlimit")

FULL_SCREEN = {
    "quit": lambda terminal: terminal.press("esc").expect("Paused").press("q"),
    "ctrl-c": lambda terminal: terminal.send("\x03"),
    "sigterm": lambda terminal: terminal.process.send_signal(signal.SIGTERM),
    "hang-up": Terminal.hang_up,
}
PLAIN = FULL_SCREEN | {
    "quit": lambda terminal: terminal.send("quit\r"),
    "end of input": lambda terminal: terminal.send("\x04"),
}


def set_room(terminal, room):
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (room or most, most))


def leave_and_count_moves(terminal, leave):
    set_room(terminal, None)
    leave(terminal)
    if terminal.master is None:
        terminal.process.wait(timeout=10)
    else:
        terminal.exit_status()
    saves = app_for("kats").saves
    (path,) = saves.unfinished()
    return len(saves.read(path).steps) - 1


@pytest.mark.parametrize("way", slow_except(FULL_SCREEN, "sigterm"))
def test_every_way_out_of_the_full_screen_writes_the_moves(way):
    with Terminal("kats play --seed 1 --no-animation") as terminal:
        set_room(terminal.expect("Turn 1 "), 1)
        terminal.press("space").expect("not being saved").press("space").expect("Turn 2 ")
        assert leave_and_count_moves(terminal, FULL_SCREEN[way]) == 2


@pytest.mark.parametrize("way", slow_except(PLAIN, "ctrl-c"))
@pytest.mark.parametrize("is_at_menu", slow_except([False, True], False))
def test_every_way_out_of_plain_mode_writes_the_moves(way, is_at_menu):
    with Terminal("kats play --seed 1 --plain", size=(100, 80)) as terminal:
        set_room(terminal.expect("Your move?"), 1)
        terminal.send("wait\r").expect("not being saved")
        if is_at_menu:
            terminal.send("menu\r").expect("Continue")
        assert leave_and_count_moves(terminal.at_rest(), PLAIN[way]) == 1


def test_moves_that_could_never_be_written_are_mentioned_on_the_way_out():
    with Terminal("dogs play --no-animation") as terminal:
        set_room(terminal.expect("Round 1"), 1)
        terminal.press("1").expect("not being saved").send("\x03").exit_status()
    assert b"dogs: the last moves could not be saved to " in terminal.output
