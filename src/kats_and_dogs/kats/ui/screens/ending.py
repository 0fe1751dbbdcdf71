"""The end screens of a town and of a campaign."""

from kats_and_dogs.core.text import plural, shorten
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.content.progress import Progress
from kats_and_dogs.kats.content.view import Unmasked
from kats_and_dogs.kats.ui import unlocks
from kats_and_dogs.kats.ui.screens.illustrations import draw_figure, draw_view
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.ending import Ending
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import GOLD, LILAC
from kats_and_dogs.term.lettering import draw_sign
from kats_and_dogs.term.style import ACCENT, BAD, GOOD, HINT, QUIET, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import art, draw_paragraph

WIDE_KAT_LIST = 48
RECAP_WIDTH, FIGURE_WIDTH = 52, 24
SCENE_FROM = 112, 26  # columns and rows


class KatsEnding(Ending):
    """In a large window the words are on a panel, before a view of the city."""

    def __init__(self, app: App, session: KatsSession, last_key: str) -> None:
        super().__init__(app, session, last_key)
        self._view = session.game.view()
        self._has_scene = False

    def draw(self, canvas: Canvas) -> None:
        is_large = canvas.width >= SCENE_FROM[0] and canvas.height >= SCENE_FROM[1]
        self._has_scene = canvas.has_pixels and is_large
        super().draw(canvas)

    def page_in(self, window: Rect) -> Rect:
        page = super().page_in(window)
        if not self._has_scene:
            return page
        margin = (window.width - page.width) // 12 + 1
        y = min(window.height - 2 - page.height, page.y + 5)
        return page._replace(x=window.width - margin - page.width, y=y)

    def _draw_verdict(self, canvas: Canvas, page: Rect, figure: str, story: str) -> None:
        won = self._view.won
        verdict = "YOU WIN!" if won else "YOU LOSE"
        if self._has_scene:
            window = canvas.area._replace(height=canvas.height - 1)
            panel = page._replace(height=page.height + 7).inset(-1, -1)
            draw_view(canvas, window, "sunrise" if won else "night")
            sign = Rect(2, 1, panel.x - 4, 8)
            if panel.y >= 8:
                sign = Rect(2, 1, window.width - 4, panel.y - 2)
            draw_sign(canvas, sign.fitted(sign.width, 11), verdict)
            draw_figure(
                canvas, Rect(1, sign.bottom, panel.x - 2, window.bottom - sign.bottom), figure
            )
            canvas.box(panel, ACCENT)
        x = canvas.put(page.x + 1, page.y, verdict, GOOD if won else BAD) + 2
        draw_paragraph(canvas, Rect(x, page.y, page.right - x, 2), story, TEXT)

    def _draw_small_figure(self, canvas: Canvas, rect: Rect, figure: str) -> None:
        if canvas.has_pixels:
            draw_figure(canvas, rect, figure)
        else:
            for y, line in enumerate(art(figure), rect.y):
                canvas.put(rect.x, y, line, Style(GOLD if self._view.won else LILAC))


class TownEnding(KatsEnding):
    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        view = self._view
        figure = "kats-won" if view.won else "kats-lost"
        peace = f"{shorten(view.town, 30)} can open its tuna in peace."
        self._draw_verdict(canvas, page, figure, peace if view.won else view.last_theft)
        score = Rect(page.x + 1, page.y + 3, 26, 5)
        if page.height >= 16 and not self._has_scene:
            self._draw_small_figure(canvas, score._replace(y=page.y + 2, height=9), figure)
            score = score._replace(y=page.y + 11)
        self._draw_score(canvas, score)
        self._draw_kat_list(
            canvas, Rect(page.x + 30, page.y + 2, page.width - 30, min(14, page.height - 2))
        )

    def _draw_score(self, canvas: Canvas, rect: Rect) -> None:
        lines = scoring.score_lines(self._view)
        for y, (label, points) in enumerate(lines.items(), rect.y):
            canvas.put(rect.x, y, label, QUIET)
            canvas.put_right(rect.right, y, str(points), TEXT)
        canvas.put(
            rect.x, rect.y + len(lines), f"Score, in {plural(self._view.turn, 'turn')}", STRONG
        )
        canvas.put_right(rect.right, rect.y + len(lines), str(scoring.score(self._view)), ACCENT)

    def _draw_kat_list(self, canvas: Canvas, rect: Rect) -> None:
        view = self._view
        kats = [(kat, "bagged") for kat in view.bag] + [(kat, "loose") for kat in view.at_large]
        kats.sort(key=lambda entry: (not entry[0].suspect, not entry[0].smart))
        canvas.box(rect, title=("Who was only pretending?", ACCENT))
        rows, is_wide = rect.height - 2, rect.width >= WIDE_KAT_LIST
        shown = kats if len(kats) <= rows else kats[: rows - 1]
        for y, (kat, place) in enumerate(shown, rect.y + 1):
            canvas.put(rect.x + 2, y, shorten(kat.name, 12 if is_wide else 10), STRONG)
            x = canvas.put(rect.x + 15, y, place.ljust(7), QUIET) if is_wide else rect.x + 13
            canvas.put_spans(x, y, _verdict(kat, is_wide))
        if len(shown) < len(kats):
            smart = sum(kat.smart for kat, _ in kats[len(shown) :])
            more = (
                f"and {len(kats) - len(shown)} more, {smart}{' of them' if is_wide else ''} Smart"
            )
            canvas.put(rect.x + 2, rect.bottom - 2, more, QUIET)


def _verdict(kat: Unmasked, is_wide: bool) -> list[Span]:
    brains = ("Smart!  ", HINT) if kat.smart else ("Stupid  ", TEXT)
    if not kat.suspect:
        return [brains]
    right, wrong = ("you guessed it", "wrongly accused") if is_wide else ("right", "wrong")
    return [brains, (right, GOOD) if kat.smart else (wrong, BAD)]


class CampaignEnding(KatsEnding):
    def __init__(self, app: App, session: KatsSession, last_key: str) -> None:
        super().__init__(app, session, last_key)
        self._unlocked = unlocks.announcement(unlocks.finds_in_file(app.saves.folder), self._view)

    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        view, run = self._view, self._view.campaign
        assert run
        figure = "empress-bagged" if view.won else "kats-lost"
        peace = "The Empress is in the bag, and the city can open its tuna in peace."
        self._draw_verdict(canvas, page, figure, peace if view.won else view.last_theft)
        recap = Rect(page.x + 1, page.y + 2 + (page.height > 14), RECAP_WIDTH, run.nights + 1)
        if page.width >= RECAP_WIDTH + FIGURE_WIDTH + 2 and not self._has_scene:
            self._draw_small_figure(canvas, recap._replace(width=FIGURE_WIDTH, height=12), figure)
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
