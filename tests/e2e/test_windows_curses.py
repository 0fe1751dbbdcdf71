"""Both games on a Windows Python and windows-curses, under Wine. `.ci/wine` sets it all up."""

import os
import shutil

import pytest

from tests.support import terminal as terminals
from tests.support.terminal import Terminal

PYTHON = os.environ.get("WINDOWS_PYTHON")
UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"
pytestmark = pytest.mark.skipif(not PYTHON, reason="run by .ci/wine")


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(terminals, "PATIENCE", 60)
    wine = {name: value for name, value in os.environ.items() if name.startswith("WINE")}

    def start(command):
        program, *arguments = command.split()
        python = [shutil.which("wine"), PYTHON, "-m", f"kats_and_dogs.{program}"]
        options = ["--mute", "--no-animation"]
        return Terminal([*python, *arguments, *options], PATH=os.environ["PATH"], **wine)

    return start


def hunter(terminal):
    return next((row.index("@"), y) for y, row in enumerate(terminal.screen.display) if "@" in row)


def quit_from_play(terminal):
    terminal.press("esc").expect("Paused").press("q")
    assert terminal.exit_status() == 0


def test_krazy_kats_with_arrow_keys_saved_and_resumed(windows):
    with windows("kats play --seed 1 --flat --smart 0") as terminal:
        x, y = hunter(terminal.expect("Turn 1").expect("help"))
        terminal.send(RIGHT).expect("● ○").send(UP).expect("Turn 2")
        terminal.press("g").expect("Wearing  Glasses")
        assert hunter(terminal) == (x + 2, y - 1)
        quit_from_play(terminal)
    with windows("kats resume") as terminal:
        assert hunter(terminal.expect("Wearing  Glasses").expect("help")) == (x + 2, y - 1)
        terminal.send(DOWN).expect("● ○").send(DOWN).expect("Turn 3")  # the glasses were free
        quit_from_play(terminal)


def test_letters_that_share_a_number_with_a_key_and_modified_arrows(windows):
    with windows("kats play --seed 1 --flat --smart 0") as terminal:
        x, y = hunter(terminal.expect("Turn 1").expect("help"))
        terminal.send("ăв\x1b[1;5C").expect("Turn 2")  # `ă` has Up's number
        terminal.until(lambda: "@" in terminal.text and hunter(terminal) == (x + 4, y))
        terminal.send("\x1b[1;2B\x1b[1;2D").expect("Turn 3")
        terminal.until(lambda: "@" in terminal.text and hunter(terminal) == (x + 2, y + 1))
        quit_from_play(terminal)


def test_celeb_dogs_with_arrow_keys_saved_and_resumed(windows):
    with windows("dogs --seed 1") as terminal:
        terminal.expect("Play Game").press("enter").expect("How many").press("8", "enter")
        terminal.expect("Round 1").send(DOWN).expect("►2").press("enter")
        terminal.expect("You pick Intelligence")
        quit_from_play(terminal)
        assert b"Goodbye" in terminal.output
    with windows("dogs resume") as terminal:
        terminal.expect("You pick Intelligence").press("enter").expect("Round 2")
        quit_from_play(terminal)
