"""What is meant by the words after a typed command: a direction, a place, a Kat or a target."""

import re

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.actions import Action, Kapture
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, distance, step
from kats_and_dogs.kats.engine.terrain import where
from kats_and_dogs.kats.ui.command_table import COMMANDS
from kats_and_dogs.kats.ui.suspicion import kats_to_suspect
from kats_and_dogs.kats.ui.text import describe
from kats_and_dogs.term.console import choose

DIRECTIONS: dict[str, Direction] = {
    word.replace("-", ""): command.name
    for command in COMMANDS
    if command.name in STEPS
    for word in command.words
}


def direction_in(words: str) -> Direction | None:
    return DIRECTIONS.get(words.replace("-", "").replace(" ", ""))


def stride_in(words: str) -> tuple[Direction, int] | None:
    """Read a direction and a number of steps, such as `e 6` or `6 east`."""
    found = re.fullmatch(r"([a-z -]+) ([0-9]{1,3})|([0-9]{1,3}) ([a-z -]+)", words)
    if (
        found
        and (way := direction_in(found[1] or found[4]))
        and (count := int(found[2] or found[3]))
    ):
        return way, count
    return None


def square_in(view: View, words: str) -> Square | None:
    """Read a square as plain mode says it: `here`, `east`, `2 north-east` or `2 east 1 north`."""
    if words == "here":
        return view.hunter
    if way := direction_in(words):
        return step(view.hunter, way)
    at = view.hunter
    for part in [words] if stride_in(words) else re.split(r" (?=[0-9])", words):
        if not (leg := stride_in(part)):
            return None
        at = step(at, *leg)
    return at


def named(view: View, name: str) -> SeenKat:
    found = [kat for kat in view.kats + view.last_seen if kat.name.lower().startswith(name)]
    if not found:
        raise Refused("You can see no such Kat.")
    return found[0]


def place(view: View, words: str) -> list[Square]:
    """Where `go` may end. The words name a square, a site, a thing such as a box, or a Kat."""
    if at := square_in(view, words):
        return [at] if view.terrain_at(at) else []
    word = words.removeprefix("to ").removeprefix("the ")
    for site in (*view.sites, *view.finds):
        if word in ("goal", site.name.lower().split()[-1]):
            return [site.at]
    things = where(view.ground, view.legend.terrain, lambda kind: word == kind.name.split()[-1])
    if things:
        nearest = min(things, key=lambda square: distance(square, view.hunter))
        return [nearest] if nearest in view.known.walkable else view.known.walkable.next_to(nearest)
    if not any(kat.name.lower().startswith(word) for kat in view.kats + view.last_seen):
        raise Refused("You know of no such Kat or place.")
    return [named(view, word).at]


def suspect(view: View, name: str) -> SeenKat:
    """A wrong call is costly, so it never guesses which Kat is meant."""
    if not view.has_bluffs:
        return named(view, name)
    found = [kat for kat in kats_to_suspect(view) if kat.name.lower().startswith(name)]
    if len(found) > 1:
        raise Refused(f"Which? Add {' or '.join(kat.name for kat in found)}.")
    return found[0] if found else named(view, name)


def kapture(view: View, rest: str) -> Action:
    adjacent = [kat for kat in view.kats if kat.distance == 1 and kat.name.lower().startswith(rest)]
    if way := direction_in(rest):
        return Kapture(way)
    if len(adjacent) != 1:
        raise Refused("Add a direction or a name." if adjacent else "No such Kat is next to you.")
    return Kapture(view.direction_to(adjacent[0].at))


def gadget(view: View, rest: str) -> Action:
    """Ask for the gadget and for its target, if they were not typed."""
    word, _, target = rest.partition(" ")
    names = [name for name in view.charges if name.startswith(word)]
    if not names:
        raise Refused("You have no such gadget to use.")
    labels = [
        f"{GADGETS[key].name}, {view.charges[key]} left. {GADGETS[key].about}" for key in names
    ]
    if (chosen := 0 if word else choose("Which gadget? Or type back.", labels)) is None:
        raise Refused("You put it away.")
    key = names[chosen]
    if target:
        return Use(key, square_in(view, target) or named(view, target).at)
    return Use(key, _aim(view, key) if view.charges[key] and GADGETS[key].effect else view.hunter)


def _aim(view: View, key: str) -> Square:
    chosen = GADGETS[key]
    if not (squares := chosen.suggestions(view)):
        raise Refused(f"It needs {chosen.needs}.")
    aims = [
        f"{describe.whereabouts(view, at)}. {describe.gadget_preview(view, chosen, at)}"
        for at in squares
    ]
    if (aim := choose("Where? Or type back.", aims)) is None:
        raise Refused("You put it away.")
    return squares[aim]
