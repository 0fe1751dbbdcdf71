import pytest

from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card
from kats_and_dogs.dogs.engine.state import Ended
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import Dealt, RoundWon
from kats_and_dogs.dogs.rules.dare import Dare, Dared, RoundScored
from kats_and_dogs.dogs.rules.playground import CardChosen, CategoryNamed, PlayCard, RoundTied
from tests.support.stage import BEST, MIDDLING, WORST, begun, table
from tests.support.tables import PACK, dealt, seated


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


def deal(count, values=BEST):
    return Dealt(DOG_CATEGORIES, (Card("Rex", values),) * count)


@pytest.mark.parametrize(
    ("rules", "events", "words"),
    [
        ("classic", [deal(4), deal(4)], "dealt twice"),
        ("classic", [deal(1)], "dealt no cards"),
        ("classic", [deal(31)], "over 30 cards"),
        ("classic", [deal(4, values=(1, 2))], "lacks a value"),
        ("classic", [deal(4), RoundWon(4, 0, (0, 2))], "no such category"),
        ("classic", [deal(4), Ended(0)], "before its first round"),
        ("classic", [deal(2), RoundWon(0, 0, (0, 1))], "yet nobody has won"),
        ("classic", [deal(2), *[RoundWon(0, 0, (0, 1))] * 2], "too few seats have cards for a"),
        ("dare", [deal(4), Dared(4)], "no such category"),
        ("dare", [deal(4), Dared(0), RoundScored(1, 0, 2)], "another category"),
        ("dare", [deal(4), RoundScored(0, 2, 1)], "no card in it"),
        ("dare", [deal(4), RoundScored(0, 0, 1), Dared(0), Ended(0)], "middle of a round"),
        ("playground", [deal(4), CategoryNamed(4)], "no such category"),
        ("playground", [deal(4), CardChosen(2, 0)], "no such seat"),
        ("playground", [deal(4), CardChosen(0, 0), CardChosen(0, 1)], "its card twice"),
    ],
)
def test_a_recording_whose_events_make_no_sense_is_refused(rules, events, words):
    with pytest.raises(UserError, match=words):
        DogsGame(seated(rules, "Ann Bo")).retrace(None, events)


def test_a_recording_cannot_leave_the_choice_with_a_seat_that_is_out():
    with pytest.raises(UserError, match="the chooser has no cards"):
        DogsGame(seated("playground", "A B C")).retrace(None, [deal(5), RoundTied(0, 2)])


@pytest.mark.parametrize(("mine", "tone"), [(BEST, "good"), (WORST, "bad"), (MIDDLING, "hint")])
def test_a_round_is_good_news_if_a_person_wins_it(mine, tone):
    game = begun(dealt("dare", "person sharp", [mine] * 2, [MIDDLING] * 2))
    game.play(Pick(0))
    assert game.tell(game.view().rounds[0]).tone == tone


def test_a_lone_person_keeps_sight_of_their_own_card():
    game, percepts = begun(dealt("dare", "person sharp", [BEST] * 2, [WORST] * 2)), []
    game.play(Dare(0), percepts.append)
    assert (percepts[-1].backed_down, list(percepts[-1].shown)) == (True, [0])
    assert game.shared_view().card.name == "Seat0-1"


def test_only_computers_are_left_once_every_person_is_out():
    game = begun(dealt("playground", "A B sharp random", [WORST] * 2, [WORST], [BEST], [MIDDLING]))
    game._state.cards *= 2
    game._state.piles = [(0, 1), (2,), (3, 8), (4, 9, 5)]
    game.play(PlayCard(0))
    game.play(Pick(0))
    assert (game.view().piles[:2], game.only_computers_are_left) == ((1, 0), False)
    game.play(GoOn())
    assert (game.view().piles[:2], game.only_computers_are_left) == ((0, 0), True)


def test_a_guest_chooses_for_its_seat():
    for category in range(4):
        guests = {0: lambda view, category=category: Pick(category)}
        game = begun(DogsGame(seated("classic", "rex.py person"), PACK, guests))
        game.play(GoOn())
        assert game.view().rounds[0].category == category


@pytest.mark.parametrize("rules", ["classic", "playground"])
def test_a_bot_may_ask_about_dares_and_bones_under_any_rules(rules):
    game = begun(dealt(rules, "person random", [BEST] * 4, [WORST] * 4))
    game.play(Pick(0))
    view, played = game.view(), game.view().rounds[0]
    assert (view.rules, view.bones, view.can_dare, view.hand) == (rules, (0, 0), False, ())
    assert (played.bones, played.dared, played.backed_down, played.by_lot) == (0, *[False] * 3)
