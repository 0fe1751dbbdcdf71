"""The coach says what the engine bears out, or nothing. `tests.bench.forecasts` checks more."""

import pytest

from kats_and_dogs.dogs.engine.cards import Entry, Pack
from kats_and_dogs.dogs.engine.coach import percent
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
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
