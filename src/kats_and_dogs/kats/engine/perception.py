"""What the hunter notices of each event. Whatever is left out here stays secret."""

from collections.abc import Callable
from typing import Any, NamedTuple

from kats_and_dogs.kats.campaign import events as campaign
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.grid import Square, bearing
from kats_and_dogs.kats.engine.state import Kat, State


class Percept(NamedTuple):
    """Something seen or heard. Words, sounds and animations are looked up by its `kind`."""

    kind: str
    who: str = ""  # the Kat's name, if it was in the light
    at: Square | None = None
    detail: str = ""


def perceive(state: State, event: events.Event) -> Percept | None:
    """Called just before the event is applied."""
    sense = _SENSES.get(type(event))
    return sense(state, event) if sense else None


def _if_lit(state: State, number: int, kind: str) -> Percept | None:
    kat = state.kats[number]
    return Percept(kind, kat.name, kat.at) if kat.at in state.lit else None


def _first_sight(state: State, kat: Kat, at: Square) -> Percept:
    is_new = kat.breed not in (*state.met, "moggy")
    return Percept("breed met" if is_new else "kat appeared", kat.name, at, kat.breed)


def _kat_moved(state: State, event: events.KatMoved, kind: str = "kat moved") -> Percept | None:
    kat = state.kats[event.kat]
    if event.to in state.lit:
        return (
            Percept(kind, kat.name, event.to)
            if kat.last_seen
            else _first_sight(state, kat, event.to)
        )
    return (
        Percept(kind, kat.name, kat.at) if kat.last_seen == kat.at and kat.at in state.lit else None
    )


def _lit(state: State, event: events.Lit) -> Percept | None:
    area = event.area
    found = [kat for kat in state.kats.values() if not kat.last_seen and kat.at in area]
    kat = min(found, key=lambda kat: kat.breed in (*state.met, "moggy"), default=None)
    return _first_sight(state, kat, kat.at) if kat else None


def _attack(state: State, event: events.Stared | events.Purred) -> Percept | None:
    kind = f"{'stare' if isinstance(event, events.Stared) else 'purr'} {event.outcome}"
    from_the_dark = None if event.outcome == "far" else Percept(kind)
    return _if_lit(state, event.kat, kind) or from_the_dark


def _bagged(state: State, event: events.Bagged) -> Percept:
    kat = state.kats[event.kat]
    return Percept("bagged smart" if kat.smart else "bagged stupid", kat.name, kat.at)


def _heard(state: State, number: int, kind: str) -> Percept:
    """A noise so loud that it carries from the dark, and through earmuffs."""
    at = state.kats[number].at
    percept = _if_lit(state, number, kind) or Percept(kind)
    return percept._replace(detail=bearing(state.hunter, at))


def _mood_changed(state: State, event: campaign.MoodChanged) -> Percept | None:
    if event.mood == "humming":
        return _heard(state, event.kat, "humming")
    is_waking = state.kats[event.kat].mood == "asleep" and event.mood == "awake"
    return _if_lit(state, event.kat, "woke" if is_waking else event.mood)


def _town_entered(state: State, event: events.TownEntered) -> Percept:
    kind = "district" if state.kit else "day began" if event.daylight else "night began"
    return Percept(kind, detail=event.name)


def _always(kind: str) -> Callable[[State, Any], Percept]:
    return lambda state, event: Percept(kind, at=state.hunter)


_SENSES: dict[type, Callable[[State, Any], Percept | None]] = {
    events.KatMoved: _kat_moved,
    events.Stared: _attack,
    events.Purred: _attack,
    events.Lit: _lit,
    events.Bagged: _bagged,
    events.Waited: _always("waited"),
    events.Dawdled: _always("dawdled"),
    events.BaggedSelf: _always("bagged self"),
    events.CanFound: _always("can found"),
    events.Moved: lambda s, e: Percept("moved", at=e.to),
    events.TurnBegan: lambda s, e: Percept("recovered") if s.daze else None,
    events.TurnLost: lambda s, e: Percept("turn lost"),
    events.Giggled: lambda s, e: Percept("giggle", detail=e.direction),
    events.Missed: lambda s, e: _if_lit(s, e.kat, "missed"),
    events.Marked: lambda s, e: Percept("marked" if e.suspect else "unmarked", s.kats[e.kat].name),
    events.Wore: lambda s, e: Percept(f"wore {e.defence}"),
    events.TownEntered: _town_entered,
    events.Ended: lambda s, e: Percept("won" if e.won else "lost"),
    campaign.NightBegan: lambda s, e: Percept("bell set"),
    campaign.Took: lambda s, e: Percept("took", detail=e.gadget),
    campaign.BellRang: lambda s, e: Percept("bell" if s.reward else "bell again"),
    campaign.NightCleared: lambda s, e: Percept("rewarded" if e.cans else "night cleared"),
    campaign.CansGained: lambda s, e: Percept("cans gained", at=s.hunter),
    campaign.Used: lambda s, e: Percept("used", at=e.at, detail=e.gadget),
    campaign.Crunched: _always("crunched"),
    campaign.PawsHeard: lambda s, e: Percept("paws") if e.squares and not s.paws else None,
    campaign.MoodChanged: _mood_changed,
    campaign.KatLeapt: lambda s, e: _kat_moved(s, e, "kat leapt"),
    campaign.Yowled: lambda s, e: _heard(s, e.kat, "yowled"),
    campaign.Pocketed: lambda s, e: _if_lit(s, e.kat, "pocketed"),
    campaign.HalfBagged: lambda s, e: _if_lit(s, e.kat, "half bagged"),
}
