"""The title screen of Krazy Kats."""

from itertools import cycle, product

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.ui.map.actors import draw_kat, style_of
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.pictures import ground_rows
from kats_and_dogs.shell.title import Title
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import FRAME, Style
from kats_and_dogs.term.widgets import art

TORCH_COLOURS = ((255, 255, 175), (255, 215, 95), (255, 175, 0), (255, 135, 0), (215, 95, 0))
SCENE_STYLES = {
    **dict.fromkeys("oO", Style((135, 255, 0), bold=True)),
    **dict.fromkeys("*░▒▪", Style((255, 215, 95))),
    **dict.fromkeys("█▄▀╪", Style((95, 95, 135))),
}


SKYLINE_FROM = 42  # the fewest rows that a window needs for it
SKYLINE = ("k  k    k   ", "^^^^ T ^^^ B", "#+## T #+#==")  # repeated along the foot of the window


def _draw_skyline(canvas: Canvas, page: Rect) -> None:
    """For a window with room to spare: stars, and a street with a Kat on every roof."""
    scale = 3 if canvas.height >= SKYLINE_FROM + 8 else 2
    dice, rows = Dice(0), len(SKYLINE) * scale
    for _ in range(canvas.width * canvas.height // 150):
        x, y = dice.below(canvas.width), dice.below(canvas.height - rows - 1)
        if not page._replace(height=page.height + 3).holds(x, y):
            canvas.put(
                x,
                y,
                dice.pick("··.+*"),
                Style(dice.pick(((95, 95, 135), (135, 135, 175), (175, 175, 95)))),
            )
    camera = Camera(Rect(0, canvas.height - 1 - rows, canvas.width, rows), scale=scale)
    breeds = cycle(BREEDS.values())
    for x, (y, row) in product(range(camera.columns), enumerate(SKYLINE)):
        if (letter := row[x % len(row)]) == "k":
            draw_kat(canvas, camera, (x, y), breed := next(breeds), " ", style_of(breed))
        elif letter != " ":
            camera.put_picture(canvas, (x, y), ground_rows(letter, scale)[0], FRAME)


class KatsTitle(Title):
    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        if canvas.height >= SKYLINE_FROM:
            _draw_skyline(canvas, page)
        top = self.draw_banner(canvas, page, "kats-title", TORCH_COLOURS)
        canvas.put_centred(top, "Some of them are only pretending.", Style((215, 135, 255)))
        menu = Rect(page.x + 50, top + 2, 26, min(12, page.bottom - top - 2))
        if menu.right > page.right:
            return menu._replace(x=page.centred(menu.width, 0).x)
        for y, line in enumerate(art("kats-scene")[: page.bottom - top - 1], top + 1):
            canvas.paste(
                page.x + 2, y, line, [SCENE_STYLES.get(c, Style((175, 175, 215))) for c in line]
            )
        return menu
