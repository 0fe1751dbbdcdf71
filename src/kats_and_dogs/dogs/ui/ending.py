"""The summary that closes a game of Celeb Dogs: the winner and the top dog take a bow."""

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_seat
from kats_and_dogs.dogs.engine.seats import PERSON
from kats_and_dogs.dogs.ui.card_face import Face, draw_edge, draw_face, draw_tab
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.seating import SEAT_COLOURS
from kats_and_dogs.dogs.ui.stage import MENU_WIDTH, draw_confetti, draw_stage
from kats_and_dogs.dogs.ui.table_plan import card_size
from kats_and_dogs.dogs.ui.words import standings, top_dog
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
LEAST_WINNER = 9  # rows of the winner's portrait


class DogsEnding(Ending):
    def __init__(self, app: App, scene: DogsScene) -> None:
        super().__init__(app, scene.session)
        assert scene.view.winner is not None
        self._scene, self._winner = scene, scene.view.winner
        self.menu.index = len(self.menu.items()) - 1  # a game ends by going back to the menu

    def page_in(self, window: Rect) -> Rect:
        """The menu is on the boards at the front of the stage."""
        return window._replace(height=window.height - 1).fitted(MENU_WIDTH, window.height)

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        curtain = max(0, canvas.width - 56) // 8
        draw_stage(canvas, page.bottom, curtain)
        room = Rect(0, 0, canvas.width, page.bottom).inset(max(1, curtain), 0)
        across, down = card_size(min(room.width - 32, max(28, room.width // 3)), room.height)
        card = Rect(room.x, room.bottom - down, across, down)
        beside = room._replace(x=card.right + 3, width=room.right - card.right - 3)
        rows = min(room.height - WORDS_HEIGHT, room.height // 3)
        sign = beside._replace(y=int(rows > 3), height=rows - (rows > 3))
        if card.y >= 5:
            sign = room._replace(y=1, height=card.y - 1)
        self._draw_sign(canvas, sign)
        view = self._scene.view
        if best_card := top_dog(view)[0]:
            draw_face(canvas, card, Face(best_card, view.categories), GOLD)
            draw_tab(canvas, card.x + 2, card.y, "Top dog", GOLD)
        else:  # no card beat another, so the winner has its place
            self._draw_winner(canvas, card)
        words = beside._replace(y=sign.bottom, height=room.bottom - sign.bottom)
        rows = min(across // 2, (words.width - WORDS_WIDTH - 3) // 2, words.height - 2)
        if best_card and rows >= LEAST_WINNER:
            frame = Rect(room.right - 2 * rows, room.bottom - rows - 2, 2 * rows, rows + 2)
            self._draw_winner(canvas, frame)
            words = words._replace(width=frame.x - 3 - words.x)
        with over_picture(canvas):
            self._draw_words(canvas, words)

    def _draw_sign(self, canvas: Canvas, rect: Rect) -> None:
        players = self._scene.players
        if rect.height >= 3:
            wins = f"{players.does(self._winner, 'win')}!"
            letters = draw_sign(canvas, rect.fitted(rect.width, 9), wins, "Game over")
            if self._winner not in players.computers:
                draw_confetti(canvas, letters)

    def _draw_winner(self, canvas: Canvas, frame: Rect) -> None:
        name, colour = self._scene.players.names[self._winner], SEAT_COLOURS[self._winner]
        draw_edge(canvas, frame, colour)
        face = self._scene.faces[self._winner]
        draw_seat(canvas, frame.inset(1, 1), "trophy" if face == PERSON else face, name)
        draw_tab(canvas, frame.x + 2, frame.y, shorten(f"Winner: {name}", frame.width - 4), colour)

    def _draw_words(self, canvas: Canvas, rect: Rect) -> None:
        """A small window loses the gaps first, and then the first facts."""
        verdict, facts = self._scene.session.log[-1], self._facts()
        paragraphs = [(verdict.text, TONES[verdict.tone])]
        if len(self._scene.players.names) == 2:  # or else the standings need the room
            paragraphs.append((top_dog(self._scene.view)[1], TEXT))
        column = rect._replace(height=5)
        lines = sum(min(column.height, len(wrap(text, column.width))) for text, _ in paragraphs)
        gap = 1 if lines + len(facts) + len(paragraphs) <= rect.height else 0
        y = rect.y + max(0, rect.height - lines - len(facts) - len(paragraphs) * gap) // 2
        for text, style in paragraphs:
            y = draw_paragraph(canvas, column._replace(y=y), text, style) + gap
        across = min(rect.width, max(FIGURES_WIDTH, *(width(a + b) + 2 for a, b in facts)))
        for row, (label, figure) in enumerate(facts[y - rect.bottom :], y):
            style = ACCENT if label == "Score" else TEXT
            canvas.put(column.x, row, shorten(label, across - width(figure) - 1), style)
            canvas.put_right(column.x + across, row, figure, style)

    def _facts(self) -> list[tuple[str, str]]:
        game, view = self._scene.game, self._scene.view
        result = game.result()
        assert result
        if len(game.players.names) > 2:
            return [*standings(view, game.players.names), ("Score", str(result.score))]
        scorer = game.players.scorer(self._winner)
        figures = [
            ("Rounds", len(view.rounds)),
            (f"{game.players.names[scorer]} won", sum(r.winner == scorer for r in view.rounds)),
            *game.setup.rule_set.tallies(view),
            ("Ties", sum(played.tied for played in view.rounds)),
            ("Score", result.score),
        ]
        return [(label, str(figure)) for label, figure in figures]
