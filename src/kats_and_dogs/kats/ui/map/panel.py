"""The status panel beside the map."""

from kats_and_dogs.core.text import shorten
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.ui.map import tiles
from kats_and_dogs.kats.ui.text.describe import attacks, compass, keepsake_names, odds, whereabouts
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import ACCENT, BAD, FAINT, HINT, QUIET, STRONG, TEXT, Style

TUNA = Style(210, bold=True)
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
    status = {
        "Tuna": hearts,
        "Actions": [(dazed, BAD)] if view.daze else actions,
        "Wearing": [(view.wearing.capitalize(), HINT) if view.wearing else ("Nothing", TEXT)],
        "Bagged": [(f"{view.bagged_here} of {view.bagged_here + view.loose}", TEXT)],
    }
    if progress := view.campaign:
        bell = f"in {max(0, min(99, progress.turns_to_bell))}"
        status["Bell"] = [
            (bell, BAD if progress.turns_to_bell <= 3 else TEXT),
            (" for ♥" if progress.reward else "", TUNA),
        ]
    return status


def draw_panel(canvas: Canvas, rect: Rect, view: View) -> None:
    status = _status(view)
    for y, (label, spans) in enumerate(status.items(), rect.y):
        canvas.put_spans(rect.x, y, ((label.ljust(LABEL_WIDTH), QUIET), *spans))
    for number, (name, charges) in enumerate(view.charges.items()):
        x, y = rect.x + number % 2 * 11, rect.y + len(status) + number // 2
        canvas.put(x, y, f"{name} {min(9, charges)}", HINT if charges else FAINT)
    used = len(status) + (len(view.charges) + 1) // 2
    if view.keepsakes:
        names = shorten(", ".join(keepsake_names(view)), rect.width)
        canvas.put(rect.x, rect.y + used, names, HINT)
        used += 1
    used += 1
    _draw_kats(canvas, Rect(rect.x, rect.y + used, rect.width, rect.height - used), view)


def _draw_kats(canvas: Canvas, rect: Rect, view: View) -> None:
    """As much about each Kat as there is room for, nearest first."""
    canvas.put(rect.x, rect.y, "Kats' odds next turn" if view.kats else "No Kat in sight", QUIET)
    room = rect.height - 1
    rows_each = 3 if len(view.kats) * 3 <= room else 2
    shown = view.kats if len(view.kats) * rows_each <= room else view.kats[: (room - 1) // 2]
    y = rect.y + 1
    for kat in shown:
        where = compass(whereabouts(view, kat.at))
        canvas.put(rect.x, y, *tiles.kat_tile(kat))
        canvas.put(rect.x + 3, y, shorten(kat.name, rect.width - 4 - len(where)), STRONG)
        canvas.put_right(rect.right, y, where, TEXT)
        threat = kat.secret or odds(view, kat)
        style = Style(209) if attacks(view, kat) and not kat.secret else QUIET
        canvas.put(rect.x + 3, y + 1, shorten(threat, rect.width - 3), style)
        if rows_each == 3:
            breed = "" if kat.kind.is_plain else kat.kind.name
            canvas.put(rect.x + 3, y + 2, kat.habits[-1] if kat.habits else breed, QUIET)
        y += rows_each
    if len(shown) < len(view.kats):
        canvas.put(rect.x, y, f"and {len(view.kats) - len(shown)} more", QUIET)
