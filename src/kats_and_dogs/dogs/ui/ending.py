"""The summary that closes a game of Celeb Dogs."""

from kats_and_dogs.dogs.ui.card_face import card_width, draw_face
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.words import praise
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import ACCENT, QUIET, TEXT, TONES
from kats_and_dogs.term.widgets import draw_paragraph


class DogsEnding(Ending):
    def __init__(self, app: App, scene: DogsScene) -> None:
        super().__init__(app, scene.session)
        self._scene = scene
        self.menu.index = len(self.menu.items()) - 1  # the rules say: back to the menu

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        scene, view = self._scene, self._scene.view
        top_dog, words = praise(view.rounds)
        card = Rect(page.x + 1, page.y + 1, card_width(page.width + 2), page.height - 1)
        draw_face(canvas, card, top_dog, view.categories, ("Top dog", ACCENT), edge=ACCENT)
        x, top = card.right + 4, page.y + 2 if page.height > 14 else page.y + 1
        column, verdict = Rect(x, top, page.right - 1 - x, 3), scene.session.log[-1]
        y = draw_paragraph(canvas, column, verdict.text, TONES[verdict.tone]) + 1
        y = draw_paragraph(canvas, column._replace(y=y), words, TEXT) + 1
        result, player = scene.game.result(), scene.game.setup.player
        facts = {
            "Rounds": len(view.rounds),
            f"{scene.narrator.names[player]} won": sum(r.winner == player for r in view.rounds),
            "Ties": sum(played.tied for played in view.rounds),
            "Score": result.score if result else 0,
        }
        for row, (label, figure) in enumerate(facts.items(), y):
            canvas.put(column.x, row, label, QUIET)
            canvas.put_right(column.x + 26, row, str(figure), ACCENT if label == "Score" else TEXT)
