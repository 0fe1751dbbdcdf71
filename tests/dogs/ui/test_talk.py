import pytest

from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.seats import CHARACTERS, GUEST
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.talk import TableTalk, pools
from tests.support.stage import BEST, WORST, begun
from tests.support.tables import PACK, seated

CARDS = Card("", WORST), Card("", BEST)
every_character = pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)


def after(rounds):
    game = DogsGame(seated("classic", "person random"), PACK)
    begun(game)
    return game.view()._replace(rounds=tuple(rounds))


def heard(character, played, times):
    talk = TableTalk({1: character}, seed=1)
    return [talk.after(after([played] * n)).words for n in range(1, times + 1)]


@every_character
@pytest.mark.parametrize(("occasion", "winner"), [("winning", 1), ("losing", 0)])
def test_no_line_comes_twice_until_its_pool_of_twenty_is_used(character, occasion, winner):
    pool = pools()[f"{character.key} {occasion}"]
    words = heard(character, Round(0, 0, CARDS if winner else CARDS[::-1], winner), 2 * len(pool))
    assert len(set(pool)) >= 20
    assert sorted(words[: len(pool)]) == sorted(words[len(pool) :]) == sorted(pool)


@every_character
def test_an_opponent_takes_credit_or_blame_for_its_own_pick(character):
    won, lost = Round(1, 0, CARDS, 1), Round(1, 0, CARDS[::-1], 0)
    assert set(pools()[f"{character.key} choosing_well"]) < set(heard(character, won, 30))
    assert set(pools()[f"{character.key} choosing_badly"]) < set(heard(character, lost, 30))


def test_a_round_has_the_same_words_after_a_jump_or_a_step_back():
    character, played = CHARACTERS["sharp"], Round(0, 0, CARDS, 1)
    talk = TableTalk({1: character}, seed=1)
    backwards = [talk.after(after([played] * n)).words for n in range(30, 0, -1)]
    assert backwards[::-1] == heard(character, played, 30)


def test_everyone_has_short_lines_for_every_occasion():
    occasions = {pool.split()[1] for pool in pools()}
    speakers = [*CHARACTERS.values(), GUEST]
    assert set(pools()) == {f"{who.key} {occasion}" for who in speakers for occasion in occasions}
    assert max(len(line) for lines in pools().values() for line in lines) <= 42
