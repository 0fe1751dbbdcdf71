"""Choosing rules and seats, by flags or on the screen, and what scores and bots make of it."""

import json
import shlex
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.engine.seats import Players, read_seats
from tests.support.rig import dogs_rig
from tests.support.saves import app_for
from tests.support.stage import RELEASED


def latest_setup():
    saves = app_for("dogs").saves
    return saves.read(saves.latest_path()).setup


def test_an_opponents_key_or_name_is_a_computer_and_any_other_a_person():
    seats = read_seats("Zoë, old tracker,SHARP,memory,you")
    assert Players(seats).names == [
        "Zoë",
        "Old Tracker",
        "Duchess",
        "Old Tracker II",
        "Player Five",
    ]


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("--rules dare", "dare, 24 cards against random"),
        ("--seats you,sharp", "10 cards against sharp"),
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
        ("--seats a,b,c --rules dare", "only playground rules are for 3 seats"),
        ("--seats a,b,c --rules classic", "only playground rules are for 3 seats"),
        ("--seats a,b --opponent sharp", "not allowed"),
        ("--seats a,b,c,d,e --cards 4", "A pack for 5 has 5 to 30"),
        ("--rules dare --cards 7", "odd"),
        ("--rules dare --rounds 3", "only playground"),
        ("--rounds 0", "from 1 to 5000"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_its_reason(capsys, options, words):
    assert dogs(["play", *options.split()]) == 2
    assert words in capsys.readouterr().err


def test_the_set_up_screen_starts_its_game_and_play_game_stays_classic():
    rig = dogs_rig().press("m", "g", "down", "left", "down", "right", "down", "enter", *"ann")
    rig.press("enter", "down", "left", "down", "down", "down", "right", "p")
    assert rig.screen.scene.game.setup.command.replace('"', "") == (  # quoted on Windows
        "dogs play --cards 15 --seed 1 --rules playground --rounds 10 --seats Ann,person,sharp"
    )
    rig.press("esc", "m", "p", "4", "enter")
    assert rig.screen.scene.game.setup.mode == "4 cards against random"


def test_plain_mode_sets_up_a_game_too(talk):
    said = talk(dogs, "", "g", "rules", "double", "seat 2", "!", "seat 2", "old tracker", "start")
    assert ("cannot be a name" in said, "Round 1 of 12. Bones:" in said) == (True, True)
    assert latest_setup().mode == "dare, 24 cards against memory"


def test_scores_name_the_winner_even_of_a_released_game(talk):
    talk(dogs, "play --seats Ann,Bo --cards 4 --seed 3", *"1" * 40)
    saves = app_for("dogs").saves
    winner = saves.rewound(saves.read(saves.latest_path())).game.result().winner
    old = (RELEASED / "dogs-1-two-players-finished.jsonl").read_text()
    saves.latest_path().with_name("old.jsonl").write_text(old.replace('"won":true', '"won":false'))
    said = talk(dogs, "scores")
    assert f"4 cards for Ann, Bo: 1 game: {winner} won 1" in said
    assert ("Player Two won" in said, "lost" in said) == (True, False)


BOTS = """
from kats_and_dogs.dogs.bots import Dare, Pick

def released(view):
    assert view.card and view.chooser == view.seat
    assert view.legal_actions() == [Pick(n) for n in range(4)]
    assert not any(r.backed_down or (r.dared and r.chooser == 0) for r in view.rounds)
    return Pick(1)

class Timid:
    def __call__(self, view):
        return Pick(1)
    def accepts(self, view):
        return False
    def choose_card(self, view):
        return len(view.hand)
"""


@pytest.mark.parametrize("table", ["--rules dare", "--rules playground", "--seats me,sharp,memory"])
def test_a_bot_that_only_picks_plays_under_any_rules(talk, table):
    Path("bots.py").write_text(BOTS)
    report = json.loads(talk(dogs, f"simulate --bot bots.py:released --games 30 --json {table}"))
    assert (report["games"], report["stalled"]) == (30, 0)


def test_a_bots_methods_answer_dares_and_choose_cards(talk, capsys):
    Path("bots.py").write_text(BOTS)
    options = "simulate --json --rules dare --bot bots.py:"
    wins = [json.loads(talk(dogs, options + bot))["wins"] for bot in ("released", "Timid")]
    assert wins[0] > 2 * wins[1]
    assert dogs(["simulate", "--rules", "playground", "--bot", "bots.py:Timid"]) == 2
    assert "a place in view.hand, from 0 to" in capsys.readouterr().err


def test_dares_come_out_the_same_in_several_processes(talk):
    options = "simulate --json --rules dare --bot memory --games 40 --jobs"
    one, two = (json.loads(talk(dogs, f"{options} {jobs}")) for jobs in (1, 2))
    assert (one["wins"], one["actions"]) == (two["wins"], two["actions"])
