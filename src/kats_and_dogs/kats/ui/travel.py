"""Many steps for one key: exploring, and walking to a click."""

from collections.abc import Callable

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.moods import Asleep
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.actions import Action, Move
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.grid import Direction, Square, distance
from kats_and_dogs.kats.wayfinding import explore_way, way_to
from kats_and_dogs.saves.session import Session, Witness

NEAR_PAWS = 6  # a walk stops when paws are heard within this many squares

KatsSession = Session[Action, Percept, View]


def _is_a_danger(kat: SeenKat) -> bool:
    """Every Kat is, except a sleeper that is too far off for his next step to wake."""
    return kat.mood != Asleep.key or kat.distance <= len(Asleep.waking_percents) + 1


def explore(session: KatsSession, witness: Witness[Percept] | None = None) -> None:
    view = session.game.view()
    if kats := [kat for kat in view.kats if _is_a_danger(kat)]:
        raise Refused(f"This is no time to explore: {kats[0].name} is in sight.")
    _travel(session, explore_way, witness)


def walk_to(
    session: KatsSession, squares: list[Square], witness: Witness[Percept] | None = None
) -> None:
    _travel(session, lambda view: way_to(view, squares), witness)


def stride(
    session: KatsSession, way: Direction, count: int, witness: Witness[Percept] | None
) -> None:
    """Take up to `count` steps in one direction. Only the first may be refused or be a Kapture."""
    start = session.game.view().hunter

    def onward(view: View) -> Direction | None:
        is_open = Move(way) in view.legal_actions() and distance(start, view.hunter) < count
        return way if is_open else None

    if count > 1 and onward(session.game.view()):
        _travel(session, onward, witness)
    else:
        session.play(Move(way), witness)


def _travel(
    session: KatsSession,
    choose: Callable[[View], Direction | None],
    witness: Witness[Percept] | None,
) -> None:
    """Walk until he notices more than his own step or a giggle, or a Kat is in torch range.

    The whole walk is played at once and animated afterwards, so a key cannot cut it short.
    """
    noticed: set[Cue] = set()

    def notice(percept: Percept) -> None:
        noticed.add(percept.cue)
        if witness:
            witness(percept)

    view = session.game.view()
    harmless = {cues.MOVED, cues.GIGGLE}
    if view.daylight:  # every Kat is in sight and on the move, so that alone is no reason to stop
        harmless |= {cues.KAT_MOVED, cues.STARE_FAR, cues.PURR_FAR}
    # The limit is enough to cross every square. It ends a search for a Kat that cannot be found.
    for steps in range(view.size[0] * view.size[1]):
        if (direction := choose(view)) is None:
            if not steps:
                raise Refused("You know of no way there.")
            return
        session.play(Move(direction), notice)
        view = session.game.view()
        if (
            noticed - harmless
            or any(distance(paws, view.hunter) <= NEAR_PAWS for paws in view.paws)
            or view.phase != "hunting"
            or any(kat.distance <= view.rules.torch and _is_a_danger(kat) for kat in view.kats)
        ):
            return
