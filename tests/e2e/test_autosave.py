import os
import random
import re
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.support.saves import app_for, saved
from tests.support.slow import slow_except
from tests.support.terminal import Terminal, run

PLAY = {"kats": "kats play --size 60x60 --stupid 2 --smart 0", "dogs": "dogs play --cards 30"}
KEYS = {"kats": "wasd ", "dogs": "1234\r\r\r"}


def kats_shown_is_saved(terminal, view):
    turn, cursor = int(re.search(r"Turn (\d+)", terminal.text)[1]), terminal.screen.cursor
    frame_is_whole = terminal.screen.buffer[cursor.y][cursor.x].data == "@"
    one_left = frame_is_whole and "● ○" in terminal.text
    return (turn, one_left) <= (view.turn, view.actions_left == 1)


def dogs_shown_is_saved(terminal, view):
    if "Top dog" in terminal.text:
        return view.winner is not None
    number, mine = map(int, re.search(r"Round (\d+) +You (\d+)", terminal.text).groups())
    return number <= len(view.rounds) or (number, mine) == (len(view.rounds) + 1, view.piles[0])


@pytest.mark.parametrize("name", PLAY)
@pytest.mark.parametrize("seed", slow_except(range(28), 0, 1))
def test_killed_at_any_moment_it_loses_nothing_that_was_shown(name, seed):
    luck = random.Random(seed)
    with Terminal(f"{PLAY[name]} --seed {seed} --no-animation") as terminal:
        terminal.expect("help").press(*luck.choices(KEYS[name], k=50))
        for _ in range(luck.randrange(4)):
            terminal.read(0.05, most=4000)
        time.sleep(luck.uniform(0, 0.01))
        terminal.process.send_signal(signal.SIGKILL)
        terminal.exit_status()
    saves = app_for(name).saves
    view = saves.resume(saves.latest_path()).game.view()
    assert (kats_shown_is_saved if name == "kats" else dogs_shown_is_saved)(terminal, view)


@pytest.mark.parametrize("name", slow_except(PLAY, "kats"))
@pytest.mark.parametrize("ignoring", ["", "trap '' HUP;"])
def test_after_a_hang_up_it_is_gone_and_resume_shows_the_same_screen(name, ignoring):
    command = f"{ignoring} {PLAY[name]} --seed 1 --no-animation; :"
    with Terminal(["/bin/sh", "-c", command]) as terminal:
        terminal.expect("help").press("g" if name == "kats" else "1")
        before = terminal.expect("Glasses on" if name == "kats" else "go on").text
        terminal.hang_up()
        terminal.process.wait(timeout=10)
        time.sleep(0.1)
    with Terminal(f"{name} resume --no-animation") as terminal:
        terminal.expect(before.splitlines()[0]).expect(before.splitlines()[20])


def test_ctrl_z_and_fg_redraw_and_work():
    with Terminal(["/bin/bash", "--norc", "-i"], PS1="ready> ") as terminal:
        terminal.expect("ready>").send("kats play --seed 1 --flat --no-animation\r")
        x = terminal.expect("help").screen.cursor.x
        terminal.screen.reset()
        terminal.send("\x1a").expect("Stopped").send("fg\r").expect("Tuna").expect("help")
        terminal.press("right").expect("● ○").until(lambda: terminal.screen.cursor.x == x + 2)
        terminal.send("\x03").expect("ready>")


def test_a_disk_that_fills_up_is_mentioned_once_and_play_goes_on():
    command = "ulimit -f 2; exec kats play --seed 1 --smart 0 --stupid 1 --classic --no-animation"
    with Terminal(["/bin/sh", "-c", command]) as terminal:
        terminal.expect("Turn 1 ")
        warned = []
        for turn in range(2, 9):
            for mark in ("● ○", f"Turn {turn} "):
                warned.append("not being saved" in terminal.press("space").expect(mark).text)
        assert warned.count(True) == 1


def test_a_crash_restores_the_terminal_and_says_where_things_are():
    sabotage = (
        "from kats_and_dogs.kats import cli;"
        "from kats_and_dogs.kats.ui.screens.play import PlayScreen;"
        "PlayScreen.on_key = lambda *_: 1 / 0; raise SystemExit(cli.main(['play']))"
    )
    with Terminal([sys.executable, "-c", sabotage]) as terminal:
        assert terminal.expect("Tuna").press("w").exit_status() == 1
        assert terminal.modes_are_restored()
    said = terminal.output.decode()
    assert os.path.getsize(re.search(r"saved in (\S+)", said)[1])
    assert "ZeroDivisionError" in Path(re.search(r"traceback is in (\S+)", said)[1]).read_text()


@pytest.mark.parametrize("name", slow_except(PLAY, "dogs"))
def test_the_commands_with_no_games_and_with_one(name):
    assert "no unfinished game" in run(f"{name} resume").stderr
    assert "no game to replay" in run(f"{name} replay").stderr
    assert "No game has been finished" in run(f"{name} scores").stdout
    _, path = saved(name, 9999)
    assert f"{name} replay ~/data/{name}/finished/{path.name}\n" in run(f"{name} scores").stdout
    with Terminal(f"{name} replay") as terminal:
        terminal.expect("REPLAY").send("\x1bOF").expect("REPLAY END")
