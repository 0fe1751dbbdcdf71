import io
import sys

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.cli import main
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import Classic
from kats_and_dogs.dogs.ui.bluffs import Bluffs
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.dogs.ui.turn_flow import TurnFlow
from tests.support.rig import Rig, dogs_rig
from tests.support.saves import app_for
from tests.support.stage import BEST, WORST
from tests.support.tables import (
    PACK,
    TABLES,
    allowed,
    any_action,
    any_key,
    dealt,
    named_in,
    said,
    seated,
)

every_table = pytest.mark.parametrize(("rules", "seats"), TABLES)


def last_person(game, otherwise):
    """Once the other people are out, this one's cards need no hiding."""
    left = [seat for seat in game.players.people if game.view().piles[seat]]
    return left[0] if len(left) == 1 else otherwise


@every_table
@pytest.mark.parametrize("size", [pytest.param((80, 24), marks=pytest.mark.slow), (60, 20)])
def test_the_screen_shows_a_persons_cards_only_after_the_handover(rules, seats, size):
    game, dice = DogsGame(seated(rules, seats, rounds=12 * (rules != "dare")), PACK), Dice(size[0])
    rig, people = dogs_rig(game, "fast").resize(*size).press("tab"), game.players.people
    looking = solo = people[0] if len(people) == 1 else None
    while not isinstance(rig.screen, DogsEnding):
        if isinstance(rig.screen, Bluffs):
            rig.press("enter")
            break
        scene, rounds = rig.screen.scene, game.turn
        asked = game.view().seat if scene.flow.stage == "handover" else looking
        assert scene.flow.stage != "handover" or "Pass the keyboard to" in rig.text
        rig.press(any_key(scene, dice))
        looking = asked if (game.turn, game.view().seat) == (rounds, asked) else solo
        looking = last_person(game, looking)
        assert named_in(rig.wait(3)) <= allowed(
            game, looking
        )  # nor may any frame fall off the edge
    assert all(words in said(rig) for words in (game.players.names[game.view().winner], "Score"))


@pytest.mark.parametrize("extra", ["enter", "space", "1", "y", "n"])
def test_no_key_pressed_once_too_often_shows_the_next_card(extra):
    game = DogsGame(seated("dare", "Ann Bo"), PACK)
    rig = dogs_rig(game).press("r", "1", "y")
    assert not named_in(rig.wait(2) + rig.press(extra, extra).wait(2))
    assert named_in(rig.press("r").text) == {game.view().card.name}


@pytest.mark.parametrize("extra", ["", "1", "yes", "no", "exercise"])
def test_no_line_typed_once_too_often_shows_the_next_card(extra, talk):
    options = "play --rules dare --seats Ann,Bo --seed 1"
    before = talk(main, options, "ready", "1", "yes", extra, extra)
    assert ("Ann's card is" in before, "Bo's card is" in before) == (True, False)
    assert "Bo's card is" in talk(main, options, "ready", "1", "yes", extra, "ready")


class Typist(io.StringIO):
    """Answers at random, and checks all that was said since the last answer."""

    def __init__(self, game, capsys):
        super().__init__()
        self.game, self.capsys, self.dice, self.said = game, capsys, Dice(3), ""
        self.looking = self.solo = (
            game.players.first_person if len(game.players.people) == 1 else None
        )

    def readline(self, limit):
        self.said += (news := self.capsys.readouterr().out)
        if "\n" * 20 in news:
            news, self.looking = news.rpartition("\n" * 20)[2], self.solo
        assert named_in(news) <= allowed(self.game, last_person(self.game, self.looking))
        if "Pass the keyboard" in news:
            assert self.looking is None
            self.looking = self.game.view().seat
            return "ready\n"
        return self.dice.pick(["1", "2", "3", "yes", "no", "status", "log", "coach"]) + "\n"


@every_table
def test_plain_mode_plays_to_the_end_and_shows_cards_only_after_the_handover(
    rules, seats, monkeypatch, capsys
):
    app, game = app_for("dogs"), DogsGame(seated(rules, seats), PACK)
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setattr(sys, "stdin", Typist(game, capsys))
    DogsPlain(app).play(app.saves.start(game))
    assert game.setup.command in capsys.readouterr().out


@every_table
def test_a_game_resumes_from_any_step_and_its_replay_keeps_its_secrets(rules, seats):
    app, dice = app_for("dogs"), Dice(5)
    setup = seated(rules, seats, cards=10, rounds=6 * (rules != "dare"))
    session = app.saves.start(DogsGame(setup, PACK))
    while not session.game.is_over:
        session.play(any_action(session.game, dice))
        view = session.game.view()
        app.saves.put_away(session)
        session = app.saves.resume(session.saved_at)
        assert session.game.view() == view
    recording = app.saves.read(session.saved_at)
    rig = Rig(app, app.replay_screen(recording))
    onlooker = setup.players.first_person if len(setup.players.people) == 1 else None
    for _ in recording.steps:
        game = rig.screen._scene.game
        assert named_in(rig.text) <= allowed(game, last_person(game, onlooker))
        rig.press("r", "r", "right")
    assert "REPLAY END" in rig.text
    app.saves.put_away(session)


def flow_of(rules, seats, cards=4):
    game = dealt(rules, seats, [WORST] * cards, [BEST] * cards)
    return TurnFlow(app_for("dogs").saves.start(game))


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ("pick-1", "Pick a category"),
        ("go", "stays hidden until its owner types ready"),
        ("finish", "when only computers are left"),
        ("ready ready", "Nobody is waiting"),
        ("ready go", "The choice is yours"),
        ("ready yes", "Pick a category"),
        ("ready pick-5", "'5' is not one of the categories"),
        ("ready pick-1 yes ready pick-1", "not one of the answers"),
    ],
)
def test_a_command_at_the_wrong_time_is_refused_and_changes_nothing(commands, words):
    flow = flow_of("dare", "Ann Bo")
    *first, last = ({**flow.commands, "go": flow.go_on}[name] for name in commands.split())
    for command in first:
        command()
    before = flow.stage, flow.view
    with pytest.raises(Refused, match=words):
        last()
    assert (flow.stage, flow.view) == before


def test_a_person_who_has_more_to_choose_keeps_the_keyboard():
    flow = flow_of("playground", "Ann Bo", cards=2)
    flow.take_keyboard()
    flow.answer("pick-2")
    assert (flow.awaits_category, flow.view.card.name) == (True, "Seat0-1")
    flow.answer("pick-1")
    assert (flow.stage, flow.view.card, flow.decision) == ("handover", None, None)


def test_the_pointer_starts_on_the_first_reply_and_keeps_its_category_between_rounds():
    flow = flow_of("playground", "person random", cards=3)
    flow.point(1)
    assert flow.pointer == 1
    flow.answer("pick-1")
    flow.point(-1)
    flow.answer("pick-1")
    flow.point(1)  # which does nothing while the result is on show
    assert (flow.stage, flow.pointer) == ("result", 3)
    flow = flow_of("dare", "person random")
    flow.point(1)
    flow.answer("pick-2")
    assert flow.choices[flow.pointer] == "no"


def test_an_action_between_rounds_does_not_bring_the_last_result_back(monkeypatch):
    flow = flow_of("classic", "Ann Bo")
    flow.answer("pick-1")
    flow.showing_result = False
    monkeypatch.setattr(Classic, "play", lambda self, action, dice: iter([]))
    flow.answer("pick-1")
    assert flow.stage == "choice"
