from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.core.game import Result
from kats_and_dogs.dogs.engine.cards import Entry, Pack
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules.classic import Classic
from kats_and_dogs.dogs.setup import Setup
from tests.support.odds import assert_chance
from tests.support.stage import BEST, MIDDLING, WORST, begun, table

PLAYER, RIVAL = 0, 1
PACK = Pack(tuple(Entry(f"Dog {number}") for number in range(40)))


def dealt(seed, cards=30):
    return DogsGame(Setup(seed, cards), PACK).begin()[0].cards


def names(game, seat):
    return [game._state.cards[number].name for number in game._state.piles[seat]]


@pytest.mark.parametrize("cards", range(4, 31, 2))
def test_the_number_is_the_whole_pack_in_two_equal_piles(cards):
    assert Classic.pack_size(str(cards), 2) == cards
    view = begun(DogsGame(Setup(0, cards), PACK)).view()
    assert (view.piles, view.chooser) == ((cards // 2, cards // 2), PLAYER)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        *((typed, "too few") for typed in ("3", "2", "0", "-6")),
        *((typed, "too many") for typed in ("31", "32")),
        *((typed, "is odd") for typed in ("5", "29")),
        *((typed, "not a whole number") for typed in ("ten", "6.0", "1e1")),
        ("", "No number"),
    ],
)
def test_a_bad_pack_size_says_which_way_it_is_bad(typed, words):
    with pytest.raises(UserError, match=f"{words}.*4 to 30"):
        Classic.pack_size(typed, 2)


def test_a_small_deck_says_how_many_it_has():
    assert Setup().pack_size("6", cards_in_deck=6) == 6
    with pytest.raises(UserError, match="it has only 7"):
        Setup().pack_size("8", cards_in_deck=7)


def test_values_cover_their_whole_range_and_dogs_are_drawn_at_random():
    cards = [card for seed in range(60) for card in dealt(seed)]
    for column, most in enumerate((5, 100, 10, 10)):
        assert {card.values[column] for card in cards} == set(range(1, most + 1))
    assert len({card.name for card in cards}) == 40
    assert len({card.name for card in dealt(0)}) == 30


@pytest.mark.parametrize("category", range(4))
@pytest.mark.parametrize(("change", "higher_wins"), [(1, True), (-1, False)])
def test_higher_wins_except_in_drool(category, change, higher_wins):
    mine = tuple(value + change for value in MIDDLING)
    game = begun(table([mine, BEST], [MIDDLING, BEST]))
    game.play(Pick(category))
    winner = PLAYER if higher_wins != (category == 3) else RIVAL
    assert (game.view().rounds[0].winner, game.view().chooser) == (winner, winner)


@pytest.mark.parametrize("category", range(4))
def test_a_tie_is_the_players(category):
    game = begun(table([MIDDLING, BEST], [MIDDLING, BEST]))
    game.play(Pick(category))
    assert game.view().piles == (3, 1)


def test_the_computer_picks_all_four_evenly_and_loses_the_ties():
    rounds = []
    for seed in range(4000):
        game = begun(table([WORST, MIDDLING], [BEST, MIDDLING], seed=seed))
        game.play(Pick(0))
        game.play(GoOn())
        rounds.append(game.view().rounds[1])
    assert {(played.chooser, played.winner) for played in rounds} == {(RIVAL, PLAYER)}
    for category in range(4):
        assert_chance([played.category == category for played in rounds], 25)


def test_the_captured_card_goes_under_first():
    game = begun(table([BEST, WORST, WORST], [WORST, BEST, BEST]))
    game.play(Pick(0))
    assert names(game, PLAYER) == ["Mine1", "Mine2", "Theirs0", "Mine0"]
    game.play(Pick(0))
    assert names(game, RIVAL) == ["Theirs2", "Mine1", "Theirs1"]


def test_whoever_has_all_the_cards_wins():
    game = begun(table([BEST, BEST], [WORST, WORST]))
    game.play(Pick(0))
    assert game.result() is None
    game.play(Pick(0))
    assert game.result() == Result(True, 2000, 2, "took 2 of 2 rounds")
    game = begun(table([WORST, WORST], [BEST, BEST]))
    game.play(Pick(0))
    game.play(GoOn())
    assert game.result() == Result(False, 0, 2, "took 0 of 2 rounds")


def test_the_computers_card_is_not_in_the_view():
    assert (
        begun(table([BEST] * 2, [BEST] * 2)).view() == begun(table([BEST] * 2, [WORST] * 2)).view()
    )


class Table(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 10**6),
        half=st.integers(2, 15),
        rival=st.sampled_from([*STRATEGIES, "friend"]),
    )
    def begin(self, seed, half, rival):
        setup = Setup(seed, 2 * half, rival, two_player=rival == "friend")
        self.game, self.twin, self.echo = (
            DogsGame(setup, PACK),
            DogsGame(setup, PACK),
            DogsGame(setup),
        )
        self.echo.retrace(None, self.game.begin())
        self.twin.begin()
        self.cards = Counter(names(self.game, PLAYER) + names(self.game, RIVAL))

    @rule(action=st.builds(Pick, st.integers(-1, 4)) | st.just(GoOn()))
    def try_anything(self, action):
        before = self.game.view()
        try:
            happened = self.game.play(action)
        except Refused:
            assert self.game.view() == before
            assert action not in before.legal_actions()
            return
        assert action in before.legal_actions()
        assert repr(happened) == repr(self.twin.play(action))
        self.echo.retrace(action, happened)

    @invariant()
    def no_card_is_lost_or_doubled(self):
        assert Counter(names(self.game, PLAYER) + names(self.game, RIVAL)) == self.cards

    @invariant()
    def events_alone_rebuild_the_game(self):
        assert self.echo.view() == self.game.view()


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=60, stateful_step_count=60)


def test_between_two_people_ties_and_the_score_are_not_always_the_first_players():
    game = begun(table([WORST, MIDDLING], [BEST, MIDDLING], two_player=True))
    game.play(Pick(0))
    game.play(Pick(0))
    assert game.result() == Result(False, 2000, 2, "took 2 of 2 rounds", winner="Player Two")


@pytest.mark.parametrize(
    ("played", "action", "words"),
    [(0, GoOn(), "from 0 to 3"), (1, Pick(0), "computer's turn"), (2, GoOn(), "over")],
)
def test_a_refusal_says_why(played, action, words):
    game = begun(table([WORST] * 2, [BEST] * 2))
    for _ in range(played):
        game.play(game.forced_action() or Pick(0))
    with pytest.raises(Refused, match=words):
        game.play(action)
