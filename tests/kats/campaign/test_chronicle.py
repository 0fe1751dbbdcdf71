"""What the recap and the Empress are told of each night."""

import pytest

from kats_and_dogs.kats.campaign.events import NightCleared
from kats_and_dogs.kats.campaign.goals.goal import GoalEnded
from kats_and_dogs.kats.content.ambush import Sprang
from kats_and_dogs.kats.content.arrivals import Escaped
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.kit import GadgetTaken
from kats_and_dogs.kats.engine import events
from tests.support.stage import started

DAWN = NightCleared(0, ("tuna",))


def progress_after(*happening, **options):
    game = started("@kk...k", **options)
    game._carry_out(happening, None)
    return game.view().campaign


def test_the_recap_counts_kats_kept_cans_stolen_and_turns_lost_or_not():
    (night,) = progress_after(
        *(events.Stared(0, outcome) for outcome in ("hit", "missed", "hit")),
        *(events.TurnLost(), events.TurnBegan(2)),
        *(events.Bagged(0), events.Bagged(1), Escaped(0, (1, 0)), DAWN),
    ).nights_so_far
    assert (night.bagged, night.stolen, night.turns) == (1, 2, 3)


@pytest.mark.parametrize(
    ("ending", "is_won"),
    [
        ([GoalEnded(is_won=True), DAWN], True),
        ([GoalEnded(is_won=False), DAWN], False),
        ([events.Ended(won=True)], True),
        ([events.Ended(won=False)], False),
    ],
)
def test_the_recap_says_whether_the_goal_was_reached(ending, is_won):
    assert progress_after(*ending, goal="rescue").nights_so_far[0].is_won == is_won


def test_the_recap_lists_every_gadget_that_he_has_had():
    assert progress_after(GadgetTaken("wool", 1), DAWN).gadgets_had == ("net", "wool")


@pytest.mark.parametrize(
    ("deeds", "smart", "words"),
    [
        ([Called(0)], False, "honest idiot"),
        ([Called(0)] * 3, True, "3 of our finest actors"),
        ([Sprang(0)] * 3 + [Sprang(2)], True, "3 ambushes"),  # the fourth is in the dark
        ([Sprang(0)] * 2, True, "Not one can?"),
    ],
)
def test_the_taunt_is_about_the_calls_that_he_made_and_the_ambushes_that_he_saw(
    deeds, smart, words
):
    assert words in progress_after(*deeds, DAWN, smart=smart).taunt
