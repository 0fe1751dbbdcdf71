"""The story that closes a season, beside its top dog."""

from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.story import top_dog
from kats_and_dogs.dogs.ui.card_face import draw_edge, draw_tab
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show.cards import draw_dog_picture
from kats_and_dogs.dogs.ui.show.poster import draw_paragraphs
from kats_and_dogs.dogs.ui.show.words import season_story
from kats_and_dogs.dogs.ui.stage import MENU_WIDTH, draw_confetti, draw_stage
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM, GOLD
from kats_and_dogs.term.layers import over_picture
from kats_and_dogs.term.lettering import draw_sign
from kats_and_dogs.term.style import ACCENT, HINT, STRONG, TEXT

WORDS_WIDTH = 50
LEAST_PICTURE = 8  # rows


class SeasonEnding(Ending):
    def __init__(self, app: App, session: AnySession, last_key: str) -> None:
        super().__init__(app, session, last_key)
        assert isinstance(session.game, Season)
        self._season = session.game

    def page_in(self, window: Rect) -> Rect:
        """The menu is on the boards at the front of the stage."""
        return window._replace(height=window.height - 1).fitted(MENU_WIDTH, window.height)

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        view, result = self._season.view(), self._season.result()
        assert result
        curtain = max(0, canvas.width - 68) // 6
        draw_stage(canvas, page.bottom, curtain)
        room = Rect(0, 0, canvas.width, page.bottom).inset(curtain + 1, 0)
        sign = room._replace(y=1, height=max(3, min(9, room.height // 3 - 1)))
        letters = draw_sign(canvas, sign, "Best in Show!" if view.is_won else "Season over")
        if view.is_won:
            draw_confetti(canvas, letters)
        room = room._replace(y=sign.bottom, height=room.bottom - sign.bottom)
        size = min(room.height, (room.width - WORDS_WIDTH) // 2)
        room = room.fitted(2 * size + WORDS_WIDTH + 14, room.height)
        if size >= LEAST_PICTURE:
            self._draw_top_dog(canvas, Rect(room.x, room.bottom - size, 2 * size - 2, size))
            room = room._replace(x=room.x + 2 * size, width=room.width - 2 * size)
        story = season_story(view, self._season.setup)
        lines = [(f"Score {result.score}: {result.summary}.", ACCENT)]
        styles = zip(story, (TEXT, STRONG, HINT, ACCENT), strict=False)
        lines += [(f"{heading}: {text}", style) for (heading, text), style in styles]
        with over_picture(canvas):
            draw_paragraphs(canvas, room, lines)

    def _draw_top_dog(self, canvas: Canvas, frame: Rect) -> None:
        view = self._season.view()
        dog = top_dog(view)
        draw_edge(canvas, frame, GOLD)
        draw_dog_picture(dog, view.ring.categories, canvas, frame.inset(1, 1))
        draw_tab(canvas, frame.x + 1, frame.y, short_name(dog.name, frame.width - 4), GOLD)
        draw_tab(canvas, frame.x + 1, frame.bottom - 1, plural(dog.rosettes, "rosette"), CREAM)
