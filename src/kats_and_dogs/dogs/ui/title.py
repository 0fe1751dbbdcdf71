"""The title screen of Celeb Dogs: its name in lights, over a wall of fame."""

from kats_and_dogs.dogs.art.portraits import draw_portrait
from kats_and_dogs.dogs.engine.cards import Entry
from kats_and_dogs.dogs.ui.card_face import draw_pin_up
from kats_and_dogs.dogs.ui.stage import draw_stage
from kats_and_dogs.shell.title import Title
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.style import Style

STARS = ("Cleopawtra", "Sherlock Bones", "Elvis Pugsley", "Dolly Pawton", "Neil Pawstrong")
MENU_WIDTH, MENU_HEIGHT = 24, 9
LEAST_STAR = 14  # columns
MENU_BELOW_FROM = 44  # rows; in fewer, the menu takes the place of the star in the middle


class DogsTitle(Title):
    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        is_tall = page.height >= MENU_BELOW_FROM
        floor = page.bottom - 1 - (MENU_HEIGHT + 2 if is_tall else 0)
        curtain = canvas.width // 10
        draw_stage(canvas, floor, curtain)
        sign = Rect(curtain, 1, page.width - 2 * curtain, max(5, page.height // 4))
        self.draw_name(canvas, sign, "dogs-title")
        put_over(canvas, page, sign.bottom, "Top Trumps for very good dogs", Style(CREAM))
        wall = Rect(0, sign.bottom + 2, page.width, floor - sign.bottom - 1).inset(curtain // 2, 0)
        _draw_wall_of_fame(canvas, wall, is_tall)
        if is_tall:
            return Rect(wall.centred(MENU_WIDTH, 0).x, floor + 2, MENU_WIDTH, MENU_HEIGHT)
        return wall.centred(MENU_WIDTH, MENU_HEIGHT)


def _draw_wall_of_fame(canvas: Canvas, wall: Rect, has_middle: bool) -> None:
    """The stars stand in pairs, and grow smaller away from the middle."""
    across = 2 * wall.height - 4
    middle = wall.centred(min(across, wall.width * 3 // 10) if has_middle else MENU_WIDTH + 2, 0)
    places = [(middle.x, middle.width)] if has_middle else []
    room = middle.x - wall.x
    widths = [min(across, room - 1)]
    if room >= (40 if has_middle else across * 7 // 4):
        widths = [min(across, room * 11 // 20 - 1), min(across - 4, room * 9 // 20 - 1)]
    left, right = middle.x, middle.right
    for size in widths:
        if size >= (LEAST_STAR if canvas.has_pixels else 22):
            places += [(left - 1 - size, size), (right + 1, size)]
            left, right = left - 1 - size, right + 1 + size
    for name, (x, size) in zip(STARS, places, strict=False):
        down = min(wall.height, size // 2 + 3)
        frame = Rect(x, wall.bottom - down, size, down)
        draw_portrait(canvas, draw_pin_up(canvas, frame, name), Entry(name))
