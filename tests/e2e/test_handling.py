import random
import time
from pathlib import Path

import pytest

from kats_and_dogs.kats.wayfinding import search, way_to
from tests.support.mirror import press_on_both
from tests.support.rig import kats_rig
from tests.support.terminal import Terminal


def pupils_key(rig):
    """Do what the lesson on the screen asks."""
    view, text = rig.screen.view, " ".join(rig.text.replace("│", " ").split())
    asked = {"Press Enter": "enter", "Press m": "m", "Press g": "g", "Press Space": "space"}
    asked |= {"Press !": "!"}
    if "Press v" in text:
        return "v"
    if "Here it comes" in text and view.kats:
        asked = {}
    if key := next((key for words, key in asked.items() if words in text), None):
        return key
    goal = rig.screen._lesson.goal or (view.kats and view.kats[0].at)
    return rig.app.keymap.key((way_to(view, [goal]) if goal else search(view)) or "wait")


def test_the_tutorial_to_its_end():
    rig, presses = kats_rig().press("t"), 0
    with Terminal("kats tutorial --no-animation") as terminal:
        terminal.expect(rig.text)
        while "You are a Kat hunter" not in terminal.text:
            keys = ["tab", "enter"] if "WHICH KAT" in rig.text else [pupils_key(rig)]
            press_on_both(terminal, rig, *keys)
            assert (presses := presses + 1) < 120
        terminal.press("enter").expect("Night 1 of 7")


def test_a_burst_of_keys_gives_the_same_game_as_the_keys_pressed_slowly():
    keys = random.Random(1).choices("wasdqezcgm ", k=90)
    command = "kats play --seed 4 --size 60x60 --smart 0 --stupid 2 --record"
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
