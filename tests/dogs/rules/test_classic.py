from collections import Counter
from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.cli.simulate import play_seeds
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.core.game import Result
from kats_and_dogs.dogs.bots import BOTS
from kats_and_dogs.dogs.commands import seeded_game
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry, Pack
from kats_and_dogs.dogs.engine.state import Ended, Round
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules.classic import Classic
from kats_and_dogs.dogs.setup import Setup
from tests.support.odds import assert_chance
from tests.support.stage import BEST, MIDDLING, WORST, begun, table
from tests.support.tables import told

PLAYER, RIVAL = 0, 1
PACK = Pack(tuple(Entry(f"Dog {number}") for number in range(40)))


def dealt(seed, cards=30):
    return DogsGame(Setup(seed, cards), PACK).begin()[0].cards


def names(game, seat):
    return [game._state.cards[number].name for number in game._state.piles[seat]]


@pytest.mark.parametrize("cards", range(4, 31, 2))
def test_the_number_is_the_whole_pack_in_two_equal_piles(cards):
    assert Classic.pack_size(str(cards), Classic.pack_sizes(2)) == cards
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
        Classic.pack_size(typed, Classic.pack_sizes(2))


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
TestTable.settings = settings(max_examples=25, stateful_step_count=40)


def test_between_two_people_ties_and_the_score_are_not_always_the_first_players():
    game = begun(table([WORST, MIDDLING], [BEST, MIDDLING], two_player=True))
    game.play(Pick(0))
    game.play(Pick(0))
    assert game.result() == Result(False, 2000, 2, "took 2 of 2 rounds", winner="Player Two")


# Every category ranks these cards alike, so no choice matters: it is the card game War.
WAR = (Category("A", False, (1, 2, 3, 4, 5, 6)), Category("B", False, (1, 2, 3, 4, 5, 6)))


def outcomes(bot, setup, games, pack=PACK):
    return play_seeds(Contest(partial(seeded_game, setup, pack), BOTS), bot, range(games))


@pytest.mark.parametrize("opponent", ["random", "sharp", "memory"])
def test_every_game_ends_even_when_no_choice_matters(opponent):
    war = Pack(tuple(Entry(f"Card {n}", (n, n)) for n in range(1, 11)), WAR)
    ends = {game.cause_of_loss for game in outcomes("sharp", Setup(0, 10, opponent), 100, war)}
    assert ends == {"", "out of cards", "the smaller pile in a loop"}


def test_a_loop_ends_at_the_third_time_and_goes_to_the_larger_pile():
    loops = 0
    for seed in range(1000):
        game = begun(DogsGame(Setup(seed, 4, "sharp"), PACK))
        positions = [game._state.position]
        while not game.is_over:
            game.play(game.forced_action() or Pick(0))
            positions.append(game._state.position)
        assert max(map(positions[:-1].count, positions)) <= 2
        if all(piles := game.view().piles):
            loops += 1
            assert positions.count(positions[-1]) == 3
            assert game.view().winner == (PLAYER if piles[PLAYER] >= piles[RIVAL] else RIVAL)
    assert loops


def test_against_a_random_opponent_a_repeated_position_does_not_end_the_game():
    repeated = []
    for seed in range(2000):
        game = begun(DogsGame(Setup(seed, 4), PACK))
        while not game.is_over:
            game.play(game.forced_action() or Pick(0))
        if max(map(len, game._state.visits.values())) >= 3:
            repeated.append(0 in game.view().piles)
    assert any(repeated)


def test_a_game_that_neither_side_can_win_stops_at_round_5000():
    contest = Contest(
        partial(seeded_game, Setup(0, 30, "memory"), read_deck(asset("dogs.txt")).pack),
        BOTS,
    )
    (game,) = play_seeds(
        contest, "random", range(1001005, 1001006)
    )  # the player holds 5, 100, 10, 1
    assert (game.turns, game.winner) == (5000, None)


def test_luck_matters_only_when_the_computer_chose_between_different_winners():
    game, mixed = begun(table([BEST] * 2, [BEST] * 2)), (Card("", (5, 1, 1, 1)), Card("", MIDDLING))
    one_sided = (Card("", BEST), Card("", WORST))
    rounds = [
        Round(RIVAL, 0, mixed, PLAYER),
        Round(PLAYER, 0, mixed, PLAYER),
        Round(RIVAL, 0, one_sided, PLAYER),
    ]
    assert list(map(game._rules.luck_mattered, rounds)) == [True, False, False]


def test_a_round_gives_both_values_who_won_and_why():
    assert told(table([BEST, (1, 1, 1, 3)], [WORST, (1, 1, 1, 8)]), Pick(1), Pick(3)) == [
        "You pick Intelligence: your 100 against 1, and higher wins. You take both cards.",
        "You pick Drool: your 3 against 8, and lower wins. You take both cards.",
        "You win the game, with all 4 cards!",
    ]


@pytest.mark.parametrize(
    ("deal", "is_level", "words"),
    [((69, 6), False, "the larger pile wins"), ((436, 8), True, "it counts as a tie")],
)
def test_a_loop_is_told_as_one_and_equal_piles_count_as_a_tie(deal, is_level, words):
    game = begun(DogsGame(Setup(*deal, "sharp"), PACK))
    while not game.is_over:
        game.play(game.forced_action() or Pick(0))
    assert (len(set(game.view().piles)) == 1) == is_level
    assert f"come up three times, so {words}." in game.tell(Ended(game.view().winner)).text
