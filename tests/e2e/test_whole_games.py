"""The installed games, played to the end in a real terminal."""

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.wayfinding import search, way_to
from tests.support.as_a_person import NoGadgets, keys_for
from tests.support.mirror import press_on_both
from tests.support.rig import dogs_rig, kats_rig
from tests.support.slow import one_in
from tests.support.terminal import Terminal


def chase(rig):
    view = rig.screen.view
    return rig.app.keymap.key(view.direction_to(view.kats[0].at))


@pytest.mark.parametrize(
    ("choose", "verdict"), [(chase, "YOU WIN"), (lambda rig: "space", "YOU LOSE")]
)
def test_krazy_kats(choose, verdict):
    rig = kats_rig(KatsGame(Setup(5, "easy", 15, 15, stupid=2, smart=1, day=True, flat=True)))
    options = "--seed 5 --difficulty easy --size 15x15 --stupid 2 --smart 1 --day --flat"
    with Terminal(f"kats play {options} --no-animation") as terminal:
        terminal.expect(rig.text)
        while "Play again" not in rig.text:
            press_on_both(terminal, rig, "enter" if "last can." in rig.text else choose(rig))
        assert verdict in terminal.text
        terminal.press("m").expect("Play a town").press("q")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize(
    ("best", "verdict"), one_in(2, [(max, "You win the"), (min, "wins the game")])
)
def test_celeb_dogs(best, verdict):
    rig = dogs_rig(seed=8)
    rig.true_colour = False  # as in the terminal
    with Terminal("dogs --seed 8 --no-animation") as terminal:
        terminal.expect("Play Game")
        press_on_both(terminal, rig, "enter", "6", "enter")
        game = rig.screen._session.game
        while not game.result():
            chances = game.view().chances()
            choice = str(chances.index(best(chances)) + 1)
            press_on_both(terminal, rig, "enter" if "go on" in rig.text else choice)
        press_on_both(terminal, rig, "enter")
        assert verdict in terminal.text
        press_on_both(terminal, rig, "enter")
        assert terminal.expect("► Play Game").press("q").exit_status() == 0
        assert b"Goodbye" in terminal.output.rpartition(b"\x1b[?1049l")[2]


def test_the_campaign_into_its_second_night():
    game, bot = KatsGame(Setup(1, campaign=True)), NoGadgets(Dice(0))
    rig = kats_rig(game, cards=True)
    rig.true_colour = False  # as in the terminal
    rig.wait(0.01)
    with Terminal("kats campaign --seed 1 --no-animation") as terminal:
        terminal.expect(rig.text)
        while "Night 2 of 7:" not in rig.text:
            is_card = "Enter go on" in rig.text
            press_on_both(terminal, rig, *["enter"] if is_card else keys_for(rig, bot(game.view())))
        before = terminal.expect("Enter go on").text
    with Terminal("kats resume --no-animation") as terminal:
        terminal.expect(before)


def pupils_key(rig):
    """Do what the lesson on the screen asks."""
    view, text = rig.screen.view, " ".join(rig.text.replace("│", " ").split())
    asked = {"Press Enter": "enter", "Press m": "m", "Press g": "g", "Press Space": "space"}
    if "Press v" in text:
        return "v"
    if "step south" in text:
        return "s" if view.actions_left == 2 else "space"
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
        terminal.press("enter").expect("Bag them all")
