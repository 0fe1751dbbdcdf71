"""The town in words alone, for someone who cannot see the map."""

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.campaign.rules import CAMPAIGN
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, step
from kats_and_dogs.kats.engine.terrain import BOX, GRAVEL, TERRAIN
from kats_and_dogs.kats.engine.view import SeenKat, View
from kats_and_dogs.kats.engine.wayfinding import threatened
from kats_and_dogs.kats.ui.text.describe import odds, whereabouts

MOST_KATS = 8
COMMANDS = """
# Commands
north, north-east and so on, or n, ne, e, se, s, sw, w, nw: step, or Kapture a Kat that is there.
kapture, or f: Kapture the Kat next to you. If there are several, add a direction or a name.
glasses, or g. earmuffs, or m. wait.
explore, or o: walk until you see or hear a Kat. go NAME: walk towards a Kat.
look, or x: all about the Kats in sight. look DIRECTION: what lies that way.
threats, or t: which steps are safe. suspect NAME, or v NAME: mark a faker.
gadgets, or i. katalogue. map. status. log. rules.
menu or quit: the game is saved. abandon: give it up.
"""


def offset(view: View, square: Square) -> str:
    """Exactly where, such as `2 east 1 north`."""
    dx, dy = square[0] - view.hunter[0], square[1] - view.hunter[1]
    parts = [f"{abs(dx)} {'east' if dx > 0 else 'west'}"] * bool(dx)
    return " ".join(parts + [f"{abs(dy)} {'south' if dy > 0 else 'north'}"] * bool(dy)) or "here"


def position(view: View) -> list[str]:
    tuna, actions = plural(view.tuna, "can"), plural(view.actions_left, "action")
    lines = [
        f"Turn {view.turn}. {actions} left. {tuna}. Wearing {view.wearing or 'nothing'}. "
        f"{plural(view.loose, 'Kat')} loose."
    ]
    if view.night:
        bell = plural(view.turns_to_bell, "turn")
        gadgets = ", ".join(f"{name} {charges}" for name, charges in view.charges.items())
        lines.append(
            f"Night {view.night} of {len(CAMPAIGN.nights)}. Bell in {bell}. Gadgets: {gadgets}."
        )
    lines += [_kat(view, kat) for kat in view.kats[:MOST_KATS]] or ["No Kat in sight."]
    lines += [f"And {len(view.kats) - MOST_KATS} more."] * (len(view.kats) > MOST_KATS)
    lines += [
        f"{kat.name} was last seen {whereabouts(view, kat.at)}." for kat in view.last_seen[:3]
    ]
    boxes = [square for square in view.lit if view.letter(square) == BOX] if view.night else []
    for what, squares in (("Humming", view.hums), ("Paws", view.paws), ("Boxes", boxes)):
        if squares:
            lines.append(f"{what}: {', '.join(whereabouts(view, square) for square in squares)}.")
    return [*lines, _surroundings(view)]


def _kat(view: View, kat: SeenKat) -> str:
    facts = [kat.name, whereabouts(view, kat.at)]
    facts += [BREEDS[kat.breed].name] * (kat.breed != "moggy") + ["suspect"] * kat.suspect
    return f"{', '.join([*facts, kat.secret or odds(view, kat), *kat.habits[-1:]])}."


def _surroundings(view: View) -> str:
    ways: dict[str, list[str]] = {"Open": []}
    for direction in STEPS:
        square = step(view.hunter, direction)
        terrain, kat = TERRAIN.get(view.letter(square)), view.kat_at(square)
        if kat or not terrain:
            what = kat.name if kat else "The edge of town"
        else:
            is_clear = terrain.walkable and view.letter(square) != GRAVEL
            what = "Open" if is_clear else terrain.name.capitalize()
        ways.setdefault(what, []).append(direction)
    return " ".join(f"{what}: {', '.join(found)}." for what, found in ways.items() if found)


def look_along(view: View, direction: Direction) -> str:
    """Each square that way, as far as he knows the ground."""
    seen = []
    for count in range(1, 9):
        square = step(view.hunter, direction, count)
        terrain, kat = TERRAIN.get(view.letter(square)), view.kat_at(square)
        seen.append(f"{count}, {kat.name if kat else terrain.name if terrain else 'unknown'}")
        if not terrain:
            break
    return f"To the {direction}: {'; '.join(seen)}."


def threats(view: View) -> str:
    stares, purrs = threatened(view)
    places = [("here", view.hunter), *((way, step(view.hunter, way)) for way in STEPS)]
    found: dict[str, list[str]] = {}
    for name, at in places:
        if (terrain := TERRAIN.get(view.letter(at))) and terrain.walkable and not view.kat_at(at):
            risk = (
                "Stares can reach" if at in stares else "Purrs can reach" if at in purrs else "Safe"
            )
            found.setdefault(risk, []).append(name)
    return " ".join(f"{risk}: {', '.join(names)}." for risk, names in found.items())


def town_map(view: View, radius: int = 14) -> list[str]:
    actors = {kat.at: BREEDS[kat.breed].glyph for kat in view.kats} | {view.hunter: "@"}
    (x, y), (width, height) = view.hunter, view.size
    columns = range(max(0, x - 2 * radius), min(width, x + 2 * radius + 1))
    rows = [
        "".join(actors.get((column, row)) or view.letter((column, row)) for column in columns)
        for row in range(max(0, y - radius), min(height, y + radius + 1))
    ]
    shown = set("".join(rows))
    key = [f"{letter} is {terrain.name}" for letter, terrain in TERRAIN.items() if letter in shown]
    return [*(row.rstrip() for row in rows if row.strip()), f"@ is you; {'; '.join(key)}."]
