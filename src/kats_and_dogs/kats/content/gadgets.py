"""Every gadget, each whole in one class.

Aiming and previews work from the view alone, so neither gives away a Kat in the dark.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.campaign.events import Alerted, KatLeapt, MoodChanged, Used
from kats_and_dogs.kats.content.breeds import leap_away
from kats_and_dogs.kats.engine import events, hunter
from kats_and_dogs.kats.engine.actions import Use
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.sight import in_sight
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.terrain import OPAQUE, PROWLABLE, WALKABLE
from kats_and_dogs.kats.engine.view import SeenKat, View, view_of

Events = Iterator[events.Event]


class Gadget(ABC):
    name: str
    about: str
    needs: str  # what to aim it at
    effect: str  # on the Kats that the preview names
    charges = 1  # each night, for each time that it is chosen
    actions = 1
    reach = 0
    radius = 0

    @abstractmethod
    def can_aim(self, view: View, at: Square) -> bool:
        """Whether a square within reach will do."""

    @abstractmethod
    def use(self, state: State, at: Square, dice: Dice) -> Events: ...

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        """The Kats in the light that it would work on."""
        return [kat for kat in view.kats if distance(kat.at, at) <= self.radius]

    def preference(self, view: View, at: Square) -> int:
        """Of two squares that catch the same Kats, the lower is usually the better."""
        return distance(at, view.hunter)

    def suggestions(self, view: View) -> list[Square]:
        """The best square for each different set of Kats caught, the most Kats first."""
        best: dict[tuple[int, ...], Square] = {}
        for at in sorted(self.targets(view), key=lambda at: self.preference(view, at)):
            best.setdefault(tuple(kat.id for kat in self.caught(view, at)), at)
        return [best[kats] for kats in sorted(best, key=len, reverse=True)]

    def targets(self, view: View) -> list[Square]:
        return [at for at in Area.around(view.hunter, self.reach) if self.can_aim(view, at)]


def _is_clear(view: View, at: Square, letters: str) -> bool:
    return (
        at in view.lit and view.letter(at) in letters and at != view.hunter and not view.kat_at(at)
    )


class LaserPointer(Gadget):
    name, charges, reach, radius = "Laser pointer", 1, 3, 3
    about = "The nearest Kat in the light pounces on the dot and is dazzled. Put it by your feet."
    needs, effect = (
        f"a lit, empty square within {reach} of you and of a Kat",
        "pounces here, dazzled",
    )

    def can_aim(self, view: View, at: Square) -> bool:
        return _is_clear(view, at, PROWLABLE) and bool(self.caught(view, at))

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return sorted(super().caught(view, at), key=lambda kat: distance(kat.at, at))[:1]

    def use(self, state: State, at: Square, dice: Dice) -> Events:
        (kat,) = self.caught(view_of(state), at)
        yield KatLeapt(kat.id, at)
        yield MoodChanged(kat.id, "dazzled", 1)


class Catnip(Gadget):
    name, reach, radius, turns = "Catnip", 3, 1, 3
    about = f"Every Kat on or beside the square rolls about, helpless, for {turns} turns."
    needs, effect = f"a lit square within {reach}", "will be blissful"

    def can_aim(self, view: View, at: Square) -> bool:
        return at in view.lit and view.letter(at) in PROWLABLE

    def use(self, state: State, at: Square, dice: Dice) -> Events:
        for kat in state.kats.values():
            if distance(kat.at, at) <= self.radius:
                yield MoodChanged(kat.id, "blissful", self.turns)


class ClockworkMouse(Gadget):
    name, reach, radius, turns = "Clockwork mouse", 4, 7, 2
    about = f"Kats within {radius} of it, seen or not, chase it for {turns} turns and forget you."
    needs, effect = f"open ground that you have seen, within {reach}", "will chase it"

    def can_aim(self, view: View, at: Square) -> bool:
        return view.letter(at) in WALKABLE and at != view.hunter

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return [kat for kat in super().caught(view, at) if kat.mood in ("awake", "humming")]

    def preference(self, view: View, at: Square) -> int:
        return -distance(at, view.hunter)

    def use(self, state: State, at: Square, dice: Dice) -> Events:
        for kat in state.kats.values():
            if distance(kat.at, at) <= self.radius and kat.mood in ("awake", "humming"):
                yield Alerted(kat.id, at)
                yield MoodChanged(kat.id, "chasing", self.turns)


class Cucumber(Gadget):
    name, charges, radius, leap = "Cucumber", 1, 2, 2
    about = f"Every Kat within {radius} of you leaps away in horror, and loses its turn."
    needs, effect = "your own square", "will leap away"

    def can_aim(self, view: View, at: Square) -> bool:
        return True

    def use(self, state: State, at: Square, dice: Dice) -> Events:
        for kat in state.kats.values():
            if distance(kat.at, at) <= self.radius:
                yield from leap_away(state, kat, self.leap)
                yield MoodChanged(kat.id, "startled", 1)


class VaultingPole(Gadget):
    name, charges, actions, reach = "Vaulting pole", 2, 0, 2
    about = f"Leap up to {reach} squares, over Kats and anything low. It takes no action."
    needs, effect = f"a lit, empty square within {reach}", "will be next to you"

    def can_aim(self, view: View, at: Square) -> bool:
        return _is_clear(view, at, WALKABLE)

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return [kat for kat in view.kats if distance(kat.at, at) == 1]

    def suggestions(self, view: View) -> list[Square]:
        return sorted(self.targets(view), key=lambda at: -len(self.caught(view, at)))

    def use(self, state: State, at: Square, dice: Dice) -> Events:
        return hunter.arrive(state, at)


class LongNet(Gadget):
    name, charges, reach = "Long net", 2, 3
    about = f"A Kapture from up to {reach} squares away."
    needs, effect = f"a Kat in plain sight, within {reach}", "is in reach"

    def can_aim(self, view: View, at: Square) -> bool:
        return bool(view.kat_at(at)) and in_sight(view.hunter, at, Area.where(view.ground, OPAQUE))

    def use(self, state: State, at: Square, dice: Dice) -> Events:
        return hunter.throw(state, state.kat_at[at], dice)


GADGETS: dict[str, Gadget] = {
    "laser": LaserPointer(),
    "catnip": Catnip(),
    "mouse": ClockworkMouse(),
    "cucumber": Cucumber(),
    "pole": VaultingPole(),
    "net": LongNet(),
}


def gadget_actions(view: View) -> list[Use]:
    """Every way to use a gadget just now."""
    ready = [name for name, charges in view.charges.items() if charges and view.actions_left]
    return [] if view.offers else [Use(n, at) for n in ready for at in GADGETS[n].targets(view)]


def use_gadget(state: State, action: Use, dice: Dice) -> Events:
    if not isinstance(action.gadget, str) or action.gadget not in state.charges:
        raise Refused(f"You have no gadget called {action.gadget!r}.")
    gadget = GADGETS[action.gadget]
    if not state.charges[action.gadget]:
        raise Refused(f"The {gadget.name.lower()} is used up until tomorrow night.")
    targets = gadget.targets(view_of(state))
    if action.at not in targets:
        raise Refused(f"The {gadget.name.lower()} needs {gadget.needs}.")
    at = targets[targets.index(action.at)]
    yield events.Spent(gadget.actions)
    yield Used(action.gadget, at)
    yield from gadget.use(state, at, dice)
