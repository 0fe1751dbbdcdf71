"""The screen that ends a campaign: what got him or whom he got, and the run night by night."""

from kats_and_dogs.core.text import plural, shorten
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.content.progress import Progress
from kats_and_dogs.kats.ui import unlocks
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import ACCENT, BAD, GOOD, QUIET, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import art, draw_paragraph

RECAP_WIDTH = 52


class CampaignEnding(Ending):
    def __init__(self, app: App, session: KatsSession, last_key: str) -> None:
        super().__init__(app, session, last_key)
        self._view = session.game.view()
        self._unlocked = unlocks.news(unlocks.noted(app.saves.folder), self._view)

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        view, run = self._view, self._view.campaign
        assert run
        verdict, style = ("YOU WIN!", GOOD) if view.won else ("YOU LOSE", BAD)
        story = "The Empress is in the bag, and the city can open its tuna in peace."
        x = canvas.put(page.x + 1, page.y, verdict, style) + 2
        draw_paragraph(
            canvas, Rect(x, page.y, page.right - x, 2), story if view.won else run.last_word, TEXT
        )
        picture = art("empress-bagged" if view.won else "kats-lost")
        recap = Rect(page.x + 1, page.y + 2 + (page.height > 14), RECAP_WIDTH, run.nights + 1)
        if page.width - RECAP_WIDTH > len(picture[0]) + 1:
            for y, line in enumerate(picture, recap.y):
                canvas.put(page.x + 1, y, line, Style(221 if view.won else 177))
            recap = recap._replace(x=page.right - RECAP_WIDTH)
        self._draw_recap(canvas, recap, run)
        total = (
            f"Score {scoring.score(view)}, in {plural(view.turn, 'turn')}, at level {run.level}."
        )
        y = recap.bottom + (page.height > 14)
        canvas.put(recap.x, y, total, ACCENT)
        canvas.put(recap.x, y + 1, shorten(self._unlocked, recap.width), GOOD)

    def _draw_recap(self, canvas: Canvas, rect: Rect, run: Progress) -> None:
        canvas.put_right(rect.right, rect.y, "bagged stolen", QUIET)
        canvas.put(rect.x, rect.y, "Night", QUIET)
        for number, night in enumerate(run.nights_so_far[: run.nights], 1):
            place, counts = shorten(night.district, 11), f"{night.bagged:4}{night.stolen:7}"
            spans = [(f"{number} {place:12}", STRONG)]
            spans += [
                (f"{'+' if night.is_won else '-'} {night.goal}", GOOD if night.is_won else BAD)
            ]
            canvas.put_spans(rect.x, rect.y + number, spans)
            canvas.put_right(rect.right, rect.y + number, counts, TEXT)
