"""The playing screen: a heading, the map, the panel and the log."""

from kats_and_dogs.core.text import shorten
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map import layout, minimap
from kats_and_dogs.kats.ui.map.actors import draw_actors
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.ground import draw_ground
from kats_and_dogs.kats.ui.map.marks import PURR_ZONE, draw_clues, draw_plans, draw_sites
from kats_and_dogs.kats.ui.map.panel import draw_panel
from kats_and_dogs.kats.ui.text.campaign_words import task
from kats_and_dogs.kats.ui.text.describe import which_night
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import ACCENT, FRAME, QUIET, TEXT, Style

TALL_PANEL = 30  # rows, which leave room for the small map beside a few Kats


class Board:
    def __init__(self, seed: int) -> None:
        self.camera = Camera()
        self.frame = self.panel = self.log = Rect(0, 0, 0, 0)
        self.shows_threats = False
        self.flicker = 0
        self.reserved_rows = 0  # at the foot of the frame, for a screen that has a use for them
        self._seed = seed
        self._window, self._zoom = (0, 0), 0

    def zoom(self) -> bool:
        """To the next size of square, going round. False if the window has room for only one."""
        scales = layout.scales_for(*self._window)
        self._zoom = next((scale for scale in scales if scale > self.camera.scale), 1)
        return len(scales) > 1

    def draw(self, canvas: Canvas, view: View, focus: Square | None = None) -> None:
        if self._window != (window := (canvas.width, canvas.height)):
            self._window, self._zoom = window, 0
        scale = self._zoom or layout.usual_scale(*window)
        _, self.frame, self.panel, self.log = layout.lay_out(*window, scale)
        self._draw_heading(canvas, view)
        canvas.frame(self.frame)
        room = self.frame.inset(1, 1)
        room = room._replace(height=room.height - self.reserved_rows)
        self.camera = self.camera.following(focus or view.hunter, room, view.size, scale)
        draw_ground(canvas, self.camera, view, self.flicker)
        if view.actions_left and view.phase == "hunting":
            draw_plans(canvas, self.camera, view, self.shows_threats)
        if self.shows_threats:
            ambush = "  ? if faking" if view.has_bluffs else ""
            self.draw_banner(canvas, f"End your turn on:  ! stare  ~ purr{ambush}", PURR_ZONE)
        draw_clues(canvas, self.camera, view)
        draw_sites(canvas, self.camera, view)
        draw_actors(canvas, self.camera, view)
        if view.campaign and view.phase == "hunting":
            words = shorten(task(view.campaign), self.frame.width - 4)
            canvas.put_centred(self.frame.bottom - 1, f" {words} ", ACCENT, self.frame)
        self._draw_panel(canvas, view, focus or view.hunter)

    def _draw_panel(self, canvas: Canvas, view: View, focus: Square) -> None:
        """A town that scrolls gets a small map, under the panel or in a corner of the map."""
        panel, room = self.panel, self.frame.inset(1, 1)
        rows_used = draw_panel(canvas, panel, view)
        if (self.camera.columns, self.camera.rows) == view.size:
            return
        _, columns, rows = minimap.size_for(view, min(panel.width, minimap.MOST_COLUMNS))
        if self.camera.scale > 1 and panel.height < TALL_PANEL and room.width >= 3 * columns:
            box = self._clearest_corner(view, focus, columns + 2, rows + 2)
            canvas.frame(box)
            minimap.draw_minimap(canvas, box.inset(1, 1), view)
        elif rows_used + rows <= panel.height:
            minimap.draw_minimap(canvas, Rect(panel.x, panel.bottom - rows, columns, rows), view)

    def _clearest_corner(self, view: View, focus: Square, width: int, height: int) -> Rect:
        """The one that hides least, and of those the first on the side far from him."""
        room, camera = self.frame.inset(1, 1), self.camera
        sides = [room.x, room.right - width]
        if view.hunter[0] - camera.left < camera.columns // 2:
            sides.reverse()
        ends = (room.y, room.bottom - self.reserved_rows - height)
        by_worth = (
            [focus, view.hunter],
            [kat.at for kat in view.kats],
            [*(clue.at for clue in view.clues), *(site.at for site in view.sites)],
        )

        def hidden(box: Rect) -> list[int]:
            return [sum(camera.overlaps(at, box) for at in squares) for squares in by_worth]

        return min((Rect(x, y, width, height) for x in sides for y in ends), key=hidden)

    def draw_banner(self, canvas: Canvas, text: str, style: Style) -> None:
        """Words on the map's frame, where they hide nothing."""
        canvas.put(self.frame.x + 1, self.frame.y, "─" * (self.frame.width - 2), FRAME)
        words = shorten(text, self.frame.width - 4)
        canvas.put_centred(self.frame.y, f" {words} ", style, self.frame)

    def _draw_heading(self, canvas: Canvas, view: View) -> None:
        facts = f"Turn {view.turn}" + ("" if view.campaign else f"   Seed {self._seed}")
        x = canvas.put(self.frame.x + 1, 0, "KRAZY KATS  ", ACCENT)
        night = f"{which_night(view)}:" if view.campaign else "Night in"
        place = f"{'Day in' if view.daylight else night} {view.town}"
        canvas.put(x, 0, shorten(place, self.panel.right - x - len(facts) - 1), TEXT)
        canvas.put_right(self.panel.right, 0, facts, QUIET)
