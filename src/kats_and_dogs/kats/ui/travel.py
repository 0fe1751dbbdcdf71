"""Many steps for one key: exploring, and walking to a click."""

from collections.abc import Callable

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.tells import SUSPECT_ANTIC
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.actions import Action, Move, Wait
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.grid import Direction, Square, distance, step
from kats_and_dogs.kats.wayfinding import explore_way, way_to
from kats_and_dogs.saves.session import Session, Witness

NEAR_PAWS = 6  # a walk stops when paws are heard within this many squares

KatsSession = Session[Action, Percept, View]


def explore(session: KatsSession, witness: Witness[Percept] | None = None) -> None:
    view = session.game.view()
    if kats := [kat for kat in view.kats if _is_a_danger(view, kat)]:
        raise Refused(f"This is no time to explore: {kats[0].name} is close.")
    _travel(session, explore_way, witness, is_wary=True)


def _is_a_danger(view: View, kat: SeenKat) -> bool:
    """It is up and about, and near enough to attack on its next turn."""
    return kat.apparent_mood.could_act and kat.distance <= _reach(view, kat.kind)


def _reach(view: View, breed: BreedFacts) -> int:
    return view.rules.purr.reach + breed.actions - 1


def _is_a_step_in_the_dark(view: View, to: Square) -> bool:
    """Whether it could end his turn in reach of a Kat that he can neither see nor hear."""
    terrain = view.terrain_at(to)
    if terrain and terrain.cost < view.actions_left:
        return False
    can_hear = view.campaign and view.rules.paws_carry and not view.paws
    unseen = (Area.around(to, _reach(view, BreedFacts())) & view.known.prowlable) - view.lit
    nearer = unseen - Area.around(view.hunter, _reach(view, BreedFacts()))
    return bool(view.danger_at(to) or (nearer and not can_hear))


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
    is_wary: bool = False,
) -> None:
    """Walk until he notices more than his own step or a giggle, or a Kat is close.

    The whole walk is played at once and animated afterwards, so a key cannot cut it short. If he
    `is_wary`, he waits out a turn instead of ending it with a step into the dark.
    """
    noticed: set[Cue] = set()

    def notice(percept: Percept) -> None:
        noticed.add(percept.cue)
        if witness:
            witness(percept)

    view = session.game.view()
    # A Kat that is in sight but far off is no reason to stop, whatever it is doing.
    harmless = {cues.MOVED, cues.WAITED, cues.GIGGLE, cues.KAT_MOVED, cues.STARE_FAR, cues.PURR_FAR}
    harmless.add(SUSPECT_ANTIC)
    # The limit is enough to cross every square. It ends a search for a Kat that cannot be found.
    for steps in range(2 * view.size[0] * view.size[1]):
        if (direction := choose(view)) is None:
            if not steps:
                raise Refused("You know of no way there.")
            return
        to = step(view.hunter, direction)
        is_rash = is_wary and not view.live and view.actions_left < view.rules.actions
        session.play(
            Wait() if is_rash and _is_a_step_in_the_dark(view, to) else Move(direction), notice
        )
        view = session.game.view()
        if (
            view.live  # where a key is only ever one step
            or noticed - harmless
            or any(distance(clue.at, view.hunter) <= NEAR_PAWS for clue in view.clues)
            or view.phase != "hunting"
            or any(kat.distance == 1 or _is_a_danger(view, kat) for kat in view.kats)
        ):
            return
