"""A word by each Kat for its antic or its attack, and by each goal for what it is."""

from collections.abc import Iterable, Iterator

from kats_and_dogs.kats.content.forecast import Turn
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.marks import DANGER_MARKS, site_style
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import BLACK, CORAL, GOLD, NIGHT, SILVER
from kats_and_dogs.term.style import ALARM, Style

TELL = Style(BLACK, GOLD, bold=True, solid=True)
ANTIC = Style(SILVER, NIGHT)
GROWL: list[Span] = [("grrr", Style(CORAL, NIGHT, bold=True))]
MOST_LABELS = 12  # by day there may be hundreds of Kats in sight; the nearest get one
SITE_WORDS = {"The gate": "EXIT", "A captive": "HELP", "A can": "TUNA"}


def kat_label(view: View, kat: SeenKat, turn: Turn | None) -> list[Span]:
    """Its latest antic, in capitals if that may be the tell; then what it will do to him."""
    label: list[Span] = []
    if kat.antics and not kat.known and kat.apparent_mood.could_act:
        antic = kat.antics[-1]
        if view.campaign and antic == view.campaign.giveaway:
            label.append((antic.upper(), ALARM))
        else:
            label.append((antic.upper(), TELL) if antic in view.suspects else (antic, ANTIC))
    blows = list(dict.fromkeys(b.kind for b in turn.blows if b.kat == kat.id)) if turn else []
    if kat.plan and kat.plan.trick:
        mark, style = DANGER_MARKS["trick"]
        label.append((mark if label else kat.plan.trick, style))
    elif blows:
        mark, style = DANGER_MARKS["stare and purr" if len(blows) > 1 else blows[0]]
        label.append((mark if label else "+".join(blows), style))
    elif kat.plan and kat.plan.aim == "hunting":
        label = GROWL
    elif not kat.apparent_mood.is_alert and not label:
        label = [("zzz" if kat.apparent_mood.mark == "z" else kat.mood, ANTIC)]
    return label


def draw_labels(
    canvas: Canvas, camera: Camera, view: View, turn: Turn | None, marked: Iterable[Square]
) -> None:
    """Each goes where it hides no actor, goal or mark, or else is left to the panel."""
    sites = (*view.sites, *view.finds)
    labels = [(kat.at, kat_label(view, kat, turn)) for kat in view.kats[:MOST_LABELS]]
    if camera.scale == 1:  # where a word hides two whole squares, so only a tell is worth it
        labels = [(at, label[:1]) for at, label in labels if label and label[0][1] == TELL]
    elif canvas.has_pixels:
        for site in sites:
            word = SITE_WORDS.get(site.name) or site.name.split()[-1].upper()
            word += f" {site.turns_left}" if site.turns_left else ""
            labels.append((site.at, [(word, site_style(view, site))]))
    labels = [(at, label) for at, label in labels if label and camera.cell(at)]
    if not labels:
        return
    is_badge = canvas.has_pixels and camera.scale > 1  # which leaves the bottom row free
    taken = dict.fromkeys(marked, camera.scale - 1 if is_badge else camera.scale)
    taken |= dict.fromkeys(
        [view.hunter, *(kat.at for kat in view.kats), *(site.at for site in sites)], camera.scale
    )
    placed: list[Rect] = []
    for at, label in labels:
        for x, y, spans in _places(camera, at, label):
            place = Rect(x, y, _width(spans), 1)
            is_apart = all(p.y != y or p.right < x or place.right < p.x for p in placed)
            if is_apart and _hides_nothing(camera, view, place, taken):
                canvas.put_spans(x, y, spans)
                placed.append(place)
                break


def _width(label: list[Span]) -> int:
    return sum(len(text) for text, _ in label)


def _places(
    camera: Camera, square: Square, label: list[Span]
) -> Iterator[tuple[int, int, list[Span]]]:
    """Above it if possible. Anywhere else, it needs a pointer to show whose it is."""
    if box := camera.box(square):
        width, (_, first), (_, last) = _width(label), label[0], label[-1]
        for x in (box.x + (box.width - width) // 2, box.x, box.right - width):
            yield x, box.y - 1, label
        if label == GROWL:  # its eyes say as much, so it is not worth the clutter
            return
        yield box.right, box.bottom - 1, [("◄", first), *label]
        yield box.x - width - 1, box.bottom - 1, [*label, ("►", last)]
        yield box.x, box.bottom, [("▲", first), *label]


def _hides_nothing(camera: Camera, view: View, place: Rect, taken: dict[Square, int]) -> bool:
    """`taken` is how many of each square's rows are in use, from the top."""
    first, last = camera.square(place.x, place.y), camera.square(place.right - 1, place.y)
    if not (first and last):
        return False
    row = (place.y - camera.rect.y) % camera.scale
    squares = [(x, first[1]) for x in range(first[0], last[0] + 1)]
    if any(row < taken.get(square, 0) for square in squares):
        return False
    # A small square is hidden whole, so there a label keeps off obstacles.
    return camera.scale > 1 or all(
        not kind or kind.walkable for kind in map(view.terrain_at, squares)
    )
