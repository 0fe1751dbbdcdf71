"""The screen that ends a hunt: how it went, and who was only pretending."""

from kats_and_dogs.core.text import plural, shorten
from kats_and_dogs.kats.engine import scoring
from kats_and_dogs.kats.engine.view import Unmasked
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import ACCENT, BAD, GOOD, HINT, QUIET, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import art

ROLL_ROWS = 12


class KatsEnding(Ending):
    def __init__(self, app: App, session: KatsSession) -> None:
        super().__init__(app, session)
        self._view = session.game.view()

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        view = self._view
        if view.won:
            saved = (
                "The Empress is bagged, and the city" if view.campaign else shorten(view.town, 30)
            )
            verdict, story = "YOU WIN!", f"{saved} can open its tuna in peace."
        else:
            verdict, story = "YOU LOSE", "You are under the Kats' spell for life. You like it."
            story += f" (Night {view.night})" if view.campaign else ""
        canvas.put_spans(
            page.x + 1, page.y, [(verdict, GOOD if view.won else BAD), ("  " + story, TEXT)]
        )
        for y, line in enumerate(art("kats-won" if view.won else "kats-lost"), page.y + 2):
            canvas.put(page.x + 1, y, line, Style(180 if view.won else 177))
        self._draw_score(canvas, Rect(page.x + 1, page.y + 11, 26, 5))
        self._draw_roll(canvas, Rect(page.x + 30, page.y + 2, 48, ROLL_ROWS + 2))

    def _draw_score(self, canvas: Canvas, rect: Rect) -> None:
        lines = scoring.score_lines(self._view)
        for y, (label, points) in enumerate(lines.items(), rect.y):
            canvas.put(rect.x, y, label, QUIET)
            canvas.put_right(rect.right, y, str(points), TEXT)
        canvas.put(
            rect.x, rect.y + len(lines), f"Score, in {plural(self._view.turn, 'turn')}", STRONG
        )
        canvas.put_right(rect.right, rect.y + len(lines), str(scoring.score(self._view)), ACCENT)

    def _draw_roll(self, canvas: Canvas, rect: Rect) -> None:
        view = self._view
        kats = [(kat, "bagged") for kat in view.bag] + [(kat, "loose") for kat in view.at_large]
        kats.sort(key=lambda entry: (not entry[0].suspect, not entry[0].smart))
        canvas.box(rect, title=("Who was only pretending?", ACCENT))
        shown = kats if len(kats) <= ROLL_ROWS else kats[: ROLL_ROWS - 1]
        for y, (kat, place) in enumerate(shown, rect.y + 1):
            name = (shorten(kat.name, 12).ljust(13), STRONG)
            canvas.put_spans(rect.x + 2, y, [name, (place.ljust(7), QUIET), *_verdict(kat)])
        if len(shown) < len(kats):
            smart = sum(kat.smart for kat, _ in kats[len(shown) :])
            more = f"and {len(kats) - len(shown)} more, {smart} of them Smart"
            canvas.put(rect.x + 2, rect.bottom - 2, more, QUIET)


def _verdict(kat: Unmasked) -> list[Span]:
    brains = ("Smart!  ", HINT) if kat.smart else ("Stupid  ", TEXT)
    if not kat.suspect:
        return [brains]
    return [brains, ("you guessed it", GOOD) if kat.smart else ("wrongly accused", BAD)]
