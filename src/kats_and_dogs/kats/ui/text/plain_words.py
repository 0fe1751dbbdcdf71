"""The town in words alone, for someone who cannot see the map."""

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.content.forecast import DANGERS, Danger
from kats_and_dogs.kats.content.legend import is_lure, is_noisy
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import STEPS, Direction, distance, step
from kats_and_dogs.kats.engine.terrain import where
from kats_and_dogs.kats.ui.text.campaign_words import task
from kats_and_dogs.kats.ui.text.describe import (
    antics_words,
    brains_words,
    clue_words,
    keepsake_names,
    mood_words,
    time_left,
    tip_off,
    whereabouts,
    which_night,
)
from kats_and_dogs.kats.ui.text.next_moves import DANGER_WORDS, next_move

MOST_KATS = 8
# Nothing is called safe, since there may be Kats in the dark.
OUT_OF_REACH, ALL_IN_REACH = "Out of their reach", "Nowhere is out of their reach."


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
            f"{site.name}: {whereabouts(view, site.at)}{time_left(site)}."
            for site in (*view.sites, *view.finds)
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
    facts = [kat.name, whereabouts(view, kat.at), "" if kat.kind.is_plain else kat.kind.name]
    if kat.suspect and not view.has_bluffs:
        facts.append("suspect")
    facts += [kat.secret or brains_words(kat), mood_words(kat), move_words(view, kat)]
    if view.has_bluffs:
        throws = f" {kat.throws} times" if kat.throws > 1 else ""
        facts += [f"bag {kat.kapture_percent}%{throws}", antics_words(kat)]
    else:
        facts += kat.habits[-1:]
    return f"{', '.join(filter(None, facts))}."


def move_words(view: View, kat: SeenKat) -> str:
    return next_move(view, kat, lambda square: whereabouts(view, square))


def _sounds_and_lures(view: View) -> list[str]:
    """What he can hear, and the things in the light that Kats cannot resist."""
    found: dict[str, list[str]] = {}
    for clue in view.clues:
        found.setdefault(clue_words(clue), []).append(whereabouts(view, clue.at))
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


def risks(view: View) -> dict[Danger, list[str]]:
    """The squares on which he could end his turn, by the worst that would come of it."""
    squares = sorted(view.within_reach(), key=lambda at: distance(at, view.hunter))
    found: dict[Danger, list[str]] = {}
    for at, danger in view.dangers(squares).items():
        is_a_step = distance(at, view.hunter) == 1
        found.setdefault(danger, []).append(
            view.direction_to(at) if is_a_step else whereabouts(view, at)
        )
    return found


def threats(view: View) -> list[str]:
    found = risks(view)
    lines = [
        f"{DANGER_WORDS.get(danger, OUT_OF_REACH).capitalize()}: {', '.join(found[danger])}."
        for danger in reversed(DANGERS)
        if danger in found
    ]
    return lines if "" in found else [ALL_IN_REACH, *lines]


def town_map(view: View, radius: int = 14) -> list[str]:
    actors = {site.at: site.glyph[0] for site in view.sites} | {f.at: "!" for f in view.finds}
    actors |= {kat.at: kat.kind.glyph for kat in view.kats} | {view.hunter: "@"}
    (x, y), (width, height) = view.hunter, view.size
    columns = range(max(0, x - 2 * radius), min(width, x + 2 * radius + 1))
    rows = [
        "".join(actors.get((column, row)) or view.letter((column, row)) for column in columns)
        for row in range(max(0, y - radius), min(height, y + radius + 1))
    ]
    shown = set("".join(rows))
    key = ["! is something to pick up"] if "!" in shown else []
    key += [
        f"{letter} is {kind.name}"
        for letter, kind in view.legend.terrain.items()
        if letter in shown
    ]
    return [*(row.rstrip() for row in rows if row.strip()), f"@ is you; {'; '.join(key)}."]
