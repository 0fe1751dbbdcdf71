import re
import subprocess
import sys

import pytest

from kats_and_dogs.core.settings import settings_path
from tests.support.slow import slow_except
from tests.support.terminal import Terminal, environment, run

TERMS = ["xterm-256color", "tmux-256color", "linux", "vt100", "xterm-kitty", "dumb"]
LOCALES = [{"LANG": "C.UTF-8"}, {"LANG": "C"}, {"LC_ALL": "C"}]
KATS = "kats play --seed 1 --flat --size 15x15 --stupid 1 --smart 0 --no-animation"
COLOUR = re.compile(rb"\x1b\[[\d;]*[34]\d(;\d+)*m")


@pytest.mark.parametrize("locale", slow_except(LOCALES, LOCALES[0]), ids=str)
@pytest.mark.parametrize("term", slow_except(TERMS, "xterm-256color", "vt100", "dumb"))
def test_both_games_on_every_terminal(term, locale):
    enter, output = "\r" if term == "dumb" else "", b""
    for command, ready, moves in (
        (KATS, "Turn 1", [("e", "1 action" if enter else "● ○"), ("w", "Turn 2")]),
        ("dogs play --seed 1 --no-animation", "Round 1", [("2", "You pick Intelligence")]),
    ):
        with Terminal(command, TERM=term, **locale) as terminal:
            terminal.expect(ready).expect("help")
            is_unicode = not terminal.output.isascii()
            for key, words in moves:
                terminal.send(key + enter).expect(
                    words if is_unicode else words.replace("● ○", "* o")
                )
            assert terminal.at_rest().send("\x03").exit_status() == 130
            assert terminal.modes_are_restored()
            output += terminal.output
    assert is_unicode == (("256" in term or "kitty" in term) and locale == LOCALES[0])
    assert bool(COLOUR.search(output)) == (term not in ("vt100", "dumb"))
    assert (b"\x1b" in output) == (term != "dumb")


def test_no_color_and_ascii_on_request():
    with Terminal(f"{KATS} --ascii", NO_COLOR="1") as terminal:
        terminal.expect("Tuna     * * * * *").expect("help")
    assert terminal.output.isascii()
    assert not [found for found in COLOUR.finditer(terminal.output) if found[0] != b"\x1b[39;49m"]


def test_it_paints_its_own_background_so_a_light_terminal_reads():
    with Terminal(KATS) as terminal:
        cells = [
            cell for y in range(24) for cell in terminal.expect("help").screen.buffer[y].values()
        ]
    assert "default" not in {cell.bg for cell in cells if cell.data.strip()}


# Opposite steps in turn, so that he stays near the middle.
SCHEMES = {
    "arrows": "\x1bOA \x1bOB \x1bOC \x1bOD \x1bOH \x1b[6~ \x1b[5~ \x1bOF",
    "raw arrows": "\x1b[A \x1b[B \x1b[C \x1b[D \x1b[H \x1b[6~ \x1b[5~ \x1b[F",
    "putty": "\x1b[A \x1b[B \x1b[C \x1b[D \x1b[1~ \x1b[6~ \x1b[5~ \x1b[4~",
    "raw number pad": "\x1bOx \x1bOr \x1bOv \x1bOt \x1bOw \x1bOs \x1bOy \x1bOq",
    "digits": "8 2 6 4 7 3 9 1",
    "wasd": "w s d a q c e z",
    "caps lock": "W S D A Q C E Z",
    "vi": "k j l h y n u b",
}
STEPS = [(0, -1), (0, 1), (1, 0), (-1, 0), (-1, -1), (1, 1), (1, -1), (-1, 1)]


@pytest.mark.parametrize(
    "term", slow_except(["xterm-256color", "tmux-256color", "linux"], "xterm-256color")
)
@pytest.mark.parametrize("scheme", slow_except(SCHEMES, "arrows", "caps lock"))
def test_every_key_scheme_raw_and_decoded(scheme, term):
    with Terminal(KATS.replace("15x15", "27x17"), TERM=term) as terminal:
        cursor = terminal.expect("help").screen.cursor
        x, y = cursor.x, cursor.y
        for key, (dx, dy) in zip(SCHEMES[scheme].split(), STEPS, strict=True):
            x, y = x + 2 * dx, y + dy
            terminal.send(key).until(lambda at=(x, y): (cursor.x, cursor.y) == at, repr(key))


@pytest.mark.parametrize(("rub_out", "enter"), [("\x08", "\x1bOM"), ("\x7f", "\n")])
def test_every_backspace_and_enter_and_a_resize_in_a_prompt(rub_out, enter):
    with Terminal("dogs") as terminal:
        terminal.expect("Play Game").send(enter).expect("How many").send("13").expect("► 13")
        terminal.resize(30, 8).expect("small").resize(100, 30).expect("► 13")
        terminal.send(f"{rub_out}2{enter}").expect("You 6")


def test_a_resize_in_an_animation():
    with Terminal("dogs play --seed 1") as terminal:
        terminal.expect("Round 1").press("2").resize(40, 10).expect("small")
        terminal.resize(90, 30).expect("You pick Intelligence")


@pytest.mark.parametrize("program", ["kats", "dogs"])
def test_plain_mode_on_request_and_without_curses(program):
    no_curses = (
        f"import sys; sys.modules['curses'] = None; from kats_and_dogs.{program}.cli import *"
    )
    for command in (f"{program} --plain", [sys.executable, "-c", f"{no_curses}; main([])"]):
        with Terminal(command) as terminal:
            assert terminal.expect("2. Quit").send("2\r").exit_status() == 0
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize(
    "command", slow_except(["kats play", "dogs play", "dogs deck", "kats simulate"], "kats play")
)
def test_a_closed_output_pipe_is_no_traceback(command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command.split(), env=environment(), **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert b"Error" not in process.stderr.read()
    assert process.returncode == 0


def test_a_mistake_in_the_settings_is_shown_in_both_modes():
    settings_path().parent.mkdir()
    settings_path().write_text("loudness = 11")
    assert "no setting 'loudness'" in run("kats").stdout
    with Terminal(KATS) as terminal:
        terminal.expect("'loudness'").press("enter").expect("diagonals")
