from collections import Counter

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.engine.view import Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.ending import DogsEnding
from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST, begun
from tests.support.tables import PACK, any_action, any_key, dealt, said, seated, told

SEATS = ["Wolfgang-Max", "Zoe", "memory", "random", "sharp", "Di"]


def family(count, seed=0, cards=None):
    return DogsGame(seated("family", " ".join(SEATS[:count]), seed, cards or 3 * count), PACK)


@pytest.mark.parametrize(("count", "rounds"), [(2, 24), (3, 24), (4, 24), (5, 25), (6, 24)])
@pytest.mark.parametrize("each", [2, 5])
def test_everyone_plays_every_round_and_picks_equally_often(count, rounds, each):
    game, dice = family(count, cards=each * count), Dice(1)
    echo = DogsGame(game.setup)
    echo.retrace(None, game.begin())
    while not game.is_over:
        action = any_action(game, dice)
        echo.retrace(action, game.play(action))
    view = game.view()
    assert Counter(r.chooser for r in view.rounds) == dict.fromkeys(range(count), rounds // count)
    assert all(len(set(played.shown.values())) == count for played in view.rounds)
    assert view.scores[view.winner] == max(view.scores)
    assert echo.view() == view


def test_the_bone_of_a_tie_goes_to_the_next_winner():
    game = dealt("family", "Ann Bo Cy", [BEST, WORST], [BEST, MIDDLING], [WORST, BEST])
    tie, win = told(game, Pick(1), Pick(1))
    assert tie.endswith("2 cards have 100, a tie. The bone waits for the next winner.")
    assert win == "Bo picks Intelligence: 50, but 100 is the highest. Cy wins 2 bones."


def test_after_a_second_deal_the_coach_knows_which_cards_are_in_play():
    values = [(1, intelligence, 1, 1) for intelligence in (10, 20, 30, 40)]
    game = begun(dealt("family", "Ann Bo", values[:2], values[2:]))
    game.play(Pick(1))
    game.play(Pick(1))
    view = game.view()
    worse = view.card.values[1] // 10 - 1
    assert game.coach(view).chances()[1] == pytest.approx(worse / 3)


def test_the_piles_must_be_equal():
    with pytest.raises(UserError, match="Choose a multiple of 4 from 4 to 28"):
        family(4, cards=10).setup.checked()


@pytest.mark.parametrize(("count", "size"), [(2, (60, 20)), (4, (80, 24)), (6, (60, 20))])
def test_on_the_screen_nobody_looks_away_and_it_ends_with_the_standings(count, size):
    game, dice = family(count), Dice(2)
    rig = dogs_rig(game).resize(*size)
    assert "The best card wins" in rig.text
    while not isinstance(rig.screen, DogsEnding):
        assert "look away" not in rig.text
        rig.press(any_key(rig.screen.scene, dice))
    if count > 2:
        assert f"1. {game.players.names[game.view().winner]}" in said(rig)
        assert all(f". {name}" in said(rig) for name in game.players.names)


def test_plain_mode_ends_with_the_standings(talk):
    said = talk(dogs, "play --rules family --seats Ann,Bo,Cy --seed 1", *"1" * 24)
    assert all(f". {name}: " in said.partition("wins the game")[2] for name in ("Ann", "Bo", "Cy"))


def test_a_game_resumes_after_a_second_deal_and_bots_can_play_it(talk):
    talk(dogs, "play --rules family --seats Ann,Bo,Cy --cards 6 --seed 1", *"111")
    assert "Round 4 of 24" in talk(dogs, "resume", "coach")
    assert "Wins" in talk(dogs, "simulate --rules family --seats you,sharp,memory --games 5")
