"""The title screen of Celeb Dogs."""

from pathlib import Path

from kats_and_dogs.core.folders import short_path
from kats_and_dogs.core.text import tail
from kats_and_dogs.dogs.ui.portraits import portrait
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.title import Title, draw_banner
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import QUIET, Style

SPOTLIGHT_COLOURS = (195, 159, 117, 75, 69)
STARS = {3: "Bark Twain", 57: "Jane Pawsten"}  # by column


class DogsTitle(Title):
    def __init__(self, app: App, deck: Path) -> None:
        super().__init__(app)
        self._deck = tail(short_path(deck), 70)

    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        draw_banner(canvas, page, "dogs-title", SPOTLIGHT_COLOURS)
        canvas.put_centred(page.y + 7, "* Top Trumps for very good dogs *", Style(221))
        for x, star in STARS.items():
            lines, coat = portrait(star)
            for y, line in enumerate(lines, page.y + 10):
                canvas.put(page.x + x, y, line, coat)
        canvas.put_centred(page.y + 19, f"Deck: {self._deck}", QUIET)
        return Rect(page.x + 28, page.y + 11, 24, 6)
