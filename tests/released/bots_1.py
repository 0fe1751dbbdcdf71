"""Bots written against release 1.0.0, with every name on its bots page. Never edit this file."""

import random

from kats_and_dogs.dogs.bots import Pick
from kats_and_dogs.dogs.bots import View as DogsView
from kats_and_dogs.kats.bots import (
    Choose,
    Kapture,
    Move,
    Use,
    View,
    Wait,
    Wear,
    gadget_actions,
    go_after,
)


class Hunter:
    def __init__(self):
        self.times_taken = {}

    def __call__(self, view: View):
        action = self.choose(view)
        self.times_taken[action] = self.times_taken.get(action, 0) + 1
        return action

    def choose(self, view):
        if view.offers:
            assert view.legal_actions() == [Choose(gift) for gift in view.offers]
            return Choose(gift=random.choice(view.offers))
        x, y = view.hunter
        assert view.ground[y][x] == view.letter((x, y)) != " "
        assert min(view.tuna, view.actions_left, view.turn, view.loose) >= 1
        assert view.night or not (view.charges or view.paws)
        assert all(len(square) == 2 for square in view.paws)
        for kat in view.kats + view.last_seen:
            assert all(isinstance(words, str) for words in (kat.name, kat.breed, kat.mood))
            assert all(isinstance(habit, str) for habit in kat.habits)
            assert kat.distance == max(abs(kat.at[0] - x), abs(kat.at[1] - y))
            assert 0 <= kat.kapture_percent <= 100
        if view.kats and (uses := gadget_actions(view)):
            assert view.charges[uses[0].gadget] > 0
            return Use(uses[0].gadget, uses[0].at)
        if view.wearing != "glasses":
            return Wear(defence="glasses")
        if view.kats and view.kats[0].distance == 1:
            return Kapture(view.direction_to(view.kats[0].at))
        if view.kats and view.kats[0].habits[-1:] == ("came closer",) and random.random() < 0.5:
            return Wait()
        if random.random() < 0.1 and Move("north") in view.legal_actions():
            return Move(direction="north")
        return go_after(view)


def card_player(view: DogsView):
    mine, theirs = view.piles
    assert min(mine, theirs) >= 1
    assert isinstance(view.card.name, str)
    assert len(view.card.values) == len(view.categories)
    assert [category.name for category in view.categories if category.lower_wins] == ["Drool"]
    assert view.legal_actions() == [Pick(number) for number in range(4)]
    for played in view.rounds[-1:]:
        own, other = played.cards
        assert own.name != other.name
        assert (played.chooser in (0, 1), played.winner) == (True, 0)
        if random.random() < 0.2:
            return Pick(category=played.category)
    chances = view.chances()
    return Pick(chances.index(max(chances)))
