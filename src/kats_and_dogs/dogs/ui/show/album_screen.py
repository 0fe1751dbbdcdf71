"""The album on the full screen: a sheet of portraits, and the card of the one at the pointer."""

from kats_and_dogs.core.text import shorten
from kats_and_dogs.dogs.ui.card_face import draw_edge, draw_tab
from kats_and_dogs.dogs.ui.felt import draw_felt, playing_area
from kats_and_dogs.dogs.ui.show.album import AlbumPage
from kats_and_dogs.dogs.ui.show.cards import draw_dog, draw_dog_picture
from kats_and_dogs.dogs.ui.show.words import short_name
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM, GOLD
from kats_and_dogs.term.menu import HORIZONTAL, VERTICAL
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, QUIET
from kats_and_dogs.term.widgets import draw_hints

FRAME_WIDTH, FRAME_HEIGHT = 16, 9


class AlbumScreen(Screen):
    scrolls = True

    def __init__(self, page: AlbumPage) -> None:
        self._page, self._index, self._across = page, 0, 1

    def draw(self, canvas: Canvas) -> None:
        careers, room = self._page.careers, playing_area(canvas.area)
        draw_felt(canvas)
        canvas.put(1, 0, shorten(self._page.title, canvas.width - 14), ACCENT)
        canvas.put_right(canvas.width - 1, 0, f"{self._index + 1} of {len(careers)}", QUIET)
        card = room._replace(height=min(18, room.height - FRAME_HEIGHT)).fitted(72, room.height)
        career = careers[self._index]
        draw_dog(canvas, card, career.dog, career.categories, footnote=str(career))
        self._draw_sheet(canvas, room._replace(y=card.bottom, height=room.bottom - card.bottom))
        draw_hints(canvas, [("←→↑↓", "browse"), ("esc", "back")])

    def _draw_sheet(self, canvas: Canvas, room: Rect) -> None:
        across = self._across = room.width // FRAME_WIDTH
        down = room.height // FRAME_HEIGHT
        sheet = room.centred(across * FRAME_WIDTH, down * FRAME_HEIGHT)
        first = self._index - self._index % (across * down)
        for place, career in enumerate(self._page.careers[first : first + across * down]):
            y, x = divmod(place, across)
            frame = Rect(
                sheet.x + x * FRAME_WIDTH, sheet.y + y * FRAME_HEIGHT, FRAME_WIDTH - 1, FRAME_HEIGHT
            )
            is_pointed = first + place == self._index
            draw_edge(canvas, frame, GOLD if is_pointed else CREAM)
            draw_dog_picture(career.dog, career.categories, canvas, frame.inset(1, 1))
            name = "►" * is_pointed + short_name(career.dog.name, frame.width - 3)
            draw_tab(canvas, frame.x, frame.bottom - 1, name, GOLD if is_pointed else CREAM)
            if career.cups:
                draw_tab(canvas, frame.x + 1, frame.y, "★" * min(5, career.cups), GOLD)
            canvas.button(frame, f"dog {first + place}")

    def on_key(self, key: str) -> Next:
        if key in ("esc", "q"):
            return Pop()
        if key.startswith("dog "):
            self._index = int(key.removeprefix("dog "))
        step = HORIZONTAL.get(key, 0) + VERTICAL.get(key, 0) * self._across
        self._index = max(0, min(len(self._page.careers) - 1, self._index + step))
        return None
