"""Plain mode, which is what a test's captured input and output get without asking."""

import io
import random
import sys

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.text import plain_words
from tests.support.as_a_person import NoGadgets, typed
from tests.support.saves import app_for, saved
from tests.support.slow import slow_except
from tests.support.stage import begun, staged


def test_the_position_in_words():
    assert plain_words.position(staged("...k ##.. .@B. ....").view())[1:] == [
        "Kat0, 2 north-east, eyes 60%, purr 80%.",
        "Open: north-east, south-east, south, south-west, west. "
        "A house: north, north-west. A bin: east.",
    ]


def test_a_whole_campaign_is_the_same_game_as_on_the_screen(talk):
    game, bot, lines = (
        begun(KatsGame(Setup(1, campaign=True))),
        NoGadgets(Dice(0)),
        [],
    )
    while not game.is_over:
        view = game.view()
        game.play(action := bot(view))
        lines.append(typed(view, action))
    said = talk(kats, "campaign --seed 1", *lines)
    assert "Night 2 of 7" in said
    assert f"Score {game.result().score}: {game.result().summary}." in said
    assert "@" not in said  # the map comes only on request


@pytest.mark.parametrize("lines", [("i", "1", "1"), ("camera", "1"), ("use camera", "1")])
def test_a_gadget_by_numbered_menus(talk, lines):
    assert "Out comes the flash camera" in talk(kats, "campaign --hunter sleuth", *lines)


def test_the_tutorial(talk):
    lessons = ["e"] * 6 + ["ne"] * 3 + ["e", "e"] + ["go biscuit"] * 6 + ["m", "wait", "wait"]
    cover = ["g", "f", "s", "wait", *["go biscuit"] * 2, *["go noodle"] * 9]
    reading = [*["wait"] * 4, "call noodle"]
    said = talk(kats, "tutorial", *lessons, *cover, *reading)
    assert all(words in said for words in ("purr into Noodle", "Right! ", "1. Play an easy town"))


def test_a_whole_game_of_dogs_with_a_bad_number_first(talk):
    said = talk(dogs, "--seed 3", "1", "7", "1", "4", "coach", *["drool"] * 2, *["i"] * 30)
    for words in ("7 is odd", "% chance", "lower wins", "the game, with all 4 cards!", "Goodbye"):
        assert words in said


@pytest.mark.parametrize(
    ("main", "move", "words"), [(kats, "g", "Wearing glasses"), (dogs, "1", "Round 2")]
)
def test_the_end_of_input_saves_and_either_mode_resumes(talk, main, move, words):
    talk(main, "play --seed 1", move)
    assert words in talk(main, "resume")
    name = "kats" if main is kats else "dogs"
    assert app_for(name).saves.resume_latest()[0].log


def test_replays_and_scores(talk):
    saved("kats", 9999)
    said = talk(kats, "", "scores", "1", "1", "", "back", "2", "reveal", "end", "menu")
    assert all(words in said for words in ("in 1 game", "Turn 2.", ", Stupid", "That is the end."))
    saved("kats", 2)
    assert "Stupid" not in talk(kats, "replay", "reveal")


@pytest.mark.parametrize("main", [kats, dogs])
@pytest.mark.parametrize("seed", slow_except(range(12), 0))
def test_nonsense_is_never_an_error(talk, main, seed):
    words = [*"0123456789nsewfgmoxtvip?", "", "use net"]
    words += ["back", "menu", "map", "go", "log", "auto", "ne"]
    luck = random.Random(seed)
    lines = [" ".join(luck.choices(words, k=luck.choice([1, 1, 1, 2]))) for _ in range(300)]
    assert talk(main, "play --seed 1", *lines)


def test_plain_mode_can_stand_where_a_kat_was_last_seen(monkeypatch, capsys):
    moves = "n ne n nw nw nw e se e se e e n n ne e se se s s e e e s sw"
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{moves} status".replace(" ", "\nstatus\n")))
    assert kats(["play", "--classic", "--difficulty", "easy", "--seed", "171"]) == 0
    assert "was last seen here." in capsys.readouterr().out
