"""Tricks that reward sending a dog in at the right moment."""

from kats_and_dogs.dogs.show.ring import ROUNDS, Dog, Ring
from kats_and_dogs.dogs.show.tricks.trick import Trick


class FirstImpressions(Trick):
    key, name, line = "opener", "First Impressions", "+5 in round 1."

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        return 5 if round_ == 0 else 0


class EndsWell(Trick):
    key, name, line = "closer", "All's Well", "+5 in the last round."

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        return 5 if round_ == ROUNDS - 1 else 0


class Relativity(Trick):
    key, name, line = "late", "Relativity", "+1 for each round that has gone."

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        return round_


class Horde(Trick):
    key, name, line = "early", "The Horde", "+1 for each round still to come."

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        return ROUNDS - 1 - round_


class Fugue(Trick):
    key, name, line = "fugue", "Fugue", "+5 when a category comes again."

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        return 5 if programme[round_] in programme[:round_] else 0


class NeverSurrender(Trick):
    key, name, line = "comeback", "Never Surrender", "+5 just after a lost round."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        return 5 if ring.rounds and ring.rounds[-1].winner != side else 0


class Nevermore(Trick):
    key, name, line = "brooding", "Nevermore", "+3 for each round lost so far."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        return 3 * ring.wins(1 - side)


class Conquest(Trick):
    key, name, line = "conquest", "I Came, I Sniffed", "+2 for each round won so far."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        return 2 * ring.wins(side)


class GiantLeap(Trick):
    key, name, line = "leap", "One Giant Leap", "+4 while its side has no points."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        return 0 if ring.points[side] else 4


class Polymath(Trick):
    key, name, line = "polymath", "Polymath", "Uses its best mark after a win."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        if ring.rounds and ring.rounds[-1].winner == side:
            return max(dog.marks) - dog.marks[ring.programme[ring.round]]
        return 0


class Echo(Trick):
    key, name, line = "echo", "Sing It Back", "Matches the dog that it follows."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        own = dog.marks[ring.programme[ring.round]] + dog.stars
        return max(0, ring.rounds[-1].marks[side] - own) if ring.rounds else 0


class Evolution(Trick):
    key, name, line = "evolution", "Evolution", "Each round it wins earns 2 stars."
    stars_a_win, if_yours = 2, "each win earns 2 stars"


ALL = (
    *(FirstImpressions, EndsWell, Relativity, Horde, Fugue, NeverSurrender),
    *(Nevermore, Conquest, GiantLeap, Polymath, Echo, Evolution),
)
