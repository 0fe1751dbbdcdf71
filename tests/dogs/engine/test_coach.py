"""The coach says what the engine bears out, or nothing. `tests.bench.forecasts` checks more."""

from itertools import permutations

import pytest

from kats_and_dogs.dogs.engine.cards import Card, Category, Entry, Pack
from kats_and_dogs.dogs.engine.coach import Coach, percent
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules.dare import Dare, chance_against_dare, chance_if_accepted
from tests.support.coaching import audit, surprise
from tests.support.saves import app_for
from tests.support.stage import BEST, MIDDLING, RELEASED, WORST, begun
from tests.support.tables import PACK, dealt, seated

FIXED = Pack(tuple(Entry(f"Dog {n}", (1 + n % 5, 80 + n, 1 + n % 3, 1 + n % 7)) for n in range(16)))


def coach(game):
    return game.coach(game.view())


def test_a_rival_who_picks_from_three_cards_is_three_cards_to_beat():
    piles = [(3, 81, 5, 5)] * 4, [WORST] * 3
    game = begun(dealt("playground", "person sharp", *piles))
    assert coach(game).chances()[1] == pytest.approx(0.8**3)
    game = begun(dealt("playground", "person random", *piles))
    assert coach(game).chances()[1] == pytest.approx(0.8)


def test_there_are_no_odds_on_which_card_a_person_will_pick():
    assert coach(begun(dealt("playground", "Ann Bo", [BEST] * 4, [WORST] * 3))).chances() is None


def test_a_card_that_has_been_seen_is_a_certainty():
    mine = [(1, 1, 1, 3), BEST, (2, 60, 5, 6)]
    game = begun(dealt("classic", "person sharp", mine, [MIDDLING, WORST]))
    for action in (Pick(0), GoOn()):
        game.play(action)
    assert coach(game).chances() == [1, 1, 1, 0]  # against the first card that he lost


def test_duchess_dares_only_with_a_card_that_a_middling_one_cannot_beat():
    game = begun(dealt("dare", "sharp person", [(1, 95, 1, 9)] * 2, [(3, 80, 5, 5)] * 2))
    game.play(GoOn())
    assert chance_against_dare(coach(game), 1) == 0


@pytest.mark.parametrize("seats", ["person memory", "Ann Bo"])
def test_there_are_no_odds_on_somebody_who_may_be_bluffing(seats):
    game = begun(dealt("dare", seats, [MIDDLING] * 2, [MIDDLING] * 2))
    assert chance_if_accepted(coach(game), 1) is None
    if seats == "Ann Bo":
        game.play(Dare(1))
        assert chance_against_dare(coach(game), 1) is None


def test_dogs_with_values_of_their_own_are_judged_against_each_other():
    game = begun(DogsGame(seated("classic", "person random", cards=4), FIXED))
    assert coach(game).chances()[1] == pytest.approx((game.view().card.values[1] - 80) / 15)


def test_an_old_save_that_does_not_hold_its_packs_values_gets_no_odds():
    saves = app_for("dogs").saves
    bundled, planets = (
        saves.rewound(saves.read(RELEASED / f"dogs-1-{name}unfinished.jsonl"), 1).game
        for name in ("", "planets-")
    )
    assert (len(coach(bundled).chances()), coach(planets).chances()) == (4, None)


def test_only_a_certainty_is_shown_as_one():
    assert list(map(percent, (0, 0.001, 0.999, 1))) == ["0%", "1%", "99%", "100%"]


@pytest.mark.parametrize("pack", [PACK, FIXED], ids=["rolled", "fixed"])
@pytest.mark.parametrize(
    ("rules", "seats"),
    [("classic", "person memory"), ("dare", "person sharp"), ("playground", "person sharp random")],
)
def test_whole_games_bear_the_odds_out(rules, seats, pack):
    found = audit(rules, seats, pack, range(8))
    assert found
    assert max(map(surprise, found.values())) < 4


# Eight cards of a pack with two categories: card n is worth n in Up, and 7 - n in Down.
UP, DOWN = (Category(name, False, tuple(range(8)), is_from_pack=True) for name in ("Up", "Down"))
CARDS = [Card(str(n), (n, 7 - n)) for n in range(8)]
VALUES = tuple(card.values for card in CARDS)


