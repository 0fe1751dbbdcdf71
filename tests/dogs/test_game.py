import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from tests.support.stage import BEST, WORST, begun, table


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
