"""The status panel beside the map."""

from functools import lru_cache

from kats_and_dogs.core.text import plural, shorten, width, wrap
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.ui.map.kat_list import Row, kat_rows
from kats_and_dogs.kats.ui.map.labels import TELL
from kats_and_dogs.kats.ui.map.marks import roughly_where, site_style
from kats_and_dogs.kats.ui.text.describe import keepsake_names
from kats_and_dogs.term.canvas import Canvas, Rect, Span, laid_out
from kats_and_dogs.term.pixels import Cells
from kats_and_dogs.term.style import (
    ACCENT,
    BAD,
    FAINT,
    HINT,
    QUIET,
    TEXT,
    Style,
)

TUNA, KEPT = Style((255, 135, 135), bold=True), Style((175, 215, 135))
LABEL_WIDTH = 9
LONGEST_GAUGE = 6
TALL_PANEL = 26  # rows, from which each gadget has one to itself


def _gauge(full: int, of: int, glyphs: str, style: Style) -> list[Span]:
    if max(full, of) > LONGEST_GAUGE:
        return [(f"{glyphs[0]} × {full}", style)]
    return [(f"{glyphs[0]} " * full, style), (f"{glyphs[1]} " * (of - full), FAINT)]


def _status(view: View) -> dict[str, list[Span]]:
    hearts = _gauge(view.tuna, view.rules.tuna, "♥·", TUNA)
    actions = _gauge(view.actions_left, view.rules.actions, "●○", ACCENT)
    dazed = "In the bag!" if view.daze == "bagged" else "Stunned!"
    status = {
        "Tuna": hearts,
        "Actions": [(dazed, BAD)] if view.daze else actions,
        "Wearing": [(view.wearing.capitalize(), HINT) if view.wearing else ("Nothing", TEXT)],
    }
    if view.has_bluffs:
        status["Swapping"] = [("is free" if view.is_change_free else "costs ●", TEXT)]
    if not view.campaign:  # where the goal is under the map
        status["Bagged"] = [(f"{view.bagged_here} of {view.bagged_here + view.loose}", TEXT)]
    if len(view.suspects) == 1:
        status["Fakers"] = [(view.suspects[0], TELL), (" a lot", TEXT)]
    elif view.suspects:
        status["Fakers overdo one of"] = []
        status[""] = [span for antic in view.suspects for span in ((" ", TEXT), (antic, TELL))][1:]
    if view.rattle_turns and not (view.campaign and not view.campaign.turns_to_bell):
        status["Rattling"] = [(f"for {plural(min(99, view.rattle_turns), 'turn')}", HINT)]
    return status


def draw_panel(canvas: Canvas, rect: Rect, view: View) -> int:
    """Return how many rows it has used."""
    rows = [*_status_rows(view, rect.width), *_kit_rows(view, rect)]
    if len(rows) + 2 + 3 * len(view.kats) <= rect.height:
        rows.append([])
    sites = _site_rows(view, rect.width)
    kept = sites[:1] if view.sites else []  # no crowd may hide where he must go
    rows += kat_rows(view, rect.width, rect.height - len(rows) - len(kept), canvas.has_pixels)
    rows += [[], *sites] if sites and len(rows) + len(sites) < rect.height else kept
    if len(rows) + len(keepsakes := _keepsake_rows(view, rect.width)) <= rect.height:
        rows += keepsakes
    for y, row in enumerate(rows[: rect.height], rect.y):
        canvas.paste(rect.x, y, *_cut(tuple(row), rect.width))
    return len(rows)


def _site_rows(view: View, columns: int) -> list[Row]:
    """A key to the goal's marks, which show even in the dark."""
    rows: list[Row] = []
    for site in (*view.sites, *view.finds):
        place = roughly_where(view, site.at)
        words = f" {site.name} ".ljust(columns - len(site.glyph) - len(place)) + place
        rows.append([(site.glyph, site_style(view, site)), (words, TEXT)])
    return rows


def _keepsake_rows(view: View, columns: int) -> list[Row]:
    names = wrap(", ".join(keepsake_names(view)), columns)
    return (
        [[], [("Keepsakes", QUIET)], *([(line, KEPT)] for line in names)] if view.keepsakes else []
    )


@lru_cache(maxsize=256)  # few rows change from one frame to the next
def _cut(row: tuple[Span, ...], columns: int) -> Cells:
    kept = []
    for text, style in row:
        if columns > 0:
            kept.append((shorten(text, columns) if text.strip() else text[:columns], style))
        columns -= width(text)
    return laid_out(tuple(kept))


def _status_rows(view: View, columns: int) -> list[Row]:
    rows = []
    for label, spans in _status(view).items():
        room = columns - sum(width(text) for text, _ in spans)
        rows.append([(label.ljust(max(len(label) + 1, min(LABEL_WIDTH, room))), QUIET), *spans])
    return rows


def _kit_rows(view: View, rect: Rect) -> list[Row]:
    """Each gadget, and how often it can still be used tonight."""
    styles = {key: HINT if charges else FAINT for key, charges in view.charges.items()}
    if rect.height >= TALL_PANEL:
        return [
            [(f"{GADGETS[key].name:18}{charges} left", styles[key])]
            for key, charges in view.charges.items()
        ]
    gadgets = [(f"{key}×{min(9, left)} ", styles[key]) for key, left in view.charges.items()]
    per_row = 3 if sum(len(text) for text, _ in gadgets) <= rect.width + 1 else 2
    rows = [gadgets[first : first + per_row] for first in range(0, len(gadgets), per_row)]
    return [[*others, (last.rstrip(), style)] for *others, (last, style) in rows]
