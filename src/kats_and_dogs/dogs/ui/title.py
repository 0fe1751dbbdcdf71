"""The title screen of Celeb Dogs."""

from kats_and_dogs.core.files.folders import short_path
from kats_and_dogs.core.text import tail
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.portraits import PORTRAIT_ROWS, portrait
from kats_and_dogs.dogs.ui.wall_of_fame import draw_wall_of_fame
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.title import Title
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import QUIET, Style

SPOTLIGHT_COLOURS = (
    (215, 255, 255),
    (175, 255, 255),
    (135, 215, 255),
    (95, 175, 255),
    (95, 135, 255),
)
STARS = ("Bark Twain", "Jane Pawsten")
MENU_WIDTH, STAR_WIDTH = 24, 20


class DogsTitle(Title):
    def __init__(self, app: App, pack: PackChoice) -> None:
        super().__init__(app)
        self._pack = pack

    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        draw_wall_of_fame(canvas, canvas.area.fitted(80, 24), STARS)
        top = self.draw_banner(canvas, page, "dogs-title", SPOTLIGHT_COLOURS)
        canvas.put_centred(top, "* Top Trumps for very good dogs *", Style((255, 215, 95)))
        foot = min(page.y + 19, page.bottom - 1)
        canvas.put_centred(
            foot, f"Deck: {tail(short_path(self._pack.path), page.width - 10)}", QUIET
        )
        stage = Rect(page.x + 3, top + 1, page.width - 6, foot - top - 1)
        if stage.width >= MENU_WIDTH + 2 * STAR_WIDTH and stage.height >= PORTRAIT_ROWS:
            for x, star in zip((stage.x, stage.right - STAR_WIDTH), STARS, strict=True):
                lines, coat = portrait(star)
                for y, line in enumerate(lines, stage.centred(0, PORTRAIT_ROWS).y):
                    canvas.put(x, y, line.center(STAR_WIDTH), coat)
        menu = stage.centred(MENU_WIDTH, 4)
        return menu._replace(height=min(6, foot - menu.y))
