"""The title screen of Krazy Kats: the hunter meets a Kat, under the moon."""

from functools import lru_cache

from kats_and_dogs.kats.ui.screens.illustrations import draw_figure, draw_view
from kats_and_dogs.shell.title import Title
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import GOLD, LILAC, MINT, MOON, SLATE
from kats_and_dogs.term.layers import draw_layer, put_over
from kats_and_dogs.term.style import Style
from kats_and_dogs.term.widgets import art

MENU_WIDTH, MENU_HEIGHT = 26, 7
SCENE_STYLES = {
    **dict.fromkeys("oO", Style(MINT, bold=True)),
    **dict.fromkeys("*░▒▪", Style(GOLD)),
    **dict.fromkeys("█▄▀╪", Style(SLATE)),
}


class KatsTitle(Title):
    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        sign = Rect(2, 1, page.width - 4, max(4 if canvas.height < 24 else 5, page.height // 4))
        street = Rect(0, sign.bottom + 1, page.width, page.bottom - sign.bottom - 1)
        menu = street.fitted(MENU_WIDTH, MENU_HEIGHT)
        if canvas.has_pixels:
            scene = _scene(street, canvas.height - 1, canvas.is_true_colour)
            draw_layer(canvas, scene.area, scene)
        elif page.width >= 78:
            both = street.fitted(76, len(art("kats-scene")))
            for y, line in enumerate(art("kats-scene")[: both.height], both.y):
                canvas.paste(both.x, y, line, [SCENE_STYLES.get(c, Style(MOON)) for c in line])
            menu = menu._replace(x=both.right - MENU_WIDTH)
        self.draw_name(canvas, sign, "kats-title")
        if not canvas.has_dialog:
            put_over(canvas, page, sign.bottom, "Some of them are only pretending.", Style(LILAC))
        return menu


@lru_cache(maxsize=1)
def _scene(street: Rect, rows: int, is_true_colour: bool) -> Canvas:
    """The two stand in the street, on either side of the menu."""
    scene, side = (
        Canvas(street.width, rows),
        street._replace(width=(street.width - MENU_WIDTH) // 2),
    )
    scene.is_true_colour = is_true_colour
    draw_view(scene, scene.area, "title")
    draw_figure(scene, side, "hunter")
    draw_figure(scene, side._replace(x=side.right + MENU_WIDTH), "kat-on-wall")
    return scene
