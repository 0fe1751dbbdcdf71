"""The gadgets that the hunter carries: getting them, using them and recharging them."""

from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.kats.content.gadget import Gadget
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.gifts import Gift
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.content.viewing import view_of
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, Spent, check_inside
from kats_and_dogs.kats.engine.grid import Square

SLOTS = 3
FULLEST = 3  # charges a night, after which a gadget is no longer offered
MOST_CHARGES = 9  # from one gift
TOOK = Cue("good", ["You pack the {detail} among your gadgets."])
USED = Cue("hint", ["Out comes the {detail}."], seconds=0.2, sound="gadget", animations=["sparks"])


class Use(Action, frozen=True):
    """Use a gadget on a square."""

    gadget: Text
    at: Square


def _name(key: str) -> str:
    return GADGETS[key].name.lower() if key in GADGETS else key


class GadgetTaken(Event, frozen=True, tag="took"):
    """From the next night he has so many more charges a night."""

    gadget: Text
    charges: Count

    def check(self, state: State) -> None:
        require(1 <= self.charges <= MOST_CHARGES, f"a gift has 1 to {MOST_CHARGES} charges")

    def percept(self, state: State) -> Percept | None:
        """Those that he starts with are no news."""
        return Percept(TOOK, detail=_name(self.gadget)) if state.turn else None

    def apply(self, state: State) -> None:
        state.full_charges[self.gadget] = state.full_charges.get(self.gadget, 0) + self.charges


class GadgetUsed(Event, frozen=True, tag="used"):
    """One charge fewer. What it did follows as other events."""

    gadget: Text
    at: Square

    def check(self, state: State) -> None:
        require(bool(state.charges.get(self.gadget)), f"he has no {self.gadget!r} to use")
        check_inside(state, self.at)

    def percept(self, state: State) -> Percept:
        return Percept(USED, at=self.at, detail=_name(self.gadget))

    def apply(self, state: State) -> None:
        state.charges[self.gadget] -= 1


class GadgetDropped(Event, frozen=True, tag="dropped"):
    """He no longer has that gadget."""

    gadget: Text

    def apply(self, state: State) -> None:
        state.full_charges.pop(self.gadget, None)
        state.charges.pop(self.gadget, None)


class Recharged(Event, frozen=True):
    """One charge more, for tonight."""

    gadget: Text

    def check(self, state: State) -> None:
        require(self.gadget in state.charges, f"he has no {self.gadget!r} to recharge")

    def apply(self, state: State) -> None:
        state.charges[self.gadget] += 1


def recharge(state: State) -> list[Event]:
    """Put back a charge of whichever gadget is most used up, if any is."""
    spent = {key: state.full_charges.get(key, 0) - left for key, left in state.charges.items()}
    emptiest = max(spent, key=spent.__getitem__, default="")
    return [Recharged(emptiest)] if emptiest and spent[emptiest] > 0 else []


class GadgetGift(Gift):
    def __init__(self, gadget: Gadget) -> None:
        self.key, self.name, self.about = gadget.key, gadget.name, gadget.about
        self._charges = gadget.charges

    def give(self, state: State) -> Events:
        return [GadgetTaken(self.key, 1 if self.key in state.full_charges else self._charges)]

    def label(self, view: View) -> str:
        charges = "1 more" if self.key in view.charges else self._charges
        return f"{self.name} ({charges} a night)"


class LeaveBehind(Gift):
    """Making room for a new gadget."""

    def __init__(self, gadget: Gadget) -> None:
        self.key, self.name = f"drop {gadget.key}", f"Leave the {gadget.name.lower()}"
        self.about, self._gadget = gadget.about, gadget

    def give(self, state: State) -> Events:
        return [GadgetDropped(self._gadget.key)]

    def worth(self, view: View) -> float:
        return self._gadget.key in view.charges  # or he would not have chosen the new one


def use(hunt: Hunt, action: Use) -> Events:
    view = view_of(hunt)
    if not isinstance(action.gadget, str) or action.gadget not in view.charges:
        raise Refused(f"You have no gadget called {action.gadget!r}.")
    gadget = GADGETS[action.gadget]
    if not view.charges[gadget.key]:
        raise Refused(f"The {gadget.name.lower()} is used up until tomorrow night.")
    targets = gadget.targets(view)
    if action.at not in targets:
        raise Refused(f"The {gadget.name.lower()} needs {gadget.needs}.")
    at = targets[targets.index(action.at)]  # a bot's (1.0, 2.0) must not reach a recording
    yield Spent(gadget.actions)
    yield GadgetUsed(gadget.key, at)
    yield from gadget.use(hunt, at)


def gadget_actions(view: View) -> list[Use]:
    """Every way to use a gadget just now."""
    if view.phase != "hunting":
        return []
    ready = [GADGETS[key] for key, charges in view.charges.items() if charges]
    return [Use(gadget.key, at) for gadget in ready for at in gadget.targets(view)]
