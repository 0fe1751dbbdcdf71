"""The status panel beside the map."""

from kats_and_dogs.core.text import plural, shorten, width
from kats_and_dogs.kats.danger import at_worst
from kats_and_dogs.kats.engine.view import SeenKat, View
from kats_and_dogs.kats.ui.map import tiles
from kats_and_dogs.kats.ui.text.describe import (
    attacks,
    compass,
    keepsake_names,
    mood_words,
    odds,
    reading,
    whereabouts,
)
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import (
    ACCENT,
    ALARM,
    BAD,
    BLACK,
    FAINT,
    HINT,
    QUIET,
    STRONG,
    TEXT,
    Style,
)

TUNA, DANGER = Style(210, bold=True), Style(209)
TELL = Style(BLACK, 221, bold=True, solid=True)
ANTICS_SHOWN = 4
Row = list[Span]
LABEL_WIDTH = 9
LONGEST_GAUGE = 6


def _gauge(full: int, of: int, glyphs: str, style: Style) -> list[Span]:
    if max(full, of) > LONGEST_GAUGE:
        return [(f"{glyphs[0]} × {full}", style)]
    return [(f"{glyphs[0]} " * full, style), (f"{glyphs[1]} " * (of - full), FAINT)]


def _status(view: View) -> dict[str, list[Span]]:
    hearts = _gauge(view.tuna, view.rules.tuna, "♥·", TUNA)
    actions = _gauge(view.actions_left, view.rules.actions, "●○", ACCENT)
    dazed = "In the bag!" if view.daze == "bagged" else "Stunned!"
    if view.is_change_free and view.actions_left < 5:
        actions.append(("+swap", QUIET))
    status = {
        "Tuna": hearts,
        "Actions": [(dazed, BAD)] if view.daze else actions,
        "Wearing": [(view.wearing.capitalize(), HINT) if view.wearing else ("Nothing", TEXT)],
    }
    if not view.campaign:  # where the goal is under the map
        status["Bagged"] = [(f"{view.bagged_here} of {view.bagged_here + view.loose}", TEXT)]
    if len(view.suspects) == 1:
        status["Tell"] = [(view.suspects[0], TELL)]
    elif view.suspects:
        status["Tell?"] = [(" ".join(view.suspects), TELL)]
    if view.rattle_turns and not (view.campaign and not view.campaign.turns_to_bell):
        status["Rattled"] = [(plural(min(99, view.rattle_turns), "turn"), HINT)]
    return status


def draw_panel(canvas: Canvas, rect: Rect, view: View) -> None:
    rows = [*_status_rows(view, rect.width), *_kit_rows(view, rect.width)]
    outlook = _outlook_rows(view)
    # The nearest Kat matters more than the outlook, and both more than a blank line.
    if len(rows) + len(outlook) + 3 <= rect.height:
        rows += outlook
    if len(rows) + 2 + 3 * len(view.kats) <= rect.height:
        rows.append([])
    rows += _kats_rows(view, rect.width, rect.height - len(rows))
    kept = [[(name, QUIET)] for name in keepsake_names(view)]
    if len(rows) + 1 + len(kept) <= rect.height:
        rows += [[]] * (rect.height - len(rows) - len(kept)) + kept
    for y, row in enumerate(rows[: rect.height], rect.y):
        canvas.put_spans(rect.x, y, _cut(row, rect.width))


def _cut(row: Row, columns: int) -> Row:
    kept = []
    for text, style in row:
        if columns > 0:
            kept.append((shorten(text, columns) if text.strip() else text[:columns], style))
        columns -= width(text)
    return kept


def _status_rows(view: View, columns: int) -> list[Row]:
    rows = []
    for label, spans in _status(view).items():
        room = columns - sum(width(text) for text, _ in spans)
        rows.append([(label.ljust(max(len(label) + 1, min(LABEL_WIDTH, room))), QUIET), *spans])
    return rows


