"""Awkward input, and Ctrl-Z, through ncurses in a pseudo-terminal."""

import os
import random
import re
import shutil
import signal
import sys
import termios
import time
from pathlib import Path

import pytest

from kats_and_dogs.term.tty import MODES_OFF, MODES_ON
from tests.support.saves import app_for
from tests.support.terminal import Terminal

KATS = "kats play --seed 1 --flat --smart 0 --stupid 1 --day --no-animation"


def hunter(terminal):
    """Where the cursor is, once it rests on him."""
    cursor, rows = terminal.screen.cursor, terminal.screen.buffer
    terminal.until(lambda: rows[cursor.y][cursor.x].data == "@", "the cursor on the hunter")
    return cursor.x, cursor.y


def actions():
    saves = app_for("kats").saves
    return [step.action for step in saves.read(saves.latest_path()).steps[1:]]


def directions():
    return [action.direction for action in actions()]


def test_alt_pastes_the_wheel_and_ctrl_s_do_nothing_in_play():
    with Terminal(KATS) as terminal:
        terminal.expect("Turn 1").send("\x1bq\x1bm\x1b[1;3A\x1b\x1b[A\x13\x1b[<64;9;9M")
        terminal.send(f"\x1b[200~wasd\r\x1b[Aq\x1b[201~\x1b[{'1;' * 99}A")
        terminal.send("\x1b[1;2C\x1b[1;5D").expect("Turn 2").press("?").expect("How to play")
    assert directions() == ["east", "west"]


def test_an_arrow_split_by_a_pause_and_a_resize():
    with Terminal(KATS) as terminal:
        terminal.expect("Turn 1").send("\x1bO").read(0.1)
        terminal.resize(90, 30).send("Aы").expect("Turn 2").press("?").expect("How to play")
    assert directions() == ["north", "south"]


@pytest.mark.parametrize("term", ["putty-256color", "vt100"])
def test_the_number_pad(term):
    with Terminal(KATS, TERM=term) as terminal:
        terminal.expect("Turn 1").send("\x1bOq\x1bOy\x1bOr\x1bOx\x1bOs\x1bOw\x1bOt\x1bOv")
        terminal.press("?").expect("How to play")
    assert " ".join(directions()) == (
        "south-west north-east south north south-east north-west west east"
    )


def test_a_paste_is_typed_into_a_prompt_where_the_cursor_shows():
    with Terminal("dogs") as terminal:
        terminal.expect("Play Game").press("enter").expect("How many")
        terminal.send("\x1b[200~12\r\x1b[201~").expect("► 12")
        terminal.until(lambda: not terminal.screen.cursor.hidden, "the cursor")
        terminal.press("enter").expect("Round 1")


def test_the_cursor_rests_on_the_hunter_unseen_and_ctrl_l_draws_again():
    with Terminal(KATS) as terminal:
        at = hunter(terminal.expect("Turn 1"))
        assert terminal.screen.cursor.hidden
        terminal.screen.reset()
        assert hunter(terminal.send("\x0c").expect("Turn 1")) == at


def test_no_picture_is_left_where_there_is_no_other_screen():
    with Terminal(KATS, TERM="screen") as terminal:  # pyte has none, like GNU screen
        assert terminal.expect("Turn 1").send("\x03").exit_status() == 130
    assert "Turn 1" not in terminal.text
    assert terminal.output.rfind(MODES_OFF.encode()) > terminal.output.rfind(MODES_ON.encode()) >= 0


def test_ctrl_z_gives_the_terminal_back_and_fg_notices_a_resize():
    with Terminal([shutil.which("sh"), "-i"], PS1="ready> ") as terminal:
        terminal.expect("ready>").send(f"{KATS}\r").expect("Turn 1")
        for size in ((50, 15), (100, 30)):
            terminal.send("\x1a").expect("Stopped").expect("ready>")
            assert terminal.modes_are_restored()
            assert not terminal.screen.cursor.hidden
            assert terminal.output.rfind(MODES_OFF.encode()) > terminal.output.rfind(
                MODES_ON.encode()
            )
            terminal.resize(*size).send("fg\r").expect("is 50x15" if size[0] == 50 else "Turn 1")
        terminal.send("\x13\x1bOC\x1b[D").expect("Turn 2")
        assert terminal.output.rfind(MODES_ON.encode()) > terminal.output.rfind(MODES_OFF.encode())
        assert len(re.findall(rb"\x1b\[\?1006;1000h", terminal.output)) >= 3
        terminal.send("\x03").expect("ready>")
    assert directions() == ["east", "west"]


def test_a_suspended_game_can_be_ended_from_the_shell():
    with Terminal([shutil.which("sh"), "-i"], PS1="ready> ") as terminal:
        terminal.expect("ready>").send(f"{KATS}\r").expect("Turn 1").send("\x1a").expect("ready>")
        terminal.send("kill %1; bg; wait %1; echo status $?\r").expect("status 143")
        assert terminal.modes_are_restored()


def test_a_signal_that_comes_just_before_the_wait_for_a_key_ends_it():
    script = (
        "import signal; from kats_and_dogs.term.tty import Signals\n"
        "with (signals := Signals()).listening():\n"
        "    signal.raise_signal(signal.SIGWINCH); signals.wait(None)\n"
        "    print('resized', signals.was_resized)"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        assert terminal.expect("resized True").exit_status() == 0


def test_it_takes_the_terminal_again_after_a_stop_that_it_could_not_catch():
    with Terminal(KATS) as terminal:
        terminal.expect("Turn 1").process.send_signal(signal.SIGSTOP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        termios.tcsetattr(terminal.slave, termios.TCSANOW, terminal.modes_before)
        terminal.read(0.02)
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.expect("Turn 1").press("right", "left").expect("Turn 2")


@pytest.mark.slow
def test_a_burst_of_keys_gives_the_same_game_as_the_keys_pressed_slowly():
    keys = random.Random(1).choices("wasdqezcgm ", k=90)
    # By day no Kat appears, which would drop the keys that were typed ahead.
    command = "kats play --seed 4 --classic --day --size 60x60 --smart 0 --stupid 2 --record"
    for name, pause in (("burst", 0), ("slow", 0.04)):
        with Terminal(f"{command} {name}") as terminal:
            terminal.expect("Tuna")
            for key in keys:
                terminal.press(key)
                if pause:
                    terminal.read(pause)
                    time.sleep(pause)
            terminal.press("?").expect("How to play")
    burst = Path("burst").read_text()
    assert "turn_lost" not in burst
    assert burst.count("\n") > 40
    assert burst == Path("slow").read_text()


@pytest.mark.parametrize("held_for", [0, 0.1])
def test_a_real_click(held_for):
    with Terminal("kats play --seed 3 --size 15x15 --flat --stupid 1 --smart 0") as terminal:
        cursor = terminal.expect("help").screen.cursor
        x, y = cursor.x + 4, cursor.y - 2
        assert b"\x1b[?1006;1000h" in terminal.output
        press, release = (f"\x1b[<0;{x + 1};{y + 1}{end}" for end in "Mm")
        for part in [press, release] if held_for else [press + release]:
            terminal.send(part).read(held_for)
        terminal.expect("Turn 2").until(lambda: (cursor.x, cursor.y) == (x, y))
