"""PDCurses and Apple's ncurses, through stand-ins that act as those libraries are known to."""

import os
import tomllib
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement

from kats_and_dogs.term import curses_terminal
from kats_and_dogs.term.input.curses_input import PdcursesInput
from kats_and_dogs.term.keys import Click, Wheel
from tests.support import ROOT

PDCURSES = {"KEY_UP": 259, "KEY_A2": 450, "KEY_SUP": 547, "CTL_LEFT": 443, "KEY_MOUSE": 539}
PDCURSES |= {"PADSLASH": 458, "PADSTAR": 463, "PADMINUS": 464, "PADPLUS": 465}
PDCURSES |= {"BUTTON1_PRESSED": 2, "BUTTON1_CLICKED": 4, "BUTTON1_DOUBLE_CLICKED": 8}
PDCURSES |= {"BUTTON4_PRESSED": 0x10000}
ALT_Q = 433


def read_from_pdcurses(received, buttons=0):
    library = SimpleNamespace(**PDCURSES, error=OSError, getmouse=lambda: (0, 3, 4, 0, buttons))
    return PdcursesInput(library, Mock(get_wch=lambda: received)).read(None)


def test_pdcurses_keys():
    keys = {259: "up", chr(259): "ă", "Ц": "ц", 450: "up", 547: "up", 443: "left", ALT_Q: None}
    keys |= {548: "down", 458: "/", 463: "*", 464: "-", 465: "+", "\x1b": "esc"}
    assert {received: read_from_pdcurses(received) for received in keys} == keys
    with pytest.raises(KeyboardInterrupt):
        read_from_pdcurses("\x03")


def test_pdcurses_mouse():
    events = {1: None, 4: Click(3, 4), 8: Click(3, 4), 1 << 16: Wheel("up"), 1 << 21: Wheel("down")}
    assert {buttons: read_from_pdcurses(539, buttons) for buttons in events} == events


@pytest.mark.parametrize(
    ("version", "repeats", "term", "uses_default_colours"),
    [
        ((6, 0, 20150808), b"rep", "xterm-256color", False),
        ((6, 0, 20150808), None, "alacritty", False),
        ((6, 4, 20221231), b"rep", "alacritty", True),
    ],
)
def test_apples_ncurses(monkeypatch, version, repeats, term, uses_default_colours):
    library = Mock(ncurses_version=version, error=OSError, COLORS=256)
    library.tigetstr = {"cup": b"cup", "rep": repeats}.get
    monkeypatch.setattr(curses_terminal, "curses", library)
    monkeypatch.setattr(curses_terminal, "locale", Mock(Error=OSError))
    monkeypatch.setattr(curses_terminal, "WINDOWS", False)
    monkeypatch.setenv("TERM", "alacritty")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert curses_terminal.find_description()
    assert os.environ["TERM"] == term
    assert curses_terminal._start_colour() == 256
    assert library.use_default_colors.called == uses_default_colours


@pytest.mark.parametrize(
    ("system", "machine", "version", "implementation", "by_default", "on_request"),
    [
        ("win32", "AMD64", "3.11", "CPython", True, True),
        ("win32", "AMD64", "3.14", "CPython", True, True),
        ("win32", "ARM64", "3.14", "CPython", False, True),
        ("win32", "AMD64", "3.15", "CPython", False, True),
        ("win32", "AMD64", "3.11", "PyPy", False, True),
        ("darwin", "arm64", "3.14", "CPython", False, False),
    ],
)
def test_who_gets_windows_curses(system, machine, version, implementation, by_default, on_request):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    python = {"sys_platform": system, "platform_machine": machine, "python_version": version}
    python["platform_python_implementation"] = implementation

    def is_installed_by(lines):
        wanted = next(each for each in map(Requirement, lines) if each.name == "windows-curses")
        return wanted.marker.evaluate(python)

    assert is_installed_by(project["dependencies"]) == by_default
    assert is_installed_by(project["optional-dependencies"]["curses"]) == on_request
