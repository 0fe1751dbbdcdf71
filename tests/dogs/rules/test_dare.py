import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules.dare import Answer, Dare, RoundScored
from tests.support.stage import BEST, MIDDLING, WORST, begun
from tests.support.tables import dealt, told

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


def test_each_kind_of_round_is_told():
    game = dealt("dare", "Ann Bo", [BEST, BEST, BEST, MIDDLING, BEST], [MIDDLING] * 5)
    actions = Pick(0), Dare(1), ACCEPT, Dare(2), BACK_DOWN, Pick(0), GoOn()
    *rounds, last, end = told(game, *actions)
    assert rounds == [
        "Ann picks Exercise: 5 against 3, and higher wins. Ann wins 1 bone.",
        "Bo dares on Intelligence: 50 against 100, and higher wins. Ann wins 2 bones.",
        "Ann dares on Friendliness, and Bo backs down. Ann wins 1 bone.",
        "Bo picks Exercise: 3 each, a tie. Nobody gets a bone.",
    ]
    assert last.startswith("The dice pick ")
    assert end == "Ann wins the game, by 5 bones to 0!"
    assert [(r.bones, r.tied) for r in game.view().rounds[2:4]] == [(1, False), (0, True)]
    assert game.result().summary == "took 4 of 5 rounds, and 5 of 5 bones"


def test_a_level_game_says_how_it_was_decided():
    game = dealt("dare", "Ann Bo", [BEST, BEST, MIDDLING, WORST], [MIDDLING] * 4)
    assert told(game, Pick(0), Pick(0), Pick(0), Dare(0), ACCEPT)[-1] == (
        "Level at 2 bones each. Bo wins the game, for winning more accepted dares!"
    )
    assert game.cause_of_loss() == "the decider"
    assert played([WORST] * 2, [BEST] * 2, Pick(0), Pick(0)).cause_of_loss() == "fewer bones"


def test_the_view_shows_a_dare_that_awaits_its_answer():
    before, dared = (played([BEST] * 2, [BEST] * 2, *actions).view() for actions in ([], [Dare(3)]))
    assert (before.is_dared, before.announcement) == (False, "")
    assert (dared.is_dared, dared.announcement) == (True, "Ann dares on Drool")
    assert dared.legal_actions() == [ACCEPT, BACK_DOWN]


def test_the_questions_count_how_the_other_seat_has_behaved():
    game = played([BEST] * 8, [BEST] * 8)
    assert game.decision(0).advice == (
        "Your chance is 80%.",
        "If they back down, even a bluff wins 1.",
    )
    for action in (Dare(0), BACK_DOWN, Dare(0), ACCEPT, Pick(0), Dare(0), ACCEPT):
        game.play(action)
    assert game.decision(0).advice[-1] == "Backed down: 1 of 1."
    game.play(Dare(0))
    assert game.decision(None).advice[-1] == "Has dared: 1 of 2."
    replies = {reply.command: reply.action for reply in game.decision(None).replies}
    assert replies == {"yes": ACCEPT, "no": BACK_DOWN}
    assert len(played([BEST] * 2, [BEST] * 2, Dare(0)).decision(None).advice) == 2


def test_a_recording_that_lacks_its_packs_values_gives_advice_without_odds():
    game = played([BEST] * 2, [BEST] * 2)
    game._state.pack_values = None
    assert game.decision(0).advice == ("If they back down, even a bluff wins 1.",)
