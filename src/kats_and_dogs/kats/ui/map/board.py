"""The playing screen's layout: a heading, the map, the panel and the log."""

from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.ui.map.panel import draw_panel
from kats_and_dogs.kats.ui.map.tiles import PURR_ZONE
from kats_and_dogs.kats.ui.map.town_map import (
    Camera,
    draw_actors,
    draw_clues,
    draw_sites,
    draw_threats,
    draw_town,
)
from kats_and_dogs.kats.ui.text.campaign_words import task
from kats_and_dogs.kats.ui.text.describe import which_night
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.log_box import draw_log
from kats_and_dogs.term.style import ACCENT, FRAME, QUIET, TEXT, Style

PANEL_WIDTH = 22
LOG_ROWS = 3
SMALLEST_WINDOW = (27, 17)  # squares; a smaller town sits in the middle of it


class Board:
    def __init__(self, seed: int) -> None:
        self.camera = Camera()
        self.frame = self.panel = self.log = Rect(0, 0, 0, 0)
        self.shows_threats = False
        self.flicker = 0
        self.reserved_rows = 0  # at the foot of the frame, for a screen that has a use for them
        self._seed = seed

    def draw(self, canvas: Canvas, view: View, focus: Square | None = None) -> None:
        self._lay_out(canvas, view)
        self._draw_heading(canvas, view)
        canvas.frame(self.frame)
        room = self.frame.inset(1, 1)
        room = room._replace(height=room.height - self.reserved_rows)
        self.camera = self.camera.following(focus or view.hunter, room, view.size)
        draw_town(canvas, self.camera, view, self.flicker)
        if self.shows_threats:
            draw_threats(canvas, self.camera, view, view.threats())
            self.draw_banner(canvas, "Next turn:  ! stares  ~ purrs", PURR_ZONE)
        draw_clues(canvas, self.camera, view)
        draw_sites(canvas, self.camera, view)
        draw_actors(canvas, self.camera, view)
        if view.campaign and view.phase == "hunting":
            words = shorten(task(view.campaign), self.frame.width - 4)
            canvas.put_centred(self.frame.bottom - 1, f" {words} ", ACCENT, self.frame)
        draw_panel(canvas, self.panel, view)

    def draw_log(self, canvas: Canvas, old: Sequence[Message], news: Sequence[Message]) -> None:
        draw_log(canvas, self.log, old, news)

    def draw_banner(self, canvas: Canvas, text: str, style: Style) -> None:
        """Words on the map's frame, where they hide nothing."""
        canvas.put(self.frame.x + 1, self.frame.y, "─" * (self.frame.width - 2), FRAME)
        canvas.put_centred(
            self.frame.y, f" {shorten(text, self.frame.width - 4)} ", style, self.frame
        )

    def _lay_out(self, canvas: Canvas, view: View) -> None:
        """The map takes what it needs of a bigger window, and the log the rows left over."""
        columns, rows = map(max, view.size, SMALLEST_WINDOW)
        width = min(columns, (canvas.width - PANEL_WIDTH - 4) // 2) * 2 + 2
        height = min(rows + 2, canvas.height - LOG_ROWS - 2)
        left = (canvas.width - width - PANEL_WIDTH - 2) // 2
        self.frame = Rect(left, 1, width, height)
        self.panel = Rect(self.frame.right + 1, 2, PANEL_WIDTH, height - 2)
        self.log = Rect(left + 1, height + 1, width + PANEL_WIDTH, canvas.height - height - 2)

    def _draw_heading(self, canvas: Canvas, view: View) -> None:
        facts = f"Turn {view.turn}" + ("" if view.campaign else f"   Seed {self._seed}")
        x = canvas.put(self.frame.x + 1, 0, "KRAZY KATS  ", ACCENT)
        night = f"{which_night(view)}:" if view.campaign else "Night in"
        place = f"{'Day in' if view.daylight else night} {view.town}"
        canvas.put(x, 0, shorten(place, self.panel.right - x - len(facts) - 1), TEXT)
        canvas.put_right(self.panel.right, 0, facts, QUIET)
