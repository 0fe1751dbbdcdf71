import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules.dare import Answer, Dare, RoundScored
from tests.support.stage import BEST, MIDDLING, WORST, begun
from tests.support.tables import dealt

ACCEPT, BACK_DOWN = Answer(True), Answer(False)


def played(mine, theirs, *actions, **choices):
    game = begun(dealt("dare", "Ann Bo", mine, theirs, **choices))
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("mine", "actions", "bones"),
    [
        (BEST, [Pick(0)], (1, 0)),
        (WORST, [Pick(3)], (0, 1)),
        (MIDDLING, [Pick(0)], (0, 0)),
        (BEST, [Dare(0), ACCEPT], (2, 0)),
        (WORST, [Dare(0), ACCEPT], (0, 2)),
        (MIDDLING, [Dare(0), ACCEPT], (0, 0)),
        (WORST, [Dare(0), BACK_DOWN], (1, 0)),
    ],
)
def test_what_a_round_is_worth_and_then_the_choice_passes(mine, actions, bones):
    view = played([mine] * 2, [MIDDLING] * 2, *actions).view()
    assert (view.bones, view.piles, view.chooser) == (bones, (1, 1), 1)


def test_after_a_back_down_each_seat_has_seen_only_its_own_card():
    game = played([WORST] * 2, [BEST] * 2, Dare(0), BACK_DOWN)
    views = game.view_from(0), game.view_from(1), game.shared_view()
    assert [list(view.rounds[0].shown) for view in views] == [[0], [1], []]


def test_a_dare_must_be_answered_and_only_a_dare():
    with pytest.raises(Refused, match="back down"):
        played([BEST] * 2, [BEST] * 2, Dare(0), Pick(0))
    with pytest.raises(Refused, match="from 0 to 3"):
        played([BEST] * 2, [BEST] * 2, ACCEPT)
    with pytest.raises(UserError, match="needs a dare"):
        played([BEST] * 2, [BEST] * 2).retrace(Pick(0), [RoundScored(0, 0, 1, True)])


def test_an_odd_last_round_is_nobodys_choice():
    categories = set()
    for seed in range(20):
        game = played([BEST] * 3, [WORST] * 3, Pick(0), Pick(0), seed=seed)
        assert game.forced_action() == GoOn()
        game.play(GoOn())
        categories.add(game.view().rounds[-1].category)
    assert (categories, game.view().bones) == ({0, 1, 2, 3}, (3, 0))


def test_a_level_game_goes_to_more_accepted_dares_and_then_to_a_toss():
    actions = Pick(0), Pick(0), Pick(0), Dare(0), ACCEPT
    game = played([BEST, BEST, MIDDLING, WORST], [MIDDLING] * 4, *actions)
    assert (game.view().bones, game.result().winner) == ((2, 2), "Bo")
    tosses = [played([BEST] * 2, [BEST] * 2, Pick(0), Pick(0), seed=n) for n in range(400)]
    assert 170 < sum(game.view().winner for game in tosses) < 230


def view_with(values, rounds=()):
    return played([values] * 8, [MIDDLING] * 8).view()._replace(rounds=tuple(rounds))


def how_often(decide, view):
    return sum(decide(view, 1, Dice(seed)) for seed in range(100))


def test_scruff_is_rash_and_duchess_is_honest_and_wary():
    scruff, duchess = STRATEGIES["random"], STRATEGIES["sharp"]
    assert min(how_often(n, view_with(WORST)) for n in (scruff.dares, scruff.accepts)) > 55
    for decide in (duchess.dares, duchess.accepts):
        assert [how_often(decide, view_with((1, n, 1, 9))) for n in (1, 70, 95)] == [0, 0, 100]
