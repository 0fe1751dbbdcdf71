"""What the hunter notices of each event. Whatever is left out here stays secret."""

from typing import NamedTuple

from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.state import Kat, State


class Percept(NamedTuple):
    """Something seen or heard. Words, sounds and animations are looked up by its `kind`."""

    kind: str
    who: str = ""  # the Kat's name, if it was in the light
    at: Square | None = None
    detail: str = ""


def _about(kat: Kat, kind: str, detail: str = "") -> Percept:
    return Percept(kind, kat.name, kat.at, detail)


def perceive(state: State, event: events.Event) -> Percept | None:
    """Called just before the event is applied."""
    match event:
        case events.KatMoved():
            kat = state.kats[event.kat]
            if event.to in state.lit:
                return Percept("kat moved" if kat.last_seen else "kat appeared", kat.name, event.to)
            return _about(kat, "kat moved") if kat.at in state.lit else None
        case events.Stared() | events.Purred():
            kat = state.kats[event.kat]
            kind = f"{'stare' if isinstance(event, events.Stared) else 'purr'} {event.outcome}"
            if kat.at in state.lit:
                return _about(kat, kind)
            return None if event.outcome == "far" else Percept(kind)  # a purr through a wall
        case events.Lit():
            strangers = [kat for kat in state.kats.values() if not kat.last_seen]
            found = [kat for kat in strangers if kat.at in event.area] if strangers else []
            return _about(found[0], "kat appeared") if found else None
        case events.Moved():
            return Percept("moved", at=event.to)
        case events.TurnBegan():
            return Percept("recovered", detail=state.daze) if state.daze else None
        case events.TurnLost():
            return Percept("turn lost", detail=state.daze or "")
        case events.Giggled():
            return Percept("giggle", detail=event.direction)
        case events.Bagged():
            kat = state.kats[event.kat]
            return _about(kat, "bagged smart" if kat.smart else "bagged stupid")
        case events.Missed():
            return _about(state.kats[event.kat], "missed")
        case events.Marked():
            return Percept("marked" if event.suspect else "unmarked", state.kats[event.kat].name)
        case events.Wore():
            return Percept(f"wore {event.defence}")
        case events.TownEntered():
            return Percept("day began" if event.daylight else "night began", detail=event.name)
        case events.Ended():
            return Percept("won" if event.won else "lost")
    plain = _PLAIN_KINDS.get(type(event))
    return Percept(plain, at=state.hunter) if plain else None


_PLAIN_KINDS: dict[type, str] = {
    events.Waited: "waited",
    events.Dawdled: "dawdled",
    events.BaggedSelf: "bagged self",
    events.CanFound: "can found",
}
