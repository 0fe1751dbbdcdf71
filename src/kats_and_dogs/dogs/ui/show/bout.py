"""The two dogs of the latest round, side by side, as they are judged."""

from typing import NamedTuple

from kats_and_dogs.core.text import wrap
from kats_and_dogs.dogs.show.ring import RIVAL, SIDES, Ring
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.card_face import LOSING, draw_back
from kats_and_dogs.dogs.ui.labels import short_name, value_label
from kats_and_dogs.dogs.ui.show.cards import LIT, VICTORS, Mark, inks_for, sums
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
    both = room.fitted(2 * across + 2, across // 2 + 9)
    return both._replace(width=across), both._replace(x=both.right - across, width=across)


def draw_bout(canvas: Canvas, room: Rect, ring: Ring, beat: Beat | None) -> None:
    """With no `beat`, the judging is over."""
    verdict, places = ring.rounds[-1], bout_places(room)
    final = [_lines(canvas, ring, side, places[side].width - 2, None) for side in SIDES]
    rows = min(max(map(len, final)), places[0].height - 1)  # so that the portraits keep still
    for side, place in zip(SIDES, places, strict=True):
        beside = Rect(place.right if side == RIVAL else room.x, place.y, places[0].x - room.x, 0)
        if side == RIVAL and beat and not beat.is_turned_up:
            draw_back(canvas, place)
            continue
        banner, *rest = _lines(canvas, ring, side, place.width - 2, beat)
        lines = [*rest, *[("", inks_for(canvas).text)] * rows][: rows - 1]
        edge = GOLD if verdict.winner == side and not beat else CREAM
        dog = ring.dog(verdict.dogs[side])
        draw_upright(canvas, place, dog, ring.categories, [*lines, banner], edge)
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
    dog, category = ring.dog(verdict.dogs[side]), ring.categories[mark.category]
    banner = f"{mark.total}...", text
    if not beat:
        word, style = ("WINS", VICTORS[side]) if verdict.winner == side else ("loses", LOSING)
        banner = f"{word} with {mark.total}", style
    notes = [note for note in verdict.notes[: beat.notes if beat else None] if note.side == side]
    tricks = [f"{TRICKS[ring.dog(note.dog).trick].name}: {note.effect}" for note in notes]
    if not beat and verdict.marks[side] == verdict.marks[1 - side]:
        tricks.append(f"Level: card value {value_label(category, dog.card.values[mark.category])}")
    base, *added = sums(dog, ring.categories, mark, columns)
    return [
        banner,
        *((line, text) for line in (base, ", ".join(added)) if line),
        *((line, LIT) for trick in tricks for line in wrap(trick, columns)),
    ]
