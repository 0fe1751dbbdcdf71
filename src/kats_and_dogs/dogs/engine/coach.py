"""The coach's odds. They use only what one seat has seen and how its rivals are known to play.

Where they would rest on a person's mind or on a bluff, there are none, and the answer is None.
"""

from collections import ChainMap, Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import comb, perm, prod
from operator import mul, sub

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import Card, Category
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.engine.view import Strategy, View

Values = tuple[float, ...]
Candidates = dict[Values, float]  # what an unseen card may be, and how many of the pack are like it

# So many samples stand in for a card whose values are rolled. Every range that is rolled divides
# 100, so each value comes up exactly as often as it should.
SAMPLES, SAMPLES_IF_ALL_ROLLED = 100, 2000


def percent(chance: float) -> str:
    """Only a certainty is shown as 0% or 100%."""
    return f"{min(0.99, max(0.01, chance)) if 1e-9 < chance < 1 - 1e-9 else chance:.0%}"


class Coach:
    def __init__(self, view: View, strategies: Mapping[Seat, Strategy]) -> None:
        """`strategies` are those of the built-in opponents at the table."""
        self._view, self._strategies = view, strategies

    def chances(self, card: Card | None = None) -> list[float] | None:
        """How likely a card, by default the top one, is to win each category that is picked."""
        view, card = self._view, card or self._view.card
        is_own_pick = view.asked and view.chooser == view.seat
        if not (card and is_own_pick) or view.pack_values is None:
            return None
        known: list[Card] = []
        unseen: list[Candidates] = []
        for rival in view.rivals:
            if (cards := self._cards_to_beat(rival)) is None:
                return None
            known, unseen = known + cards[0], unseen + cards[1]
        numbers = range(len(view.categories))
        return [self._chance(card, number, known, unseen) for number in numbers]

    def chance_given(self, category: int, would: Callable[[Strategy, View], bool]) -> float | None:
        """The chance of beating the only rival, if it holds a card with which it `would` act."""
        view, seat = self._view, 1 - self._view.seat
        rival = self._strategies.get(seat)
        if not (rival and view.card) or rival.bluffs or view.pack_values is None:
            return None
        cards = {
            values: count
            for values, count in self._unseen().items()
            if not rival.looks_at_its_cards
            or would(rival, view._replace(seat=seat, card=Card("", values)))
        }
        return self._chance(view.card, category, [], [cards]) if cards else None

    def _cards_to_beat(self, seat: Seat) -> tuple[list[Card], list[Candidates]] | None:
        """The cards that a rival could play: those that have been seen, and those that have not."""
        view, rival = self._view, self._strategies.get(seat)
        known = view.known_cards(seat)
        unseen = view.piles[seat] - len(known)
        can_choose = not rival or rival.looks_at_its_cards
        is_choosing = can_choose and 1 < view.piles[seat] <= view.largest_hand
        choices = list(_rounds_chosen_in(view, seat)) if can_choose and unseen else []
        if not rival and (is_choosing or choices):
            return None
        possible = {
            values: count
            for values, count in (self._unseen() if unseen else {}).items()
            if all(self._is_no_better(values, seat, played) for played in choices)
        }
        if is_choosing:
            return known, [possible] * unseen
        return ([], [possible]) if unseen else (known[-1:], [])

    def _is_no_better(self, values: Values, seat: Seat, played: Round) -> bool:
        """An opponent chooses its best card, so one that it kept back is no better."""
        categories = self._view.categories
        numbers = range(len(categories)) if played.chooser == seat else [played.category]

        def merit(values: Values) -> float:
            return max(categories[n].chance(values[n], wins_ties=False) for n in numbers)

        return merit(values) <= merit(played.shown[seat].values)

    def _chance(
        self, card: Card, number: int, known: Sequence[Card], unseen: Sequence[Candidates]
    ) -> float:
        view = self._view

        def loses(values: Values) -> bool:
            return view.would_win(number, card.values[number], values[number])

        if not all(loses(other.values) for other in known):
            return 0.0
        losing = [{v: count for v, count in cards.items() if loses(v)} for cards in unseen]
        if view.pack_values and all(None not in row for row in view.pack_values):
            return _ways_to_deal(losing) / max(1, _ways_to_deal(unseen))
        pairs = zip(losing, unseen, strict=True)
        return prod(sum(some.values()) / max(1e-9, sum(cards.values())) for some, cards in pairs)

    def _unseen(self) -> Candidates:
        """The whole pack, less the cards that this seat has seen."""
        view = self._view
        rounds = view.rounds[view.rounds_before_deal :]
        shown = [card for played in rounds for card in played.shown.values()]
        seen = {id(card): card.values for card in (*shown, *view.hand, view.card) if card}
        rows = Counter(view.pack_values or [(None,) * len(view.categories)])
        for values in seen.values() if view.pack_values else ():
            fitting = [row for row in rows if rows[row] and _fits(values, row)]
            if fitting:
                rows[min(fitting, key=lambda row: row.count(None))] -= 1
        found: Counter[Values] = Counter()
        for row, count in (+rows).items():
            samples = _rolled(row, view.categories)
            found.update({values: count * share for values, share in samples.items()})
        return dict(found)


def _ways_to_deal(unseen: Sequence[Candidates]) -> int:
    """In how many ways each unseen card can be one of its candidates, with none dealt twice."""
    lists = [cards for place, cards in enumerate(unseen) if cards not in unseen[:place]]
    # Candidates that are on the same lists are dealt together, which keeps a large pack quick.
    groups: Counter[tuple[bool, ...]] = Counter()
    for values, count in ChainMap(*lists).items():
        groups[tuple(values in cards for cards in lists)] += int(count)
    ways = Counter({tuple(map(unseen.count, lists)): 1})  # by the cards that each list still needs
    for is_listed, size in groups.items():
        before, ways = ways, Counter()
        for needed, so_far in before.items():
            for dealt in product(*(range(most + 1) for most in map(mul, needed, is_listed))):
                choices = perm(size, sum(dealt)) * prod(map(comb, needed, dealt))
                ways[tuple(map(sub, needed, dealt))] += so_far * choices
    return ways[(0,) * len(lists)]


def _fits(values: Values, row: tuple[float | None, ...]) -> bool:
    return all(given in (None, value) for given, value in zip(row, values, strict=True))


@lru_cache(maxsize=128)
def _rolled(row: tuple[float | None, ...], categories: tuple[Category, ...]) -> Candidates:
    """What a card of the pack may come to once its missing values are rolled."""
    if None not in row:
        return {tuple(value for value in row if value is not None): 1}
    count, dice = SAMPLES if set(row) != {None} else SAMPLES_IF_ALL_ROLLED, Dice(0)
    columns = [
        dice.shuffled(c.spread * (count // len(c.spread)) or c.spread)
        if given is None
        else [given] * count
        for c, given in zip(categories, row, strict=True)
    ]
    return {values: times / count for values, times in Counter(zip(*columns, strict=False)).items()}


def _rounds_chosen_in(view: View, seat: Seat) -> Iterator[Round]:
    """The rounds in which the seat held few enough cards to pick which one to play."""
    held = view.piles[seat]
    for played in reversed(view.rounds):
        held += 1 - (len(played.shown) + played.from_middle if played.winner == seat else 0)
        if 1 < held <= view.largest_hand:
            yield played
