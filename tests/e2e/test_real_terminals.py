"""Both games in xterm, tmux and GNU screen, with real key presses. `.ci/terminals` runs this."""

import os
import shlex
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from kats_and_dogs.term.colour import BLACK
from tests.support.saves import app_for
from tests.support.terminal import PROGRAMS, environment

pytestmark = pytest.mark.skipif(not os.environ.get("REAL_TERMINALS"), reason="run by .ci/terminals")

PATIENCE = 60  # seconds; only a failing test waits this long
KATS = "kats play --seed 1 --flat --smart 0 --stupid 1 --no-animation --mute"
DOGS = "dogs play --seed 1 --no-animation --mute"


def surroundings(**changes):
    return environment(PATH=f"{PROGRAMS}:{os.environ['PATH']}", SHELL="/bin/sh", **changes)


def call(*command, **changes):
    done = subprocess.run(
        command, env=surroundings(**changes), capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def running(command, env, **options):
    with subprocess.Popen(command, env=env, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Window:
    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text()
            time.sleep(0.05)
        return self

    def expect(self, words):
        return self.until(lambda: words in self.text())


class Xterm(Window):
    """Its screen is read by having it print itself to a file, which F12 is set to do."""

    def __init__(self, display):
        self._display = display

    def xdotool(self, *arguments):
        call("xdotool", *arguments, DISPLAY=self._display)
        return self

    def press(self, *keys):
        return self.xdotool("key", *keys)

    def text(self):
        self.press("F12")
        printed = Path("printed")
        return printed.read_text("utf-8", errors="replace") if printed.exists() else ""


class Tmux(Window):
    def tmux(self, *arguments):
        return call("tmux", "-u", "-f", os.devnull, "-S", "tmux.socket", *arguments)

    def press(self, *keys):
        self.tmux("send-keys", *keys)
        return self

    def text(self):
        return self.tmux("capture-pane", "-p")

    def ask(self, *names):
        answer = self.tmux("display", "-p", " ".join(f"#{{{name}}}" for name in names))
        return tuple(map(int, answer.split()))

    def is_on_the_hunter(self):
        x, y = self.ask("cursor_x", "cursor_y")
        return self.text().split("\n")[y][x : x + 1] == "@"

    def run(self, command):
        return self.expect("ready>").press(f"clear; {command}", "Enter")


@pytest.fixture
def display():
    """Xvfb picks a free number, and says it when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with running(command, surroundings(), stdout=subprocess.PIPE, text=True) as server:
        yield f":{int(server.stdout.readline())}"


@contextmanager
def xterm(display, command, size="80x24"):
    resources = [
        "*printerCommand: cat >printing.$$ && mv printing.$$ printed",
        "*printAttributes: 0",
        "*printerAutoClose: true",
        "*metaSendsEscape: true",
        "*VT100.translations: #override <Key>F12: print()",
    ]
    options = [word for resource in resources for word in ("-xrm", resource)]
    options += ["-tn", "xterm-256color", "-fn", "fixed", "-geometry", f"{size}+0+0"]
    program = ["xterm", *options, "-e", *shlex.split(command)]
    with running(program, surroundings(DISPLAY=display)) as process:
        # With no window manager, keys go to whatever is under the pointer.
        yield Xterm(display).xdotool("mousemove", "20", "20"), process


@pytest.fixture
def tmux():
    """The size that its status line leaves of an ordinary terminal."""
    window = Tmux()
    window.tmux("new", "-d", "-x", "80", "-y", "23", "PS1='ready> ' sh -i")
    yield window
    window.tmux("kill-server")


def moves():
    saves = app_for("kats").saves
    return [step.action.direction for step in saves.read(saves.latest_path()).steps[1:]]


def test_krazy_kats_in_xterm(display):
    with xterm(display, KATS) as (window, process):
        window.expect("Turn 1").press("Right", "shift+Left").expect("Turn 2")
        window.press("alt+q", "alt+m", "alt+Up", "ctrl+s", "ctrl+l")
        window.xdotool("click", "4", "click", "5")
        window.press("ctrl+Up", "KP_Down", "KP_Home", "c").expect("Turn 4")
        window.press("Escape").expect("Paused").press("q")
        assert process.wait(PATIENCE) == 0
    assert moves() == ["east", "west", "north", "south", "north-west", "south-east"]


def test_celeb_dogs_in_xterm(display):
    with xterm(display, DOGS) as (window, process):
        window.expect("Round 1").press("Down", "Return").expect("You pick Intelligence")
        window.press("KP_Enter").expect("Round 2").press("Escape").expect("Paused").press("q")
        assert process.wait(PATIENCE) == 0


def test_gnu_screen_is_left_without_the_picture(display, tmp_path_factory):
    sockets = tmp_path_factory.mktemp("screen")
    shell = f"sh -c '{KATS}; echo left; read line'"
    command = f"env SCREENDIR={sockets} {shutil.which('screen')} -c {os.devnull} -U {shell}"
    with xterm(display, command) as (window, process):
        window.expect("Turn 1").press("Right", "Left").expect("Turn 2")
        window.press("Escape").expect("Paused").press("q").expect("left")
        assert "Turn 2" not in window.text()
        window.press("Return")
        assert process.wait(PATIENCE) == 0


def test_krazy_kats_in_tmux(tmux):
    assert tmux.ask("pane_width", "pane_height") == (80, 23)
    tmux.run(KATS).expect("Turn 1").until(tmux.is_on_the_hunter)
    tmux.press("Right", "S-Left").expect("Turn 2").press("M-q", "M-m", "C-s", "C-l")
    tmux.tmux("set-buffer", "wasd", ";", "paste-buffer", "-p")
    tmux.press("C-Up", "ы").expect("Turn 3").until(tmux.is_on_the_hunter)
    assert tmux.ask("mouse_sgr_flag") == (1,)  # without which column 230 is reported as 222
    tmux.press("C-z").expect("Stopped")
    assert tmux.ask("mouse_any_flag", "mouse_sgr_flag") == (0, 0)
    tmux.tmux("resize-window", "-x", "50", "-y", "15")
    pane = tmux.tmux("display", "-p", "#{pane_tty}").strip()
    tmux.until(lambda: call("stty", "-F", pane, "size").split() == ["15", "50"])
    tmux.run("fg").expect("50x15").tmux("resize-window", "-x", "80", "-y", "23")
    tmux.expect("Turn 3").press("KP4", "KP6").expect("Turn 4")
    tmux.press("Escape").expect("Paused").press("q").expect("ready>")
    assert moves() == ["east", "west", "north", "south", "west", "east"]


def test_true_colour_reaches_tmux(tmux):
    tmux.run(f"COLORTERM=truecolor {KATS}").expect("Turn 1")
    assert "48;2;{};{};{}m".format(*BLACK) in tmux.tmux("capture-pane", "-p", "-e")


def test_celeb_dogs_in_tmux(tmux):
    tmux.run(DOGS).expect("Intelligence").press("Down", "Enter").expect("You pick Intelligence")
    tmux.press("Escape").expect("Paused").press("q").expect("Goodbye")
    saves = app_for("dogs").saves
    assert saves.read(saves.latest_path()).steps[1].action.category == 1
