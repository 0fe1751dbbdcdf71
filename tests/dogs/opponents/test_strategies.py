from functools import partial

import pytest

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.cli.simulate import play_seeds
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.bots import BOTS
from kats_and_dogs.dogs.commands import seeded_game
from kats_and_dogs.dogs.engine.cards import Card, Entry, Pack
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES, best_card, from_memory
from kats_and_dogs.dogs.setup import Setup
from tests.support.stage import BEST, MIDDLING, WORST, begun, table
from tests.support.tables import dealt

PLAYER, RIVAL = 0, 1
PACK = Pack(tuple(Entry(f"Dog {number}") for number in range(30)))


def second_choice(opponent, mine, theirs):
    game = begun(table([WORST, mine], [BEST, theirs], opponent=opponent))
    game.play(Pick(0))
    game.play(GoOn())
    return game.view().rounds[1].category


def test_sharp_knows_that_ties_go_against_it():
    # Exercise 5 never loses on value, but wins only 80% for the computer; Intelligence 85 wins 84%.
    assert second_choice("sharp", MIDDLING, (5, 85, 1, 10)) == 1
    assert second_choice("sharp", MIDDLING, (5, 80, 1, 10)) == 0
    assert second_choice("sharp", MIDDLING, (1, 80, 1, 1)) == 3


@pytest.mark.parametrize("opponent", ["sharp", "memory"])
def test_no_opponent_peeks_at_a_hidden_card(opponent):
    assert {
        second_choice(opponent, mine, (3, 70, 5, 5)) for mine in (BEST, WORST, (1, 99, 1, 9))
    } == {1}


@pytest.mark.parametrize("seed", range(20))
def test_memory_knows_exactly_the_cards_that_have_been_shown(seed):
    game, dice = begun(DogsGame(Setup(seed, 8, "memory"), PACK)), Dice(seed, 999)
    while not game.is_over:
        shown = {card for played in game.view().rounds for card in played.cards}
        for seat, top in zip((RIVAL, PLAYER), game._state.top_cards, strict=True):
            assert (top in game.view_from(seat).known_cards(1 - seat)) == (top in shown)
        game.play(dice.pick(game.view().legal_actions()))
        played = game.view().rounds[-1]
        if played.chooser == RIVAL and played.cards[PLAYER] in shown and played.winner == PLAYER:
            assert {game._rules.round_winner(played.cards, n, RIVAL) for n in range(4)} == {PLAYER}


def outcomes(bot, setup, games, pack=PACK):
    return play_seeds(Contest(partial(seeded_game, setup, pack), BOTS), bot, range(games))


def test_memory_is_a_far_harder_opponent_than_sharp():
    wins = {
        rival: sum(game.winner == 0 for game in outcomes("sharp", Setup(0, 30, rival), 80))
        for rival in ("sharp", "memory")
    }
    assert wins["memory"] < 52 < 66 < wins["sharp"]


def test_memory_counts_a_tie_as_a_win_only_from_the_players_seat():
    theirs = Card("", (5, 99, 9, 2))
    view = begun(table([(5, 98, 1, 10)] * 2, [BEST] * 2)).view()
    view = view._replace(piles=(3, 1), rounds=(Round(RIVAL, 0, (view.card, theirs), RIVAL),))
    assert [from_memory(view._replace(wins_ties=ties), Dice(0)) for ties in (True, False)] == [0, 1]


def remembering(mine, theirs, piles):
    """Under playground rules the rival has taken these two cards, and holds so many in all."""
    view = begun(dealt("playground", "A B", [mine] * 4, [BEST] * 4)).view()
    won = Round(0, 0, tuple(Card("", values) for values in theirs), RIVAL)
    return from_memory(view._replace(piles=piles, rounds=(won,)), Dice(0))


def test_memory_must_beat_every_known_card_that_the_rival_could_choose():
    mine, theirs = (3, 90, 9, 10), [(1, 95, 1, 1), (1, 1, 10, 1)]
    assert remembering(mine, theirs, piles=(4, 3)) == 0
    assert remembering(mine, theirs, piles=(4, 4)) == 1  # they lie under two that it has not seen


def test_a_chooser_plays_the_card_with_the_best_single_category():
    game = begun(dealt("playground", "A B", [MIDDLING, (1, 99, 1, 10)], [BEST] * 2))
    assert best_card(game.view()) == 1


@pytest.mark.parametrize(("question", "percent"), [("dares", 70), ("accepts", 90)])
def test_how_often_scruff_dares_and_accepts(question, percent):
    class EchoingDice:
        def chance(self, asked):
            return asked

    assert getattr(STRATEGIES["random"], question)(None, 0, EchoingDice()) == percent