def _kit_rows(view: View, columns: int) -> list[Row]:
    per_row = 3 if sum(len(name) + 3 for name in view.charges) <= columns + 1 else 2
    gadgets = [
        (f"{name} {min(9, charges)} ", HINT if charges else FAINT)
        for name, charges in view.charges.items()
    ]
    return [gadgets[first : first + per_row] for first in range(0, len(gadgets), per_row)]


def _outlook_rows(view: View) -> list[Row]:
    """What each defence would do against what is coming, if anything is."""
    outlooks = at_worst(view) if view.has_bluffs and view.phase == "hunting" else {}
    if view.daze or not any(stun or cans for stun, cans, _ in outlooks.values()):
        return []
    rows = [[("Stop here:  stun  cans", QUIET)]]
    for defence, (stun, cans, _) in outlooks.items():
        mark, style = ("►", HINT) if defence == view.wearing else (" ", TEXT)
        rows.append([(f"{mark}{defence:10}{stun:5.0%}{-cans:z6.1f}", style)])
    return rows


def _kats_rows(view: View, columns: int, room: int) -> list[Row]:
    """As much about each Kat as there is room for, nearest first."""
    if not view.kats:
        return [[("No Kat in sight", QUIET)]]
    heading = "Kats".ljust(columns - 9) + "away  bag" if view.has_bluffs else "Kats' odds next turn"
    rows_each = max(1, min(3, (room - 1) // len(view.kats)))
    shown = view.kats if len(view.kats) < room else view.kats[: max(1, room - 2)]
    spare = room - 1 - rows_each * len(view.kats) if rows_each < 3 else 0
    rows = [[(heading, QUIET)]]
    # Spare rows go to the Kats that are still a question.
    favoured = sorted(shown, key=lambda kat: bool(kat.known))[: max(0, spare)]
    for kat in shown:
        details = _details(view, kat)[: rows_each - 1 + (kat in favoured)]
        rows += [_name_row(view, kat, columns), *([("   ", TEXT), *row] for row in details)]
    if len(shown) < len(view.kats):
        rows.append([(f"and {len(view.kats) - len(shown)} more", QUIET)])
    return rows


def _name_row(view: View, kat: SeenKat, columns: int) -> Row:
    facts = compass(whereabouts(view, kat.at))
    if view.has_bluffs:
        facts += (
            f" {kat.throws}×{kat.kapture_percent}"
            if kat.throws > 1
            else f"{kat.kapture_percent:4}%"
        )
    name = shorten(kat.name, columns - 4 - len(facts))
    gap = " " * (columns - 3 - width(name) - len(facts))
    return [tiles.kat_tile(kat), (f" {name}", STRONG), (gap + facts, TEXT)]


def _details(view: View, kat: SeenKat) -> list[Row]:
    """The one that matters more first."""
    breed = "" if kat.kind.is_plain else kat.kind.name
    if kat.secret:
        return [[(kat.secret, QUIET)], _antics(view, kat)]
    threat = [(odds(view, kat), DANGER if attacks(view, kat) else QUIET)]
    if not view.has_bluffs:
        return [threat, [(kat.habits[-1] if kat.habits else breed, QUIET)]]
    if kat.manner.caption:
        mood, antics = [(mood_words(kat), QUIET)], _antics(view, kat) or [(breed, QUIET)]
        return [antics, mood] if kat.manner.may_be_sham else [mood, antics]
    if kat.known:
        verdict = [(reading(kat), BAD if kat.is_hostile else QUIET)]
    else:
        verdict = _antics(view, kat)
    return [threat, verdict] if kat.manner.sign else [verdict, threat]


def _antics(view: View, kat: SeenKat) -> Row:
    styles, row = dict.fromkeys(view.suspects, TELL), []
    if view.campaign:
        styles[view.campaign.giveaway] = ALARM
    for antic in kat.antics[-ANTICS_SHOWN:]:
        row += [(antic, styles.get(antic, TEXT)), (" ", TEXT)]
    return row[:-1]
