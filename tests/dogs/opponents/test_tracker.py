from functools import partial
from hashlib import sha256

import pytest

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.cli.simulate import play_seeds
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.commands import seeded_game
from kats_and_dogs.dogs.engine.cards import Card, Category
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.opponents import tracker
from kats_and_dogs.dogs.opponents.tracker import odds
from tests.bench.dare_habits import ALWAYS, HABITS, NEVER, name
from tests.support.stage import MIDDLING, begun
from tests.support.tables import PACK, any_action, dealt, seated


def played(mine, theirs, *actions, **choices):
    game = begun(dealt("dare", "Ann Bo", mine, theirs, **choices))
    for action in actions:
        game.play(action)
    return game


def view_with(values, rounds=()):
    return played([values] * 8, [MIDDLING] * 8).view()._replace(rounds=tuple(rounds))


def how_often(decide, view):
    return sum(decide(view, 1, Dice(seed)) for seed in range(100))


def test_old_tracker_bluffs_those_who_back_down_and_not_those_who_accept():
    poor = Card("", (1, 20, 1, 9))
    backed_down = Round(0, 1, (poor, None), 0, dared=True, backed_down=True)
    accepted = Round(0, 1, (poor, poor), None, dared=True)
    views = [view_with(poor.values, [past] * 3) for past in (backed_down, accepted)]
    assert [how_often(tracker.dares, view) for view in views] == [100, 0]


def test_old_tracker_accepts_more_from_those_who_have_bluffed():
    poor = Card("", (1, 55, 1, 9))
    pasts = [Round(1, 1, (poor, poor), None, dared=dared) for dared in (True, False)]
    views = [view_with((1, 78, 1, 9), [past] * 3) for past in pasts]
    assert [how_often(tracker.accepts, view) for view in views] == [100, 0]


def test_best_odds_with_no_dares_loses_to_old_tracker():
    game = partial(seeded_game, seated("dare", "person memory", cards=24), PACK)
    assert (
        sum(
            end.winner == 0
            for end in play_seeds(Contest(game, HABITS), name(NEVER, ALWAYS), range(200))
        )
        < 50
    )


def test_the_odds_against_any_card():
    assert odds(view_with((4, 1, 1, 2)), 0, lambda _: 1) == pytest.approx((0.6, 0.2, 0.2))
    assert odds(view_with((4, 1, 1, 2)), 3, lambda _: 1) == pytest.approx((0.8, 0.1, 0.1))


def test_in_a_pack_of_fixed_values_a_card_cannot_tie_with_itself():
    speed = Category("Speed", False, (1, 2, 2, 3, 4), is_from_pack=True)
    view = view_with(MIDDLING)._replace(categories=(speed,), card=Card("", (2,)))
    assert odds(view, 0, lambda _: 1) == (0.25, 0.25, 0.5)
    assert odds(view._replace(card=Card("", (4,))), 0, lambda _: 1) == (1, 0, 0)
    assert odds(view, 0, lambda _: 0) == (0, 1, 0)


def test_old_tracker_takes_more_risks_when_he_is_behind():
    def accepted(bones):
        views = [view_with((1, n, 1, 9))._replace(bones=bones) for n in range(50, 100, 5)]
        return sum(tracker.accepts(view, 1, Dice(0)) for view in views)

    assert accepted((0, 4)) > accepted((4, 0))


def test_his_tuning_changes_only_on_purpose():
    """docs/figures.md gives his win rates. Measure them again whenever this digest changes."""
    choices = []
    for seed in range(40):
        seats = "memory person" if seed % 2 else "person memory"
        game = begun(DogsGame(seated("dare", seats, seed, cards=24), PACK))
        dice = Dice(seed, 999)
        while not game.is_over:
            game.play(any_action(game, dice))
        choices += [(played.dared, played.backed_down) for played in game.view().rounds]
    assert sha256(repr(choices).encode()).hexdigest()[:12] == "7a0d499d8dfb"
