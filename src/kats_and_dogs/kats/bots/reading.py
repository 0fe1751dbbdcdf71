"""How likely each Kat is to hunt him, from what it has been seen to do."""

from math import prod

from kats_and_dogs.kats.content.legend import ANTICS
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.state import Habit

# In the classic game: how much likelier each habit is from a Kat that is hunting than from another.
HABITS: dict[Habit, float] = {"came closer": 3.0, "attacked": 2.5}
OTHER_HABIT = 0.12
FAKER_ODDS = 0.7  # of a Kat at its antics, before any of them is read


def by_habits(kat: SeenKat) -> float:
    odds = 1.2 * prod(HABITS.get(habit, OTHER_HABIT) for habit in kat.habits[-3:])
    return min(0.9, max(0.06, odds / (1 + odds)))


def on_trust(kat: SeenKat) -> float:
    """Going only by what is plain for all to see."""
    return float(kat.is_hostile) if kat.known else FAKER_ODDS / (1 + FAKER_ODDS)


def by_antics(view: View, kat: SeenKat) -> float:
    if kat.known:
        return on_trust(kat)
    antics = [antic for antic in kat.antics if antic in ANTICS]  # a secret sign says nothing
    faker, stupid = view.rules.faker_tell_percent / 100, view.rules.tell_percent / 100
    as_faker = as_stupid = 0.0
    for tell, weight in _tells(view).items():
        shown, others = antics.count(tell), len(antics) - antics.count(tell)
        as_faker += weight * FAKER_ODDS * faker**shown * (1 - faker) ** others
        as_stupid += weight * stupid**shown * (1 - stupid) ** others
    return as_faker / (as_faker + as_stupid)


def _tells(view: View) -> dict[str, float]:
    """How well each suspect fits the notebook."""
    if len(view.suspects) == 1:
        return {view.suspects[0]: 1}
    faker, stupid = view.rules.faker_tell_percent / 100, view.rules.tell_percent / 100
    rest, most = len(ANTICS) - 1, 50  # beyond which the numbers overflow, and it is certain anyway
    by_faker, by_stupid = faker * rest / (1 - faker), stupid * rest / (1 - stupid)
    return {
        tally.antic: by_faker ** min(most, tally.smart) * by_stupid ** min(most, tally.stupid)
        for tally in view.notebook
        if tally.antic in view.suspects
    } or {"": 1}