def holding(number, piles, *rounds, pack_values=VALUES):
    """The coach of seat 0 under playground rules, where every other seat is Duchess."""
    view = begun(dealt("playground", "A B", [BEST] * 4, [BEST] * 4)).view()
    view = view._replace(categories=(UP, DOWN), card=CARDS[number], piles=piles, rounds=rounds)
    duchesses = dict.fromkeys(range(1, len(piles)), STRATEGIES["sharp"])
    return Coach(view._replace(pack_values=pack_values), duchesses)


def test_two_rivals_cannot_both_hold_the_same_card():
    assert holding(3, (4, 4, 4)).chances() == pytest.approx([3 / 7 * 2 / 6, 4 / 7 * 3 / 6])


@pytest.mark.parametrize("mine", [0, 1, 3, 4, 6])
def test_rivals_that_may_hold_different_cards_are_counted_over_every_possible_deal(mine):
    played = Round(0, 0, (CARDS[7], CARDS[5], CARDS[2]), 0)  # each kept back a lower card
    pairs = permutations({0, 1, 3, 4, 6} - {mine}, 2)
    deals = [(first, second) for first, second in pairs if first < 5 and second < 2]
    wins = sum(mine > max(deal) for deal in deals)
    assert holding(mine, (5, 1, 1), played).chances()[0] == pytest.approx(wins / len(deals))


def test_a_card_that_an_opponent_kept_back_is_no_better_than_the_one_it_played():
    lost_in_up = Round(0, 0, (CARDS[7], CARDS[4]), 0)
    assert holding(2, (5, 1), lost_in_up).chances()[0] == pytest.approx(2 / 3)  # it has 0, 1 or 3
    assert holding(5, (5, 2), lost_in_up).chances()[0] == 1
    # With four cards it had to play its top one, so the others may be anything.
    assert holding(5, (5, 3), lost_in_up).chances()[0] == pytest.approx(4 / 5 * 3 / 4 * 2 / 3)


def test_a_chooser_kept_back_no_card_that_is_better_in_any_category():
    chose_and_lost = Round(1, 0, (CARDS[7], CARDS[5]), 0)
    assert holding(3, (5, 1), chose_and_lost).chances()[0] == pytest.approx(1 / 2)  # it has 2 or 4


def test_the_cards_that_a_rival_has_won_since_are_allowed_for():
    won = Round(0, 0, (CARDS[0], CARDS[3]), 1)
    assert holding(4, (3, 4), won).chances()[0] == 1  # it chose among three, so it has 1 or 2
    assert holding(4, (3, 5), won).chances()[0] == pytest.approx(2 / 5)  # it had four


def test_a_card_with_a_rolled_value_counts_once_among_fixed_ones():
    pack_values = ((3, 4), (7, None), (0, 0), (0, 0))
    assert holding(3, (4, 4), pack_values=pack_values).chances() == pytest.approx(
        [2 / 3, (2 + 4 / 8) / 3], abs=0.02
    )


def test_there_are_no_odds_when_the_pick_is_somebody_elses():
    game = begun(dealt("playground", "Ann Bo random", [BEST] * 2, [BEST] * 2, [BEST] * 2))
    assert game.coach(game.view_from(1)).chances() is None
    game = begun(dealt("playground", "random Ann", [BEST] * 2, [BEST] * 2))
    game.play(GoOn())
    assert (game.view().asked, coach(game).chances()) == ("card", None)


def test_a_rival_with_two_cards_may_play_either():
    assert holding(3, (4, 2)).chances()[0] == pytest.approx(3 / 7 * 2 / 6)


def test_seeing_one_of_two_cards_that_are_alike_leaves_the_other():
    pack_values = (CARDS[3].values, CARDS[3].values, CARDS[0].values)
    assert holding(3, (4, 4), pack_values=pack_values).chances()[0] == 1 / 2


def test_a_seen_card_is_taken_for_the_row_that_fits_it_exactly():
    pack_values = ((3, None), (3, 4), (0, 0))
    chances = holding(3, (4, 4), pack_values=pack_values).chances()
    assert chances[1] == pytest.approx((1 + 4 / 8) / 2, abs=0.03)


def test_cards_won_from_the_middle_are_allowed_for():
    tied = Round(0, 0, (CARDS[7], CARDS[7]._replace(name="twin")), None)
    won = Round(0, 0, (CARDS[0], CARDS[3]), 1, from_middle=2)
    assert holding(4, (3, 5), tied, won).chances()[0] == 1  # it chose both, so it has 1 or 2
