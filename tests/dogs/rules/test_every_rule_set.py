"""What holds under every set of rules: no card is lost, every game ends, and nothing leaks."""

from hypothesis import given, settings
from hypothesis import strategies as st

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import Category, Entry, Pack
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import MOST_ROUNDS
from tests.support.stage import begun
from tests.support.tables import PACK, allowed, any_action, named_in, seated

COINS = tuple(Category(name, name == "Low", (0, 1)) for name in ("High", "Low"))
FULL_OF_TIES = Pack(tuple(Entry(entry.name, (None, None)) for entry in PACK.entries), COINS)


@st.composite
def games(draw):
    rules = draw(st.sampled_from(["classic", "dare", "playground", "playground"]))
    count = draw(st.integers(2, 6)) if rules == "playground" else 2
    sitters = st.sampled_from(["person", "person", "random", "sharp", "memory"])
    seats = " ".join(draw(sitters) for _ in range(count))
    rounds = draw(st.sampled_from([0, 0, 1, 9])) if rules == "playground" else 0
    sizes = [size for size in RULE_SETS[rules].pack_sizes(count) if size <= 20]
    seed, cards = draw(st.integers(0, 10**5)), draw(st.sampled_from(sizes))
    setup = seated(rules, seats, seed, cards, rounds=rounds).checked()
    return DogsGame(setup, draw(st.sampled_from([PACK, FULL_OF_TIES])))


@settings(max_examples=150)
@given(games())
def test_no_card_is_lost_the_game_ends_and_its_events_rebuild_it(game):
    echo, state, dice = DogsGame(game.setup), game._state, Dice(game.setup.seed, 999)
    echo.retrace(None, game.begin())
    while not game.is_over:
        action = any_action(game, dice)
        echo.retrace(action, game.play(action))
        everywhere = [state.cards[n] for n in (*sum(state.piles, ()), *state.middle)]
        if not game.view().winner_takes_cards:
            everywhere += [card for played in state.rounds for card in played.cards]
        assert sorted(everywhere) == sorted(state.cards)
        assert game.turn <= (game.setup.rounds or MOST_ROUNDS)
    view = game.view()
    assert (echo.view(), echo.result()) == (view, game.result())
    assert view.scores[view.winner] == max(view.scores)
    if view.rules == "dare":
        choosers = [played.chooser for played in view.rounds if not played.by_lot]
        assert choosers == [0, 1] * (game.setup.cards // 4)


@settings(max_examples=60)
@given(games())
def test_no_view_holds_a_hidden_card_and_memory_knows_just_what_was_shown(game):
    dice, people = Dice(game.setup.seed, 999), game.players.people
    onlooker = game.players.first_person if len(people) < 2 else None
    begun(game)
    while not game.is_over and game.turn < 25:
        for seat, pile in enumerate(game.revealed_piles()):
            assert named_in(game.view_from(seat)) <= allowed(game, seat)
            if game.setup.rules != "dare" and not game.view().is_mid_round:
                known = [card.name for card in game.view().known_cards(seat)]
                assert known == [name for name in reversed(pile) if name in allowed(game, None)]
        percepts = []
        game.play(any_action(game, dice), percepts.append)
        assert named_in([percepts, game.shared_view()]) <= allowed(game, onlooker)
