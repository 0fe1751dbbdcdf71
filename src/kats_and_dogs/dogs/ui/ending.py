"""The summary that closes a game of Celeb Dogs: the winner and the top dog take a bow."""

from kats_and_dogs.core.text import shorten, wrap
from kats_and_dogs.dogs.art.portraits import draw_seat
from kats_and_dogs.dogs.ui.card_face import Face, draw_back, draw_edge, draw_face, draw_tab
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.seating import SEAT_COLOURS
from kats_and_dogs.dogs.ui.stage import draw_confetti, draw_stage
from kats_and_dogs.dogs.ui.table_plan import card_size
from kats_and_dogs.dogs.ui.words import top_dog
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import GOLD
from kats_and_dogs.term.layers import over_picture
from kats_and_dogs.term.lettering import draw_sign
from kats_and_dogs.term.style import ACCENT, TEXT, TONES
from kats_and_dogs.term.widgets import draw_paragraph

WORDS_WIDTH, WORDS_HEIGHT = 36, 12  # enough for the verdict, the top dog and the figures
FIGURES_WIDTH = 24


class DogsEnding(Ending):
    def __init__(self, app: App, scene: DogsScene) -> None:
        super().__init__(app, scene.session)
        self._scene = scene
        self.menu.index = len(self.menu.items()) - 1  # a game ends by going back to the menu

    def page_in(self, window: Rect) -> Rect:
        """The menu is on the boards at the front of the stage."""
        return window._replace(height=window.height - 1).fitted(78, window.height)

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        scene, seat = self._scene, self._scene.view.winner
        assert seat is not None
        draw_stage(canvas, page.bottom, max(0, canvas.width - 56) // 8)
        room = Rect(0, 0, canvas.width, page.bottom).inset(max(1, (canvas.width - 56) // 8), 0)
        across, down = card_size(min(room.width - 32, max(28, room.width // 3)), room.height)
        card = Rect(room.x, room.bottom - down, across, down)
        words = Rect(card.right + 3, card.y, room.right - card.right - 3, card.height)
        if words.width >= WORDS_WIDTH + 24:
            size = min(across, words.width - WORDS_WIDTH - 3) // 2
            frame = Rect(room.right - 2 * size, room.bottom - size - 2, 2 * size, size + 2)
        else:
            frame = Rect(room.right + 3, room.bottom, 0, 0)
        sign = words._replace(y=0, height=min(room.height - WORDS_HEIGHT, room.height // 3))
        if card.y >= 5:
            sign = room._replace(y=1, height=card.y - 1)
        if seat not in scene.players.computers:
            draw_confetti(canvas, Rect(0, 0, canvas.width, sign.bottom))
        if sign.height >= 3:
            wins = f"{scene.players.does(seat, 'win')}!"
            draw_sign(canvas, sign.fitted(sign.width, 9), wins, "Game over")
        self._draw_top_dog(canvas, card)
        if frame.width:
            draw_edge(canvas, frame, SEAT_COLOURS[seat])
            draw_seat(canvas, frame.inset(1, 1), scene.faces[seat], scene.players.names[seat])
            name = shorten(f"Winner: {scene.players.names[seat]}", frame.width - 4)
            draw_tab(canvas, frame.x + 2, frame.y, name, SEAT_COLOURS[seat])
        top = max(sign.bottom, room.bottom - WORDS_HEIGHT - 4)
        with over_picture(canvas):
            self._draw_words(canvas, Rect(words.x, top, frame.x - 3 - words.x, room.bottom - top))

    def _draw_top_dog(self, canvas: Canvas, place: Rect) -> None:
        view = self._scene.view
        if best_card := top_dog(view)[0]:
            draw_face(canvas, place, Face(best_card, view.categories), GOLD)
            draw_tab(canvas, place.x + 2, place.y, "Top dog", GOLD)
        else:
            draw_back(canvas, place)

    def _draw_words(self, canvas: Canvas, rect: Rect) -> None:
        """A small window loses the gaps first, and then the first facts."""
        verdict, words = self._scene.session.log[-1], top_dog(self._scene.view)[1]
        column, facts = rect._replace(height=5), self._facts()
        lines = sum(min(column.height, len(wrap(t, column.width))) for t in (verdict.text, words))
        gap = 1 if lines + len(facts) + 2 <= rect.height else 0
        y = rect.y + max(0, rect.height - lines - len(facts) - 2 * gap) // 2
        y = draw_paragraph(canvas, column._replace(y=y), verdict.text, TONES[verdict.tone]) + gap
        y = draw_paragraph(canvas, column._replace(y=y), words, TEXT) + gap
        for row, (label, figure) in enumerate(facts[y - rect.bottom :], y):
            style = ACCENT if label == "Score" else TEXT
            canvas.put(column.x, row, label, style)
            canvas.put_right(column.x + FIGURES_WIDTH, row, str(figure), style)

    def _facts(self) -> list[tuple[str, int]]:
        game, view = self._scene.game, self._scene.view
        result = game.result()
        assert result
        assert view.winner is not None
        scorer = game.players.scorer(view.winner)
        return [
            ("Rounds", len(view.rounds)),
            (f"{game.players.names[scorer]} won", sum(r.winner == scorer for r in view.rounds)),
            *game.setup.rule_set.tallies(view),
            ("Ties", sum(played.tied for played in view.rounds)),
            ("Score", result.score),
        ]
