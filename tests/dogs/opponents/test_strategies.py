from functools import partial

import pytest

from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.cli.simulate import play_seeds
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.bots import BOTS
from kats_and_dogs.dogs.commands import seeded_game
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry, Pack
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.opponents.strategies import from_memory
from kats_and_dogs.dogs.setup import Setup
from tests.support.stage import BEST, MIDDLING, WORST, begun, table

PLAYER, RIVAL = 0, 1
PACK = Pack(tuple(Entry(f"Dog {number}") for number in range(30)))
# Every category ranks these cards alike, so no choice matters: it is the card game War.
WAR = (Category("A", False, (1, 2, 3, 4, 5, 6)), Category("B", False, (1, 2, 3, 4, 5, 6)))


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
        rival: sum(game.winner == 0 for game in outcomes("sharp", Setup(0, 30, rival), 200))
        for rival in ("sharp", "memory")
    }
    assert wins["memory"] < 125 < 170 < wins["sharp"]


@pytest.mark.parametrize("opponent", ["random", "sharp", "memory"])
def test_every_game_ends_even_when_no_choice_matters(opponent):
    war = Pack(tuple(Entry(f"Card {n}", (n, n)) for n in range(1, 11)), WAR)
    ends = {game.cause_of_loss for game in outcomes("sharp", Setup(0, 10, opponent), 100, war)}
    assert ends == {"", "out of cards", "the smaller pile in a loop"}


def test_a_loop_ends_at_the_third_time_and_goes_to_the_larger_pile():
    loops = 0
    for seed in range(3000):
        game = begun(DogsGame(Setup(seed, 4, "sharp"), PACK))
        positions = [game._state.position]
        while not game.is_over:
            game.play(game.forced_action() or Pick(0))
            positions.append(game._state.position)
        assert max(map(positions[:-1].count, positions)) <= 2
        if all(piles := game.view().piles):
            loops += 1
            assert positions.count(positions[-1]) == 3
            assert game.view().winner == (PLAYER if piles[PLAYER] >= piles[RIVAL] else RIVAL)
    assert loops


def test_against_a_random_opponent_a_repeated_position_does_not_end_the_game():
    repeated = []
    for seed in range(6000):
        game = begun(DogsGame(Setup(seed, 4), PACK))
        while not game.is_over:
            game.play(game.forced_action() or Pick(0))
        if max(map(len, game._state.visits.values())) >= 3:
            repeated.append(0 in game.view().piles)
    assert any(repeated)


def test_odds_in_a_pack_come_from_the_other_cards_in_the_column():
    speed = Category("Speed", False, (7, 14, 14, 42), is_from_pack=True)
    assert [speed.chance(value, wins_ties=True) for value in (7, 14, 42)] == [0, 2 / 3, 1]
    assert speed.chance(14, wins_ties=False) == 1 / 3
    assert speed._replace(lower_wins=True).chance(7, wins_ties=False) == 1
    assert [speed.bar_length(value) for value in (7, 14, 42)] == [0.25, 0.75, 1]


def test_a_game_that_neither_side_can_win_stops_at_round_5000():
    contest = Contest(
        partial(seeded_game, Setup(0, 30, "memory"), read_deck(asset("dogs.txt")).pack),
        BOTS,
    )
    (game,) = play_seeds(
        contest, "random", range(1001005, 1001006)
    )  # the player holds 5, 100, 10, 1
    assert (game.turns, game.winner) == (5000, None)


def test_luck_matters_only_when_the_computer_chose_between_different_winners():
    game, mixed = begun(table([BEST] * 2, [BEST] * 2)), (Card("", (5, 1, 1, 1)), Card("", MIDDLING))
    one_sided = (Card("", BEST), Card("", WORST))
    rounds = [
        Round(RIVAL, 0, mixed, PLAYER),
        Round(PLAYER, 0, mixed, PLAYER),
        Round(RIVAL, 0, one_sided, PLAYER),
    ]
    assert list(map(game._rules.luck_mattered, rounds)) == [True, False, False]


def test_memory_counts_a_tie_as_a_win_only_from_the_players_seat():
    theirs = Card("", (5, 99, 9, 2))
    view = begun(table([(5, 98, 1, 10)] * 2, [BEST] * 2)).view()
    view = view._replace(piles=(3, 1), rounds=(Round(RIVAL, 0, (view.card, theirs), RIVAL),))
    assert [from_memory(view._replace(wins_ties=ties), Dice(0)) for ties in (True, False)] == [0, 1]
