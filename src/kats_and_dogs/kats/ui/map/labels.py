"""A word by each Kat for its antic or its trick, and by each goal for what it is."""

from collections.abc import Iterable, Iterator
from functools import partial

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import Square, bearing, distance
from kats_and_dogs.kats.ui.map.actors import Stage, style_of
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.marks import ARROWS, SITE, TRICK_ZONE, site_style
from kats_and_dogs.term.canvas import Rect, Span
from kats_and_dogs.term.colour import BLACK, GOLD, NIGHT, SILVER
from kats_and_dogs.term.style import ALARM, Style

TELL = Style(BLACK, GOLD, bold=True, solid=True)
ANTIC = Style(SILVER, NIGHT)
GROWL = "GRRR", ALARM
MOST_LABELS = 12  # by day there may be hundreds of Kats in sight; the nearest get one
SITE_WORDS = {"The gate": "EXIT", "A can": "TUNA"}
SELF_EXPLAINING = ("A can",)  # since its word is written on it

Label = tuple[Span, list[tuple[int, int]]]  # and the places where it might go, the best first


def kat_label(view: View, kat: SeenKat) -> Span | None:
    """The trick that it is winding up, or its latest antic, in capitals if that may be the tell."""
    if kat.plan and kat.plan.trick:
        return kat.plan.trick, TRICK_ZONE
    if kat.antics and not kat.known and kat.apparent_mood.could_act:
        antic = kat.antics[-1]
        if view.campaign and antic == view.campaign.giveaway:
            return antic.upper(), ALARM
        return (antic.upper(), TELL) if antic in view.suspects else (antic, ANTIC)
    if not kat.apparent_mood.is_alert:
        return "zzz" if kat.apparent_mood.mark == "z" else kat.mood, ANTIC
    return None


def draw_labels(stage: Stage, marked: Iterable[Square]) -> None:
    """Each goes where it hides no actor, goal, mark or other label, or is left to the panel."""
    canvas, camera, view = stage
    labels = [*_site_labels(stage), *_kat_labels(stage)]
    if not labels:
        return
    taken = {view.hunter, *marked, *(kat.at for kat in view.kats)}
    taken.update(site.at for site in (*view.sites, *view.finds))
    placed: list[Rect] = []
    for (text, style), places in labels:
        boxes = [Rect(x, y, len(text), 1) for x, y in places]
        for place in sorted(boxes, key=partial(_hides_scenery, camera, view)):
            is_apart = all(p.y != place.y or p.right < place.x or place.right < p.x for p in placed)
            if is_apart and _hides_nothing(camera, view, place, taken):
                canvas.put(place.x, place.y, text, style)
                placed.append(place)
                break


def _kat_labels(stage: Stage) -> Iterator[Label]:
    """Only above it, where nobody can doubt whose it is."""
    _, camera, view = stage
    for kat in view.kats[:MOST_LABELS]:
        is_growling = camera.scale > 1 and kat.plan and kat.plan.aim == "hunting"
        label = GROWL if is_growling else kat_label(view, kat)
        if not (box := stage.room_at(kat.at)):
            yield _signpost(camera, kat.at, kat.name, style_of(kat.kind, kat.id))
        elif label and _is_worth_its_room(stage, kat, label):
            yield label, _in_line_with(box, box.y - 1, label[0])


def _is_worth_its_room(stage: Stage, kat: SeenKat, label: Span) -> bool:
    """Only the largest squares have room for every word."""
    (x, y), (_, camera, view) = kat.at, stage
    if camera.scale != 2:
        return camera.scale > 2 or label[1] == TELL
    others = [view.hunter, *(other.at for other in view.kats if other is not kat)]
    if (x, y - 2) in others:  # it would touch that one's feet
        return False
    return label[1] != ANTIC or all(distance(kat.at, at) > 1 for at in others)


def _site_labels(stage: Stage) -> Iterator[Label]:
    _, camera, view = stage
    for site in (*view.sites, *view.finds):
        word = SITE_WORDS.get(site.name) or site.name.split()[-1].upper()
        countdown = plural(site.turns_left, "turn") if site.turns_left else ""
        in_full = f"{word}: {countdown}" if countdown else word
        if not (box := stage.room_at(site.at)):
            if site in view.sites:
                yield _signpost(camera, site.at, in_full, SITE)
        elif stage.has_sprites:
            is_hidden = view.kat_at(site.at)
            if site.name in SELF_EXPLAINING and not is_hidden:
                continue
            word = in_full if is_hidden else countdown or word
            above, below = (_in_line_with(box, y, word) for y in (box.y - 1, box.bottom))
            places = [above[0], below[0], *above[1:], *below[1:]]
            yield (word, site_style(view, site)), places


def _signpost(camera: Camera, at: Square, word: str, style: Style) -> Label:
    """At the edge of the window, for a goal or a Kat that is beyond it."""
    rect, left, top, scale, _ = camera
    nearest = (
        max(left, min(at[0], left + camera.columns - 1)),
        max(top, min(at[1], top + camera.rows - 1)),
    )
    text = f"{ARROWS[bearing(nearest, at)]} {word}"
    x = max(rect.x, min(rect.x + (at[0] - left) * 2 * scale, rect.right - len(text)))
    y = max(rect.y, min(rect.y + (at[1] - top) * scale, rect.bottom - 1))
    return (text, style), [(x, y + down * scale) for down in (0, 1, -1, 2, -2, 3, -3)]


def _in_line_with(box: Rect, y: int, text: str) -> list[tuple[int, int]]:
    return [(x, y) for x in (box.x + (box.width - len(text)) // 2, box.x, box.right - len(text))]


def _hides_nothing(camera: Camera, view: View, place: Rect, taken: set[Square]) -> bool:
    first, last = camera.square(place.x, place.y), camera.square(place.right - 1, place.y)
    if not (first and last):
        return False
    squares = [(x, first[1]) for x in range(first[0], last[0] + 1)]
    if not taken.isdisjoint(squares):
        return False
    # A small square is hidden whole, so there a label never lies on an obstacle.
    return camera.scale > 1 or not _hides_scenery(camera, view, place)


def _hides_scenery(camera: Camera, view: View, place: Rect) -> bool:
    squares = {camera.square(x, place.y) for x in range(place.x, place.right)}
    return any(kind and not kind.walkable for kind in map(view.terrain_at, filter(None, squares)))
