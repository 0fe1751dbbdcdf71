from functools import partial

import pytest

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.cli.simulate import play_seeds
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.dogs.commands import seeded_game
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.opponents import tracker
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.opponents.tracker import odds
from kats_and_dogs.dogs.rules.dare import Answer, Dare, RoundScored
from tests.bench.dare_habits import ALWAYS, HABITS, NEVER, name
from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST, begun
from tests.support.tables import PACK, dealt, said, seated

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


def against_duchess(mine, theirs, animation="off"):
    return dogs_rig(dealt("dare", "person sharp", [mine] * 4, [theirs] * 4), animation)


def test_a_dare_has_its_suspense_before_the_card_turns():
    frames = against_duchess(WORST, BEST, "normal").press("2", "y").wait(6)
    moments = ["DOUBLE DOG DARE!", "Will Duchess accept?", "Duchess accepts!", "Seat1-0", "2 bones"]
    firsts = [next(n for n, frame in enumerate(frames) if words in frame) for words in moments]
    assert firsts == sorted(set(firsts))
    assert all("0 Duchess" in frame for frame in frames[: firsts[-1]])


def test_the_pause_before_an_answer_gives_nothing_away():
    accepts, backs_down = (
        against_duchess(MIDDLING, theirs, "normal").press("2", "y").wait(2)
        for theirs in (BEST, WORST)
    )
    assert accepts == backs_down


def test_the_category_can_be_changed_before_the_dare_and_the_coach_explains_both_sides():
    rig = against_duchess((4, 91, 1, 9), BEST).press("tab", "1", "2")
    assert "Intelligence it is. Will you dare Duchess?" in rig.text
    assert "Your chance is 90%, or" in rig.text
    assert "You dare on Intelligence: your 91 against 100" in said(rig.click("Dare: 2"))
    assert "Duchess dares you on Intelligence." in rig.press("enter").text
    assert "Your chance is" in rig.text
    assert "and you back down. Duchess wins 1 bone." in said(rig.press("n"))


def test_the_key_that_cuts_a_dare_short_does_not_answer_it():
    rig = against_duchess(WORST, BEST, "normal").press("1", "n", "enter", "enter")
    assert "Will you accept?" in rig.text


def test_a_game_in_which_no_card_was_shown_has_no_top_dog():
    rig = dogs_rig(dealt("dare", "Ann Bo", [BEST] * 2, [BEST] * 2))
    rig.press(*["r", "1", "y", "r", "n", "enter"] * 2)
    assert ("No card beat another" in said(rig), "toss" in said(rig)) == (True, True)
