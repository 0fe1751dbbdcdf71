"""Watching a bot, and stopping a run, in a real terminal."""

import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.slow import one_in, slow_except
from tests.support.terminal import PROGRAMS, Terminal

HOME, END = "\x1bOH", "\x1bOF"
CHATTY = """
from kats_and_dogs.kats.bots import go_after
def bot(view):
    print("turn", view.turn, "\\x1b[2J")
    return go_after(view)
"""
STUBBORN = """
import os, pathlib
def bot(view):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    while True:
        try:
            while True: pass
        except BaseException: pass
"""


def test_watching_shows_each_move_and_its_printing_and_scores_nothing(home):
    Path("chatty.py").write_text(CHATTY)
    with Terminal("kats watch --bot chatty.py --campaign --seed 1 --no-animation") as terminal:
        terminal.expect(" BOT ").send(HOME).expect("turn 1 ?[2J").expect("Next: Move(")
        terminal.send(END).expect("chatty.py has finished").press("q").expect("Play a town")
        assert terminal.press("q").exit_status() == 0
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_watching_dogs():
    with Terminal("dogs watch --bot sharp --rules dare --seed 1 --no-animation") as terminal:
        terminal.expect(" BOT ").expect("Next: ").send(END).expect("sharp has finished")


@pytest.mark.parametrize("presses", slow_except([1, 2], 2))
@pytest.mark.parametrize(
    ("command", "words"),
    one_in(
        3,
        [
            ("simulate --bot stubborn.py", "stopped early"),
            ("simulate --bot stubborn.py --jobs 2", "stopped early"),
            ("league reckless stubborn.py --games 3 --time-limit 99", "1   reckless"),
        ],
    ),
)
def test_ctrl_c_stops_any_bot_shows_the_results_and_leaves_no_process(command, words, presses):
    Path("stubborn.py").write_text(STUBBORN)
    run = subprocess.Popen(
        [Path(PROGRAMS, "kats"), *command.split()],
        stdout=subprocess.PIPE,
        text=True,
        process_group=0,
    )
    while not (pids := [int(path.stem) for path in Path().glob("*.pid")]):
        assert run.poll() is None
        time.sleep(0.02)
    for _ in range(presses):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGINT)
    assert words in run.communicate(timeout=20)[0]
    assert (run.returncode, [pid for pid in pids if Path(f"/proc/{pid}").exists()]) == (130, [])
