"""The town in words alone, for someone who cannot see the map."""

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.content.legend import is_lure, is_noisy
from kats_and_dogs.kats.content.threat import Threat
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import STEPS, Direction, step
from kats_and_dogs.kats.engine.terrain import where
from kats_and_dogs.kats.ui.text.campaign_words import task
from kats_and_dogs.kats.ui.text.describe import (
    brains_words,
    keepsake_names,
    odds,
    time_left,
    tip_off,
    whereabouts,
    which_night,
)

MOST_KATS = 8
# Nothing is called safe, since there may be Kats in the dark.
OUT_OF_REACH, ALL_IN_REACH = "Out of their reach", "No step is out of their reach."


def position(view: View) -> list[str]:
    tuna, actions = plural(view.tuna, "can"), plural(view.actions_left, "action")
    swap = ", swap free" if view.is_change_free else ""
    lines = [
        f"Turn {view.turn}. {actions} left. {tuna}. Wearing {view.wearing or 'nothing'}{swap}. "
        f"{plural(view.loose, 'Kat')} loose."
    ]
    if view.campaign:
        gadgets = ", ".join(f"{name} {charges}" for name, charges in view.charges.items())
        lines.append(f"{which_night(view)}. {task(view.campaign)}. Gadgets: {gadgets}.")
        lines += [
            f"{site.name}: {whereabouts(view, site.at)}{time_left(site)}." for site in view.sites
        ]
    if view.rattle_turns:
        lines.append(f"Kats are coming to the rattle for {plural(view.rattle_turns, 'turn')}.")
    if view.keepsakes:
        lines.append(f"Keepsakes: {', '.join(keepsake_names(view))}.")
    return [*lines, *kats_in_sight(view), *_sounds_and_lures(view), surroundings(view)]


def kats_in_sight(view: View) -> list[str]:
    lines = [_kat(view, kat) for kat in view.kats[:MOST_KATS]] or ["No Kat in sight."]
    if len(view.kats) > MOST_KATS:
        lines.append(f"And {len(view.kats) - MOST_KATS} more.")
    if view.suspects and any(kat.antics and not kat.known for kat in view.kats):
        lines.append(tip_off(view))
    lost = [f"{kat.name} was last seen {whereabouts(view, kat.at)}." for kat in view.last_seen[:3]]
    return lines + lost


def _kat(view: View, kat: SeenKat) -> str:
    facts = [kat.name, whereabouts(view, kat.at)]
    if not kat.kind.is_plain:
        facts.append(kat.kind.name)
    if kat.suspect and not view.has_bluffs:
        facts.append("suspect")
    facts.append(kat.secret or odds(view, kat))
    throws = f" {kat.throws} times" if kat.throws > 1 else ""
    facts += (
        [f"bag {kat.kapture_percent}%{throws}", brains_words(kat)]
        if view.has_bluffs
        else kat.habits[-1:]
    )
    return f"{', '.join(filter(None, facts))}."


def _sounds_and_lures(view: View) -> list[str]:
    """What he can hear, and the things in the light that Kats cannot resist."""
    found: dict[str, list[str]] = {}
    for clue in view.clues:
        found.setdefault(clue.sign.label, []).append(whereabouts(view, clue.at))
    for square in view.lit & where(view.ground, view.legend.terrain, is_lure):
        name = view.legend.terrain[view.letter(square)].name
        found.setdefault(name.capitalize(), []).append(whereabouts(view, square))
    return [f"{what}: {', '.join(places)}." for what, places in found.items()]


def surroundings(view: View) -> str:
    ways: dict[str, list[str]] = {"Open": []}
    for direction in STEPS:
        square = step(view.hunter, direction)
        terrain, kat = view.terrain_at(square), view.kat_at(square)
        if kat or not terrain:
            what = kat.name if kat else "The edge of town"
        else:
            is_clear = terrain.walkable and terrain.cost == 1 and not is_noisy(terrain)
            what = "Open" if is_clear else terrain.name.capitalize()
        ways.setdefault(what, []).append(direction)
    return " ".join(f"{what}: {', '.join(found)}." for what, found in ways.items() if found)


def look_along(view: View, direction: Direction) -> str:
    """List the squares in that direction, as far as the first that he has not seen."""
    seen = []
    for count in range(1, 9):
        square = step(view.hunter, direction, count)
        terrain, kat = view.terrain_at(square), view.kat_at(square)
        seen.append(f"{count}, {kat.name if kat else terrain.name if terrain else 'unknown'}")
        if not terrain:
            break
    return f"To the {direction}: {'; '.join(seen)}."


def risks(view: View) -> dict[str, list[str]]:
    """Group his own square and the steps from it by the attack that could reach him there."""
    quiet, loud = (_zones(view, view.threats(after_a_noise)) for after_a_noise in (False, True))
    places = [("here", view.hunter), *((way, step(view.hunter, way)) for way in STEPS)]
    found: dict[str, list[str]] = {}
    for name, at in places:
        if (terrain := view.terrain_at(at)) and terrain.walkable and not view.kat_at(at):
            is_loud = name != "here" and (
                is_noisy(terrain) or at in [site.at for site in view.sites]
            )
            zones = loud if is_loud else quiet
            risk = next((f"{what} can reach" for what in zones if at in zones[what]), OUT_OF_REACH)
            found.setdefault(risk, []).append(name)
    return found


def _zones(view: View, threats: list[Threat]) -> dict[str, Area]:
    stares, purrs = view.danger_zones(threats)
    tricks = Area.of(at for threat in threats if threat.is_wound_up for at in threat.by_trick)
    return {"Stares": stares, "Purrs": purrs, "Tricks": tricks}


def threats(view: View) -> str:
    found = risks(view)
    sentences = [f"{risk}: {', '.join(names)}." for risk, names in found.items()]
    return " ".join(sentences if OUT_OF_REACH in found else [*sentences, ALL_IN_REACH])


def town_map(view: View, radius: int = 14) -> list[str]:
    actors = {site.at: site.glyph[0] for site in view.sites}
    actors |= {kat.at: kat.kind.glyph for kat in view.kats} | {view.hunter: "@"}
    (x, y), (width, height) = view.hunter, view.size
    columns = range(max(0, x - 2 * radius), min(width, x + 2 * radius + 1))
    rows = [
        "".join(actors.get((column, row)) or view.letter((column, row)) for column in columns)
        for row in range(max(0, y - radius), min(height, y + radius + 1))
    ]
    shown = set("".join(rows))
    key = [
        f"{letter} is {kind.name}"
        for letter, kind in view.legend.terrain.items()
        if letter in shown
    ]
    return [*(row.rstrip() for row in rows if row.strip()), f"@ is you; {'; '.join(key)}."]
