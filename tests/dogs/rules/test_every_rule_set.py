"""What holds under every set of rules: no card is lost, every game ends, and nothing leaks."""

import io
import re
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.cli import main
from kats_and_dogs.dogs.engine.cards import Category, Entry, Pack
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import MOST_ROUNDS
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.plain import DogsPlain
from tests.support.rig import Rig, dogs_rig
from tests.support.saves import app_for
from tests.support.stage import begun
from tests.support.tables import PACK, TABLES, any_action, any_key, said, seated

COINS = tuple(Category(name, name == "Low", (0, 1)) for name in ("High", "Low"))
FULL_OF_TIES = Pack(tuple(Entry(entry.name, (None, None)) for entry in PACK.entries), COINS)
every_table = pytest.mark.parametrize(("rules", "seats"), TABLES)


@st.composite
def games(draw):
    rules = draw(st.sampled_from(["classic", "dare", "playground", "playground"]))
    count = draw(st.integers(2, 6)) if rules == "playground" else 2
    sitters = st.sampled_from(["person", "person", "random", "sharp", "memory"])
    seats = " ".join(draw(sitters) for _ in range(count))
    rounds = draw(st.sampled_from([0, 0, 1, 9])) if rules == "playground" else 0
    seed, cards = (
        draw(st.integers(0, 10**5)),
        draw(st.sampled_from([n for n in RULE_SETS[rules].pack_sizes(count) if n <= 20])),
    )
    setup = seated(rules, seats, seed, cards, rounds=rounds).checked()
    return DogsGame(setup, draw(st.sampled_from([PACK, FULL_OF_TIES])))


def named_in(anything):
    return set(re.findall(r"Dog \d\d", str(anything)))


def allowed(game, seat):
    """The cards that a seat has had a right to see; with None, those that everybody has."""
    rounds = game._state.rounds
    public = named_in([played.cards for played in rounds if not played.backed_down])
    if seat is None:
        return public
    pile = game.revealed_piles()[seat]
    hand = pile if game.setup.rules == "playground" and len(pile) <= 3 else pile[:1]
    return public | named_in([played.cards[seat] for played in rounds]) | set(hand)


@settings(max_examples=150)
@given(games())
def test_no_card_is_lost_the_game_ends_and_its_events_rebuild_it(game):
    echo, state, dice = DogsGame(game.setup), game._state, Dice(game.setup.seed, 999)
    echo.retrace(None, game.begin())
    while not game.is_over:
        action = any_action(game, dice)
        echo.retrace(action, game.play(action))
        everywhere = [state.cards[n] for n in (*sum(state.piles, ()), *state.middle)]
        if not game.view().winner_takes_cards:
            everywhere += [card for played in state.rounds for card in played.cards]
        assert sorted(everywhere) == sorted(state.cards)
        assert game.turn <= (game.setup.rounds or MOST_ROUNDS)
    view = game.view()
    assert (echo.view(), echo.result()) == (view, game.result())
    assert view.scores[view.winner] == max(view.scores)
    if view.rules == "dare":
        choosers = [played.chooser for played in view.rounds if not played.by_lot]
        assert choosers == [0, 1] * (game.setup.cards // 4)


@settings(max_examples=60)
@given(games())
def test_no_view_holds_a_hidden_card_and_memory_knows_just_what_was_shown(game):
    dice, people = Dice(game.setup.seed, 999), game.players.people
    onlooker = game.players.first_person if len(people) < 2 else None
    begun(game)
    while not game.is_over and game.turn < 25:
        for seat, pile in enumerate(game.revealed_piles()):
            assert named_in(game.view_from(seat)) <= allowed(game, seat)
            if game.setup.rules != "dare" and not game.view().is_mid_round:
                known = [card.name for card in game.view().known_cards(seat)]
                assert known == [name for name in reversed(pile) if name in allowed(game, None)]
        percepts = []
        game.play(any_action(game, dice), percepts.append)
        assert named_in([percepts, game.shared_view()]) <= allowed(game, onlooker)


@every_table
@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
def test_the_screen_shows_a_persons_cards_only_after_the_handover(rules, seats, size):
    game, dice = DogsGame(seated(rules, seats, rounds=12 * (rules != "dare")), PACK), Dice(size[0])
    rig, people = dogs_rig(game, "fast").resize(*size).press("tab"), game.players.people
    looking = solo = people[0] if len(people) == 1 else None
    while not isinstance(rig.screen, DogsEnding):
        scene, rounds = rig.screen.scene, game.turn
        asked = game.view().seat if scene.flow.stage == "handover" else looking
        assert scene.flow.stage != "handover" or "Pass the keyboard to" in rig.text
        rig.press(any_key(scene, dice))
        looking = asked if (game.turn, game.view().seat) == (rounds, asked) else solo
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
def test_nor_does_a_line_typed_once_too_often(extra, talk):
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
        assert named_in(news) <= allowed(self.game, self.looking)
        if "Pass the keyboard" in news:
            assert self.looking is None
            self.looking = self.game.view().seat
            return "ready\n"
        return self.dice.pick(["1", "2", "3", "yes", "no", "status", "log", "coach"]) + "\n"


@every_table
def test_nor_does_plain_mode_which_plays_it_to_the_end(rules, seats, monkeypatch, capsys):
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
        assert named_in(rig.text) <= allowed(rig.screen._scene.game, onlooker)
        rig.press("r", "r", "right")
    assert "REPLAY END" in rig.text
    app.saves.put_away(session)
