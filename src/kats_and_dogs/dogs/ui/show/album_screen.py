"""The album on the full screen: a sheet of portraits, and the card of the one at the pointer."""

from kats_and_dogs.core.text import shorten
from kats_and_dogs.dogs.ui.card_face import DRAWING_WIDTH, draw_pin_up, draw_tab
from kats_and_dogs.dogs.ui.felt import draw_felt, playing_area
from kats_and_dogs.dogs.ui.show.album import AlbumPage
from kats_and_dogs.dogs.ui.show.cards import draw_dog, draw_dog_picture
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM, GOLD
from kats_and_dogs.term.menu import HORIZONTAL, VERTICAL
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, QUIET
from kats_and_dogs.term.widgets import draw_hints

LEAST_FRAME, TALLEST_CARD = 9, 20  # rows


class AlbumScreen(Screen):
    scrolls = True

    def __init__(self, page: AlbumPage) -> None:
        self._page, self._index, self._across = page, 0, 1

    def draw(self, canvas: Canvas) -> None:
        careers, room = self._page.careers, playing_area(canvas.area)
        draw_felt(canvas)
        canvas.put(1, 0, shorten(self._page.title, canvas.width - 14), ACCENT)
        canvas.put_right(canvas.width - 1, 0, f"{self._index + 1} of {len(careers)}", QUIET)
        card = room._replace(height=min(TALLEST_CARD, room.height - LEAST_FRAME)).fitted(
            74, room.height
        )
        career = careers[self._index]
        draw_dog(canvas, card, career.dog, career.categories, footnote=str(career))
        self._draw_sheet(canvas, room._replace(y=card.bottom, height=room.bottom - card.bottom))
        draw_hints(canvas, [("←→↑↓", "browse"), ("esc", "back")])

    def _draw_sheet(self, canvas: Canvas, room: Rect) -> None:
        down = max(1, room.height // (LEAST_FRAME + 2))
        height = min(LEAST_FRAME + 5, room.height // down)
        step = 2 * height + 1 if canvas.has_pixels else DRAWING_WIDTH + 2
        across = self._across = room.width // step
        sheet = room.centred(across * step, down * height)
        first = self._index - self._index % (across * down)
        for place, career in enumerate(self._page.careers[first : first + across * down]):
            y, x = divmod(place, across)
            frame = Rect(sheet.x + x * step, sheet.y + y * height, step - canvas.has_pixels, height)
            is_pointed = first + place == self._index
            picture = draw_pin_up(canvas, frame, career.dog.name, GOLD if is_pointed else CREAM)
            draw_dog_picture(career.dog, career.categories, canvas, picture)
            if is_pointed:
                draw_tab(canvas, frame.x, frame.y, "►", GOLD)
            if career.cups:
                cups = "★" * min(5, career.cups)
                draw_tab(canvas, frame.right - len(cups) - 3, frame.y, cups, GOLD)
            canvas.button(frame, f"dog {first + place}")

    def on_key(self, key: str) -> Next:
        if key in ("esc", "q"):
            return Pop()
        if key.startswith("dog "):
            self._index = int(key.removeprefix("dog "))
        step = HORIZONTAL.get(key, 0) + VERTICAL.get(key, 0) * self._across
        self._index = max(0, min(len(self._page.careers) - 1, self._index + step))
        return None
