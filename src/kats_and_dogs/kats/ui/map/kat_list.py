"""The panel's list of the Kats in sight, with as much about each as there is room for."""

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.ui.map.actors import face, mark_of, style_of
from kats_and_dogs.kats.ui.map.layout import WIDE_PANEL
from kats_and_dogs.kats.ui.text.describe import (
    OUT_OF_RANGE,
    attacks,
    brains_words,
    compass,
    mood_words,
    whereabouts,
)
from kats_and_dogs.term.canvas import Span
from kats_and_dogs.term.style import ALARM, BAD, BLACK, QUIET, STRONG, TEXT, Style

DANGER = Style(209)
TELL = Style(BLACK, 221, bold=True, solid=True)
Row = list[Span]


def kat_rows(view: View, columns: int, room: int) -> list[Row]:
    if not view.kats:
        return [[("No Kat in sight", QUIET)]]
    if columns >= WIDE_PANEL and 3 * len(view.kats) <= room:
        gap: list[Row] = [[]] if 5 * len(view.kats) <= room else []
        has_breed_row = 4 * len(view.kats) <= room
        return [
            row for kat in view.kats for row in _portrait(view, kat, columns, has_breed_row) + gap
        ]
    heading = "Kats".ljust(columns - 9) + "away  bag" if view.has_bluffs else "Kats' odds next turn"
    rows_each = max(1, min(3, (room - 1) // len(view.kats)))
    shown = view.kats if len(view.kats) < room else view.kats[: max(1, room - 2)]
    spare = room - 1 - rows_each * len(view.kats) if rows_each < 3 else 0
    # Spare rows go to the Kats that are still a question.
    favoured = sorted(shown, key=lambda kat: bool(kat.known))[: max(0, spare)]
    rows = [[(heading, QUIET)]]
    for kat in shown:
        details = _details(view, kat, columns - 3)[: rows_each - 1 + (kat in favoured)]
        rows += [_name_row(view, kat, columns), *([("   ", TEXT), *row] for row in details)]
    if len(shown) < len(view.kats):
        rows.append([(f"and {len(view.kats) - len(shown)} more", QUIET)])
    return rows


def _bag_odds(kat: SeenKat) -> str:
    return f"{kat.throws}×{kat.kapture_percent}" if kat.throws > 1 else f"{kat.kapture_percent}%"


def _spread(name: str, facts: str, columns: int) -> Row:
    name = shorten(name, columns - 1 - len(facts))
    return [(name, STRONG), (facts.rjust(columns - width(name)), TEXT)]


def _name_row(view: View, kat: SeenKat, columns: int) -> Row:
    facts = compass(whereabouts(view, kat.at)) + (f" {_bag_odds(kat)}" if view.has_bluffs else "")
    (tile,) = face(kat.kind, mark_of(kat), 1)
    return [(tile, style_of(kat.kind)), (" ", TEXT), *_spread(kat.name, facts, columns - 3)]


def _portrait(view: View, kat: SeenKat, columns: int, has_breed_row: bool) -> list[Row]:
    """Its face as it is on the map, beside its facts."""
    scale = 3 if columns >= WIDE_PANEL + 10 else 2
    room, place = columns - 2 * scale - 1, whereabouts(view, kat.at)
    bag = f"bag {_bag_odds(kat)}"
    if has_breed_row:
        facts = [_spread(kat.name, place if room > 26 else compass(place), room)]
        facts.append([(kat.kind.name, Style(kat.kind.colour)), (f", {bag}", TEXT)])
    else:
        facts = [_spread(kat.name, f"{compass(place)}  {bag}", room)]
    facts += _details(view, kat, room)
    picture = [(row, style_of(kat.kind)) for row in face(kat.kind, mark_of(kat), scale)]
    picture += [(" " * 2 * scale, TEXT)] * len(facts)
    return [[part, (" ", TEXT), *row] for part, row in zip(picture, facts, strict=False)]


def _details(view: View, kat: SeenKat, columns: int) -> list[Row]:
    """Two rows, the one that matters more first."""
    breed, antics = "" if kat.kind.is_plain else kat.kind.name, _antics(view, kat, columns)
    if kat.secret:
        return [[(kat.secret, QUIET)], antics]
    danger = attacks(view, kat)
    words = mood_words(kat) or danger or OUT_OF_RANGE
    words = words if len(words) <= columns else words.replace("%,", "")
    threat = [(words, DANGER if danger else QUIET)]
    if not view.has_bluffs:
        return [threat, [(kat.habits[-1] if kat.habits else breed, QUIET)]]
    if kat.apparent_mood.caption:
        mood = [(mood_words(kat), QUIET)]
        return [antics, mood] if kat.apparent_mood.may_be_sham else [mood, antics]
    verdict = [(brains_words(kat), BAD if kat.is_hostile else QUIET)] if kat.known else antics
    return [threat, verdict] if kat.apparent_mood.sign else [verdict, threat]


def _antics(view: View, kat: SeenKat, columns: int) -> Row:
    styles, row = dict.fromkeys(view.suspects, TELL), []
    if view.campaign:
        styles[view.campaign.giveaway] = ALARM
    for antic in kat.antics[-((columns + 1) // 5) :]:
        row += [(antic, styles.get(antic, TEXT)), (" ", TEXT)]
    return row[:-1]
