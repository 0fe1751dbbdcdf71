"""The two dogs of the latest round, side by side, as they are judged."""

from typing import NamedTuple

from kats_and_dogs.core.text import plural, wrap
from kats_and_dogs.dogs.show.ring import RIVAL, SIDES, Ring
from kats_and_dogs.dogs.show.story import tell_tie
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.card_face import LOSING, draw_back
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show.cards import LIT, VICTORS, Mark, base_mark, inks_for
from kats_and_dogs.dogs.ui.show.hand import GONE, draw_upright
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import CREAM, GOLD, WINE
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.lettering import LEAST_HEIGHT, lettering
from kats_and_dogs.term.pixels import draw_pixels

USUAL_CARD, WIDEST_CARD, LEAST_SIDE = 26, 52, 11  # columns


class Beat(NamedTuple):
    """A moment in the judging of a round."""

    is_turned_up: bool = True  # the rival's dog
    notes: int = 0  # how many of the tricks have worked


def bout_places(room: Rect) -> tuple[Rect, Rect]:
    across = min(WIDEST_CARD, max(USUAL_CARD, 2 * room.height - 12), room.width // 2 - 2)
    both = room.fitted(2 * across + 2, across // 2 + 10)
    return both._replace(width=across), both._replace(x=both.right - across, width=across)


def draw_bout(canvas: Canvas, room: Rect, ring: Ring, beat: Beat | None) -> None:
    """With no `beat`, the judging is over."""
    verdict, places = ring.rounds[-1], bout_places(room)
    final = [_lines(canvas, ring, side, places[side].width - 2, None) for side in SIDES]
    rows = min(max(map(len, final)), places[0].height - 2)  # so that the portraits keep still
    for side, place in zip(SIDES, places, strict=True):
        beside = Rect(place.right if side == RIVAL else room.x, place.y, places[0].x - room.x, 0)
        if side == RIVAL and beat and not beat.is_turned_up:
            draw_back(canvas, place)
            continue
        banner, *rest = _lines(canvas, ring, side, place.width - 2, beat)
        lines = [*rest, *[("", inks_for(canvas).text)] * rows][: rows - 1]
        edge = GOLD if verdict.winner == side and not beat else CREAM
        dog = ring.dog(verdict.dogs[side])
        draw_upright(canvas, place, dog, ring.categories, [*lines, banner], edge, has_foot=True)
        if beside.width >= LEAST_SIDE:
            _draw_beside(canvas, beside._replace(height=place.height), ring, side, beat)


def _draw_beside(canvas: Canvas, room: Rect, ring: Ring, side: int, beat: Beat | None) -> None:
    """Its mark in large figures, and the dogs that are still to go in."""
    figure, height = str(_mark(ring, side, beat).total), 10 if room.width >= 22 else LEAST_HEIGHT
    if canvas.has_pixels and figure.isdigit():
        colour = GOLD if ring.rounds[-1].winner == side and not beat else CREAM
        pixels = lettering(figure, height, colour, colour, WINE)
        if len(pixels[0]) <= room.width:
            draw_pixels(canvas, room.centred(len(pixels[0]), 0).x, room.y + 2, pixels)
    names = [short_name(dog.name, room.width - 2) for dog in ring.waiting[side]]
    if names and not beat and not ring.is_over:
        for y, line in enumerate(["Waiting:", *names], room.bottom - len(names) - 1):
            put_over(canvas, room, y, line, GONE)


def _mark(ring: Ring, side: int, beat: Beat | None) -> Mark:
    """Until the judging is over, it leaves out the tricks."""
    verdict = ring.rounds[-1]
    dog, category = ring.dog(verdict.dogs[side]), verdict.category
    return Mark(category, dog.marks[category] + dog.stars if beat else verdict.marks[side])


def _lines(canvas: Canvas, ring: Ring, side: int, columns: int, beat: Beat | None) -> list[Span]:
    """The result, and then how the mark was made up and what the tricks did."""
    verdict, mark, text = ring.rounds[-1], _mark(ring, side, beat), inks_for(canvas).text
    dog, is_won = ring.dog(verdict.dogs[side]), verdict.winner == side and not beat
    banner = (f"{mark.total}...", text) if beat else (f"Total {mark.total}", LOSING)
    if is_won:
        banner = f"Total {mark.total}: WINS", VICTORS[side]
    lines = [(base_mark(dog, ring.categories, mark.category, columns), text)]
    if dog.stars:
        lines.append((f"+{plural(dog.stars, 'star')}", text))
    boost = sum(each.team_boosts[side] for each in ring.rounds[:-1])
    boost += sum(each.next_boosts[side] for each in ring.rounds[-2:-1])
    if boost:
        lines.append((f"{boost:+} from earlier tricks", text))
    for note in verdict.notes[: beat.notes if beat else None]:
        if note.side == side:
            lines.append((f"{TRICKS[ring.dog(note.dog).trick].name}: {note.effect}", text))
    if is_won and (tie := tell_tie(ring, verdict)):
        lines.append((tie.removesuffix("."), LIT))
    return [banner, *((part, style) for line, style in lines for part in wrap(line, columns))]
