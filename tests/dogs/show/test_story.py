"""The story at the end of a season says only what happened."""

import pytest

from kats_and_dogs.dogs.show.ring import YOU
from kats_and_dogs.dogs.show.story import best_round, tell_round
from tests.support.seasons import play_until, season


@pytest.mark.parametrize("seed", range(4))
def test_the_best_round_is_one_that_he_won_and_no_trick_is_given_the_credit(seed):
    (game := season(seed)).begin()
    play_until(game)
    view = game.view()
    won = [tell_round(s.ring, v) for s in view.shows for v in s.ring.rounds if v.winner == YOU]
    assert best_round(view).partition(": ")[2] in won
