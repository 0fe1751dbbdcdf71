"""How rivals choose a dog. A habit is given only the ring, so it cannot see the player's choice.

Habits go by the marks that are on the screen, and of two equal dogs take the upper one.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kats_and_dogs.dogs.show.judging import mark
from kats_and_dogs.dogs.show.ring import RIVAL, ROUNDS, YOU, Dog, Ring

Dogs = Sequence[Dog]


class Habit(NamedTuple):
    choose: Callable[[Ring, Dogs], Dog]  # from the rival's dogs that are waiting
    about: str
    hint: str  # all that is said of it later in the season

    def dog_for(self, ring: Ring) -> Dog:
        waiting = ring.waiting[RIVAL]
        return self.choose(ring, waiting) if len(waiting) > 1 else waiting[0]


def _best(ring: Ring, dogs: Dogs, round_: int | None = None) -> Dog:
    return max(dogs, key=lambda dog: mark(ring, RIVAL, dog, round_))


def _worst(ring: Ring, dogs: Dogs) -> Dog:
    return min(dogs, key=lambda dog: mark(ring, RIVAL, dog))


def _without(dogs: Dogs, kept: Dog) -> Dogs:
    return [dog for dog in dogs if dog is not kept] or dogs


def _but_for_the_last(ring: Ring, dogs: Dogs) -> Dogs:
    return dogs if ring.round == ROUNDS - 1 else _without(dogs, _best(ring, dogs, ROUNDS - 1))


def _saves(ring: Ring, dogs: Dogs) -> Dog:
    return _best(ring, _but_for_the_last(ring, dogs))


def _starts_slowly(ring: Ring, dogs: Dogs) -> Dog:
    return _best(ring, dogs) if ring.rounds else _worst(ring, dogs)


def _answers(ring: Ring, dogs: Dogs) -> Dog:
    yours = max(mark(ring, YOU, dog) for dog in ring.waiting[YOU])
    return _worst(ring, [dog for dog in dogs if mark(ring, RIVAL, dog) > yours] or dogs)


def _alternates(ring: Ring, dogs: Dogs) -> Dog:
    return _worst(ring, dogs) if ring.round % 2 else _best(ring, dogs)


def _coasts(ring: Ring, dogs: Dogs) -> Dog:
    return _worst(ring, dogs) if ring.points[RIVAL] > ring.points[YOU] else _best(ring, dogs)


def _second_best(ring: Ring, dogs: Dogs) -> Dog:
    return _best(ring, _without(dogs, _best(ring, dogs)))


def _secrets_first(ring: Ring, dogs: Dogs) -> Dog:
    return _best(ring, [dog for dog in dogs if ring.is_secret(dog)] or dogs)


def _secrets_last(ring: Ring, dogs: Dogs) -> Dog:
    return _best(ring, [dog for dog in dogs if not ring.is_secret(dog)] or dogs)


def _sulks(ring: Ring, dogs: Dogs) -> Dog:
    has_just_lost = ring.rounds and ring.rounds[-1].winner == YOU
    return _worst(ring, dogs) if has_just_lost else _best(ring, dogs)


def _saves_and_answers(ring: Ring, dogs: Dogs) -> Dog:
    return _answers(ring, _but_for_the_last(ring, dogs))


def _plans_backwards(ring: Ring, dogs: Dogs) -> Dog:
    for later in range(ROUNDS - 1, ring.round, -1):
        dogs = _without(dogs, _best(ring, dogs, later))
    return _best(ring, dogs)


HABITS = {
    "best": Habit(_best, "Sends the best dog for each round.", "Has never been known to wait."),
    "saves": Habit(
        _saves,
        "Saves the best dog for round 5, and sends the best of the rest.",
        "Always leaves the icing until last.",
    ),
    "slow": Habit(
        _starts_slowly,
        "Sends the worst dog in round 1, and then the best.",
        "Is no good first thing in the morning.",
    ),
    "answers": Habit(
        _answers,
        "Beats your best mark as cheaply as possible, or sends the worst dog.",
        "Studies your best dog, and never fights a lost cause.",
    ),
    "in_order": Habit(
        lambda ring, dogs: dogs[0],
        "Sends the dogs in order, from the top of the list.",
        "Believes in an orderly queue.",
    ),
    "alternates": Habit(
        _alternates,
        "Sends the best dog in odd rounds, and the worst in even ones.",
        "Blows hot and cold, as regular as a clock.",
    ),
    "coasts": Habit(
        _coasts,
        "Sends the worst dog when ahead, and otherwise the best.",
        "Puts both feet up as soon as things go well.",
    ),
    "second": Habit(
        _second_best,
        "Sends the second-best dog for each round.",
        "Has a cabinet full of silver medals.",
    ),
    "secrets_first": Habit(
        _secrets_first,
        "Sends face-down dogs first, and then the best.",
        "Cannot keep a secret for five minutes.",
    ),
    "secrets_last": Habit(
        _secrets_last,
        "Sends the best face-up dog, and keeps the others until last.",
        "Keeps a secret for as long as it will keep.",
    ),
    "sulks": Habit(
        _sulks,
        "Sends the worst dog after losing a round, and otherwise the best.",
        "Takes every defeat very badly.",
    ),
    "saves_and_answers": Habit(
        _saves_and_answers,
        "Saves the best for round 5. Beats your best cheaply, or sends the worst.",
        "Keeps an ace for the end, and gives up any round that looks lost.",
    ),
    "backwards": Habit(
        _plans_backwards,
        "Keeps the best dog for round 5, the best of the rest for 4, and so on.",
        "Reads every book from the last page to the first.",
    ),
}
