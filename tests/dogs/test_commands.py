"""The options that choose rules and seats, and what the commands make of them."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from tests.support.saves import app_for
from tests.support.stage import RELEASED


def latest_setup():
    saves = app_for("dogs").saves
    return saves.read(saves.latest_path()).setup


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("--rules dare", "dare, 24 cards against Scruff"),
        ("--seats you,sharp", "10 cards against Duchess"),
        ("--seats Ann,Bo", "10 cards for Ann, Bo"),
        ("--seats Ann,Bo,sharp", "playground, 15 cards for Ann, Bo, Duchess"),
        ("--rounds 9 --two-player", "playground, 10 cards for two players, 9 rounds"),
    ],
)
def test_flags_set_a_table_and_its_command_sets_the_same(talk, options, mode):
    talk(dogs, f"play {options}")
    setup = latest_setup()
    assert setup.mode == mode
    talk(dogs, " ".join(shlex.split(setup.command)[1:]))
    assert latest_setup() == setup


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--seats Ann", "2 to 6 seats, not 1"),
        ("--seats a,b,c,d,e,f,g", "2 to 6 seats, not 7"),
        ("--seats Ann,,Bo", "no name"),
        ("--seats Ann,ann", "two seats are called Ann"),
        ("--seats Ann,Maximilianopolis", "over 12"),
        ("--seats Ann,$HOME", "cannot be a name"),
        ("--seats Ann,bot.py:bot", "no file bot.py"),
        ("--seats a,b,c --rules dare", "only playground or family rules are for 3 seats"),
        ("--seats a,b,c --rules classic", "only playground or family rules are for 3 seats"),
        ("--seats a,b --opponent sharp", "not allowed"),
        ("--seats a,b,c,d,e --cards 4", "Choose a number from 5 to 30"),
        ("--rules dare --cards 7", "odd"),
        ("--rules dare --rounds 3", "only playground"),
        ("--rounds 0", "from 1 to 5000"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_its_reason(capsys, options, words):
    assert dogs(["play", *options.split()]) == 2
    assert words in capsys.readouterr().err


def test_scores_name_the_winner_even_of_a_released_game(talk):
    talk(dogs, "play --seats Ann,Bo --cards 4 --seed 3", *"1" * 40)
    saves = app_for("dogs").saves
    winner = saves.rewound(saves.read(saves.latest_path())).game.result().winner
    old = (RELEASED / "dogs-1-two-players-finished.jsonl").read_text()
    saves.latest_path().with_name("old.jsonl").write_text(old.replace('"won":true', '"won":false'))
    said = talk(dogs, "scores")
    assert f"4 cards for Ann, Bo: 1 game: {winner} won 1" in said
    assert ("Player Two won" in said, "lost" in said) == (True, False)


def test_the_menu_comes_up_without_the_table_the_opponents_the_deck_reader_or_the_arena():
    script = (
        "import sys; from kats_and_dogs.dogs.cli import main; from kats_and_dogs.cli import launch;"
        "from kats_and_dogs.term.canvas import Canvas;"
        "launch.present = lambda app, opening: app.title_screen().draw(Canvas(80, 24));"
        "main([]); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    names = {name.removeprefix("kats_and_dogs.") for name in loaded.split()}
    assert "dogs.ui.title" in names
    assert not names & {"dogs.ui.scene", "dogs.opponents", "dogs.deck.cells", "arena"}


def test_a_bad_deck_is_reported_in_the_shell_before_the_menu(capsys):
    Path("dogs.txt").write_text("Rex\n")
    assert dogs([]) == 2
    assert "a game needs at least 4" in capsys.readouterr().err


def test_a_pack_that_is_small_for_its_seats_gets_a_warning(talk):
    warning = "8 cards are few for 4 players"
    assert warning in talk(dogs, "play --seats Ann,Bo,Cy,Di --cards 8")
    assert "are few" not in talk(dogs, "play --seats Ann,Bo,Cy,Di")
