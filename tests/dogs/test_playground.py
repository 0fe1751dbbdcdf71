"""Tables of three to six. No flag sets one up, so they are staged."""

import io
import sys
from dataclasses import dataclass

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.engine.actions import GoOn, Pick
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card, Category, Entry, Pack
from kats_and_dogs.dogs.engine.events import Dealt, Ended, RoundWon
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.dogs.engine.opponents import known_top_card
from kats_and_dogs.dogs.engine.setup import Setup
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.dogs.ui.words import seat_names
from tests.support.rig import dogs_rig
from tests.support.saves import app_for
from tests.support.stage import BEST, MIDDLING, WORST, begun

PACK = Pack(tuple(Entry(f"Dog {number:02}") for number in range(30)))
TABLES = [
    "person sharp random",
    "sharp person person memory",
    "person person person person person",
    "person memory memory sharp random random",
]


def seated(sitters, seed=0, cards=14):
    @dataclass(frozen=True)
    class Staged(Setup):
        seats = tuple(sitters.split())

    return Staged(seed, cards)


def staged(sitters, *piles, categories=DOG_CATEGORIES, name="Seat"):
    cards = [
        Card(f"{name}{seat}-{depth}", values)
        for seat, pile in enumerate(piles)
        for depth, values in enumerate(pile)
    ]
    game = DogsGame(seated(sitters))
    game._opening = lambda dice: iter([Dealt(categories, tuple(cards))])
    return game


def tops(game):
    return {seat: card for seat, card in enumerate(game._state.top_cards) if card}


@pytest.mark.parametrize("sitters", TABLES)
def test_a_game_is_drawn_to_its_end_with_no_card_lost_and_none_given_away(sitters):
    game = DogsGame(seated(sitters), PACK)
    rig, dice = dogs_rig(game, "fast"), Dice(1)
    dealt = sorted(card.name for card in game._state.cards)
    while not isinstance(rig.screen, DogsEnding):
        assert sorted(name for pile in game.revealed_piles() for name in pile) == dealt
        assert all(name in rig.text for name in seat_names(game.setup.seats))
        if not rig.screen.scene.showing_result:
            cards = "\n".join(rig.text.splitlines()[:18])
            shown = [seat for seat, card in tops(game).items() if card.name in cards]
            assert shown == ([] if game.forced_action() else [game.view().chooser])
        key = dice.pick("1234") if rig.screen.scene.awaits_pick else "enter"
        rig.press(key).wait(1)  # the rig fails if any frame falls off the edge
    view = game.view()
    assert view.piles[view.winner] == max(view.piles)
    assert "the game" in " ".join(rig.text.split())


@pytest.mark.parametrize("sitters", TABLES)
@pytest.mark.parametrize("seed", range(10))
def test_events_rebuild_the_game_and_memory_knows_just_what_was_shown(sitters, seed):
    setup, dice, seen = seated(sitters, seed), Dice(seed, 999), set()
    game, echo = DogsGame(setup, PACK), DogsGame(setup)
    echo.retrace(None, game.begin())
    while not game.is_over:
        for seat, top in tops(game).items():
            assert known_top_card(game.view(), seat) == (top if top in seen else None)
        seen |= set(tops(game).values())
        action = dice.pick(game.view().legal_actions())
        echo.retrace(action, game.play(action))
        assert sum(game.view().piles) == 14
    assert echo.view() == game.view()


@pytest.mark.parametrize("sitters", TABLES)
def test_plain_mode_plays_it_too(sitters, monkeypatch, capsys):
    app = app_for("dogs")
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n" * 5000))
    DogsPlain(app).play(app.saves.start(DogsGame(seated(sitters), PACK)))
    said = capsys.readouterr().out
    assert all(
        words in said for words in (" shows: Dog", f"all {len(sitters.split())} cards", "Score")
    )


def test_cards_left_over_go_to_the_first_seats():
    assert begun(DogsGame(seated(TABLES[1]), PACK)).view().piles == (4, 4, 3, 3)


def test_the_best_card_takes_all_and_a_seat_with_none_is_out():
    game = begun(staged("person sharp sharp", [WORST] * 2, [BEST] * 2, [MIDDLING]))
    game.play(Pick(3))
    assert game.revealed_piles() == [["Seat0-1"], ["Seat1-1", "Seat0-0", "Seat2-0", "Seat1-0"], []]
    game.play(GoOn())
    assert (game.view().rounds[-1].cards[2], game.view().winner) == (None, 1)


@pytest.mark.parametrize(("third", "winner"), [("person", 2), ("sharp", 1)])
def test_a_tie_goes_to_a_person_and_then_round_from_the_chooser(third, winner):
    rig = dogs_rig(game := staged(f"person sharp {third}", [WORST] * 2, [BEST] * 2, [BEST] * 2))
    assert "2 cards have 100. It is a tie" in " ".join(rig.press("2").text.split())
    assert ("Who wrote these rules?" in rig.text) == (winner != 1)
    assert game.view().chooser == winner


def test_the_coach_counts_every_rival():
    game = begun(staged("person sharp sharp", *[[(4, 50, 5, 5)]] * 3))
    assert game.view().chances()[:2] == pytest.approx([0.64, 0.25])


def test_the_fullest_table_fits_with_its_piles_revealed():
    categories = tuple(Category(f"{n} {'long ' * 9}", False, (1, 2)) for n in range(6))
    piles = [[(2**53 - 1 - seat,) * 6] * 5 for seat in range(6)]
    rig = dogs_rig(staged(TABLES[3], *piles, categories=categories, name="柴犬" * 30))
    rig.screen.scene.revealed = True
    assert "Scruff II: 柴犬" in rig.press("tab", "6").text
    assert all(row[78] == "│" for row in rig.canvas.cells[3:17])


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (RoundWon(0, 3, (1, 3)), "no card in it"),
        (RoundWon(0, 2, (1, 3)), "no card in it"),
        (RoundWon(0, 0, (1,)), "not the top cards"),
        (Ended(3), "no such seat"),
    ],
)
def test_an_event_that_does_not_fit_the_table_is_refused(event, words):
    game = begun(staged("person sharp sharp", [BEST] * 2, [WORST] * 2, [WORST]))
    game.play(Pick(0))
    with pytest.raises(UserError, match=words):
        game.retrace(Pick(0), [event])


@pytest.mark.parametrize("count", [1, 7])
def test_a_table_has_two_to_six_seats(count):
    with pytest.raises(UserError, match="2 to 6 seats"):
        seated("person " * count).checked()
