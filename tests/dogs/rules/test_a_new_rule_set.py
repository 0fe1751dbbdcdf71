"""The architecture page's recipe. Once it is listed, it works everywhere."""

import json

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.engine.cards import Entry, Pack
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import Classic
from tests.support.docs import blocks
from tests.support.rig import Rig, dogs_rig
from tests.support.stage import BEST, WORST, begun
from tests.support.tables import dealt, said, seated

GAME = "play --rules underdog --cards 4 --seed 1"
FIRST_ROUND = "your 39 against 40, and lower wins. You take both cards with the worse dog."


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    (source,) = (block for block in blocks("architecture.md", "python") if "Underdog" in block)
    exec(source, names := {})
    monkeypatch.setitem(RULE_SETS, "underdog", names["Underdog"])


def test_in_plain_mode_it_is_told_rightly_saved_resumed_and_scored(talk):
    first = talk(dogs, GAME, "coach", "2", "help")
    assert "Intelligence 39, lower wins, 62% chance." in first
    assert FIRST_ROUND in first
    assert "the worse value takes both cards" in first
    assert "Drool 1 to 10 higher wins" in " ".join(first.split())
    assert "You win the game, with all 4 cards!" in talk(dogs, "resume", "2")
    assert FIRST_ROUND in talk(dogs, "replay", "")
    assert "underdog, 4 cards against Scruff: 1 win" in talk(dogs, "scores")


def test_on_the_screen_it_is_set_up_told_rightly_saved_and_resumed():
    rig = dogs_rig().press("f", "down", "right")
    assert "For two. The worse card wins." in rig.text
    rig.press("down", "down", "right", "down", "enter", "4", "enter", "p")
    assert "UNDERDOG  Round 1" in rig.text
    assert FIRST_ROUND in said(rig.press("2"))
    assert FIRST_ROUND in said(rig.press("esc", "m", "c"))
    ending = said(rig.press("enter", "2", "enter"))
    assert "You win the game" in ending
    assert rig.app.saves.latest.game.setup.command.endswith("--seed 1 --rules underdog")
    replay = Rig(rig.app, rig.app.replay_screen(rig.app.saves.read(rig.app.saves.latest_path())))
    assert FIRST_ROUND in said(replay.press("right"))


def test_two_people_are_not_asked_to_look_away(talk):
    assert "Ann's card is" in talk(dogs, f"{GAME} --seats Ann,Bo")
    assert "Seat0-0" in dogs_rig(dealt("underdog", "Ann Bo", [BEST] * 2, [WORST] * 2)).text


def test_the_opponents_and_bots_play_to_win_by_it(talk):
    pack = Pack(tuple(Entry(name, (3, 2, 5, 5)) for name in "ABCD"))
    game = begun(DogsGame(seated("underdog", "sharp person", cards=4), pack))
    game.play(GoOn())
    assert game.view().rounds[0].category == 1
    report = json.loads(talk(dogs, "simulate --rules underdog --bot sharp --games 20 --json"))
    assert report["wins"] > 15


def test_one_that_changes_only_who_wins_a_round_is_still_told_truly(monkeypatch):
    class Contrary(Classic):
        key = "contrary"

        def round_winner(self, cards, category, chooser):
            return 1 - super().round_winner(cards, category, chooser)

    monkeypatch.setitem(RULE_SETS, "contrary", Contrary)
    game = begun(dealt("contrary", "person sharp", [(1, 93, 1, 1)] * 2, [(1, 9, 1, 1)] * 2))
    game.play(Pick(1))
    assert game.tell(game.view().rounds[0]).text == (
        "You pick Intelligence: your 93 against 9, and lower wins. Duchess takes both cards."
    )
