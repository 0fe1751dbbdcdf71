"""The summary that closes a game of Celeb Dogs."""

from kats_and_dogs.core.text import wrap
from kats_and_dogs.dogs.ui.card_face import card_width, draw_back, draw_face
from kats_and_dogs.dogs.ui.felt import draw_felt
from kats_and_dogs.dogs.ui.painting import draw_player
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.table_layout import SEAT_GROUNDS, SEAT_STYLES
from kats_and_dogs.dogs.ui.table_plan import is_large, large_card
from kats_and_dogs.dogs.ui.words import top_dog
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import ACCENT, QUIET, TEXT, TONES
from kats_and_dogs.term.widgets import draw_paragraph

PLAQUE_WIDTH, PLAQUE_HEIGHT = 80, 24  # at most, around the words in a large window


class DogsEnding(Ending):
    def __init__(self, app: App, scene: DogsScene) -> None:
        super().__init__(app, scene.session)
        self._scene = scene
        self.menu.index = len(self.menu.items()) - 1  # a game ends by going back to the menu

    def page_in(self, window: Rect) -> Rect:
        return _places(window)[1].inset(1, 1) if is_large(window) else super().page_in(window)

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        scene, view = self._scene, self._scene.view
        best_card, words = top_dog(view)
        card = Rect(page.x + 1, page.y + 1, card_width(page.width + 2), page.height - 1)
        x, top = card.right + 4, page.y + 2 if page.height > 14 else page.y + 1
        if is_large(canvas.area):
            draw_felt(canvas, canvas.area._replace(height=canvas.height - 1))
            large, plaque = _places(canvas.area)
            canvas.box(plaque, ACCENT)
            self._draw_winner(canvas, card)
            card = large
        if best_card:
            draw_face(canvas, card, best_card, view.categories, ("Top dog", ACCENT), edge=ACCENT)
        else:
            draw_back(canvas, card)
        column, verdict = Rect(x, top, page.right - 1 - x, 5), scene.session.log[-1]
        facts = self._facts()
        # A small window loses the gaps first, and then the first facts.
        lines = sum(min(column.height, len(wrap(t, column.width))) for t in (verdict.text, words))
        gap = 1 if top + lines + len(facts) + 2 <= page.bottom else 0
        y = draw_paragraph(canvas, column, verdict.text, TONES[verdict.tone]) + gap
        y = draw_paragraph(canvas, column._replace(y=y), words, TEXT) + gap
        for row, (label, figure) in enumerate(facts[y - page.bottom :], y):
            canvas.put(column.x, row, label, QUIET)
            canvas.put_right(column.x + 26, row, str(figure), ACCENT if label == "Score" else TEXT)

    def _draw_winner(self, canvas: Canvas, place: Rect) -> None:
        scene, seat = self._scene, self._scene.view.winner
        assert seat is not None
        title = f"Winner: {scene.players.names[seat]}", SEAT_STYLES[seat]
        canvas.box(place, SEAT_STYLES[seat], title)
        draw_player(canvas, place.inset(1, 1), scene.faces[seat], SEAT_GROUNDS[seat])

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


def _places(window: Rect) -> tuple[Rect, Rect]:
    """On the felt: the top dog's card, and the plaque beside it."""
    felt = window._replace(height=window.height - 1).inset(3, 1)
    across, down = large_card(window.width, felt.height)
    plaque_width = min(PLAQUE_WIDTH, felt.width - across - 2)
    gap = max(2, (felt.width - across - plaque_width) // 4)
    both = felt.centred(across + gap + plaque_width, down)
    plaque = felt.fitted(plaque_width, PLAQUE_HEIGHT)._replace(x=both.right - plaque_width)
    return both._replace(width=across), plaque
