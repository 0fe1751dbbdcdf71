"""What can happen. Each event carries out what it says, and decides nothing.

Recordings store these by name and in field order: see docs/recordings.md before changing one.
"""

from itertools import pairwise

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS, Card, Category, PackValues
from kats_and_dogs.dogs.engine.state import Round, Seat, State
from kats_and_dogs.dogs.setup import MAX_CARDS


class Dealt(Record, frozen=True):
    """The cards are each seat's pile in turn, top first. The first seats get any left over."""

    categories: tuple[Category, ...]
    cards: tuple[Card, ...]
    pack_values: PackValues | None = ()  # None if they are not known

    def check(self, state: State) -> None:
        require(not state.cards, "the cards are dealt twice")
        require(len(self.cards) >= len(state.piles), "a seat is dealt no cards")
        require(len(self.cards) <= MAX_CARDS, f"a pack cannot have over {MAX_CARDS} cards")
        count = len(self.categories)
        require(count in CATEGORY_COUNTS, f"a pack cannot have {count} categories")
        require(all(len(card.values) == count for card in self.cards), "a card lacks a value")
        require(all(len(row) == count for row in self.pack_values or ()), "a card lacks a value")
        for name, _, spread, *_ in self.categories:
            require(bool(name.strip()), "a category has no name")
            require(bool(spread) and list(spread) == sorted(spread), "a spread is out of order")

    def apply(self, state: State) -> None:
        state.categories, state.pack_values = self.categories, self.pack_values
        state.cards = self.cards
        share, left_over = divmod(len(self.cards), len(state.piles))
        starts = [seat * share + min(seat, left_over) for seat in range(len(state.piles) + 1)]
        state.piles = [tuple(range(start, end)) for start, end in pairwise(starts)]
        state.note_position()


def _check_category(category: int, state: State) -> None:
    require(category < len(state.categories), "there is no such category")
    require(state.named in (None, category), "another category has been named")
    require(len(state.in_play) > 1, "too few seats have cards for a round")


class CardChosen(Record, frozen=True):
    """That card comes to the top of its pile, and the others keep their order."""

    seat: Seat
    place: Count

    def check(self, state: State) -> None:
        require(self.seat < len(state.piles), "there is no such seat")
        require(self.place < len(state.piles[self.seat]), "there is no such card")
        require(self.seat not in state.ready, "a seat chooses its card twice")

    def apply(self, state: State) -> None:
        pile = list(state.piles[self.seat])
        chosen = pile.pop(self.place)
        state.piles[self.seat] = (chosen, *pile)
        state.ready += (self.seat,)


class CategoryNamed(Record, frozen=True):
    """The others may now choose their cards."""

    category: Count

    def check(self, state: State) -> None:
        _check_category(self.category, state)

    def apply(self, state: State) -> None:
        state.named = self.category


class Dared(CategoryNamed, frozen=True):
    """The other seat must now answer."""


class RoundWon(Record, frozen=True):
    category: Count
    winner: Seat
    under: tuple[Count, ...]  # the top cards and the middle, in the order they go under the pile

    def check(self, state: State) -> None:
        _check_category(self.category, state)
        require(self.winner in state.in_play, "the winner of the round has no card in it")
        on_the_table = sorted(state.tops + state.middle)
        require(sorted(self.under) == on_the_table, "those are not the top cards")

    def round(self, state: State) -> Round:
        return Round(state.chooser, self.category, state.top_cards, self.winner, len(state.middle))

    def apply(self, state: State) -> None:
        state.close_round(self.round(state), self.winner)
        state.piles[self.winner] += self.under
        state.middle = ()
        state.note_position()


class RoundTied(Record, frozen=True):
    """The top cards go to the middle."""

    category: Count
    next_chooser: Seat

    def check(self, state: State) -> None:
        _check_category(self.category, state)
        require(self.next_chooser < len(state.piles), "there is no such seat")

    def round(self, state: State) -> Round:
        return Round(state.chooser, self.category, state.top_cards, None, len(state.middle))

    def apply(self, state: State) -> None:
        played = self.round(state)
        state.middle += state.tops
        state.close_round(played, self.next_chooser)
        state.note_position()


class RoundScored(Record, frozen=True):
    """The top cards leave the game, and the choice passes to the other seat."""

    category: Count
    winner: Seat | None
    bones: Count
    backed_down: bool = False
    by_lot: bool = False

    def check(self, state: State) -> None:
        _check_category(self.category, state)
        require(self.winner in (None, *state.in_play), "the winner of the round has no card in it")
        if self.backed_down:
            is_darers = state.named is not None and self.winner == state.chooser
            require(is_darers, "a back-down needs a dare, and the darer wins it")

    def round(self, state: State) -> Round:
        return Round(
            state.chooser,
            self.category,
            state.top_cards,
            self.winner,
            bones=self.bones,
            dared=state.named is not None,
            backed_down=self.backed_down,
            by_lot=self.by_lot,
        )

    def apply(self, state: State) -> None:
        state.spent += state.tops
        state.close_round(self.round(state), 1 - state.chooser)
        if self.winner is not None:
            state.bones[self.winner] += self.bones


class Ended(Record, frozen=True):
    winner: Seat

    def check(self, state: State) -> None:
        require(self.winner < len(state.piles), "there is no such seat")
        require(bool(state.rounds), "the game ends before its first round")
        require(state.named is None and not state.ready, "the game ends in the middle of a round")

    def apply(self, state: State) -> None:
        state.winner = self.winner


Event = Dealt | CardChosen | CategoryNamed | Dared | RoundWon | RoundTied | RoundScored | Ended
