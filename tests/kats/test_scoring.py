"""What a game is worth."""

from msgspec.structs import replace

from kats_and_dogs.core.game import Result
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.engine.actions import Move
from tests.support.stage import staged


def test_the_result_and_the_speed_bonus():
    game = staged("@k")
    game.play(Move("east"))
    assert game.result() == Result(True, 100 + 250 + 35, 1, "1 of 1 Kats in Testing")
    slow, lost = replace(game.view(), turn=9), replace(game.view(), won=False, tuna=0, bag=())
    assert (scoring.score_lines(slow)["Speed"], scoring.score(lost)) == (0, 0)
    assert scoring.score_lines(replace(game.view(), won=False))["Speed"] == 0
