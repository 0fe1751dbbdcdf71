"""The playing screen: a heading, the map, the panel and the log."""

from kats_and_dogs.core.text import shorten
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map import actors, layout, marks, minimap, overlay
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.glide import Glide
from kats_and_dogs.kats.ui.map.ground import draw_ground
from kats_and_dogs.kats.ui.map.key import draw_key
from kats_and_dogs.kats.ui.map.labels import draw_labels
from kats_and_dogs.kats.ui.map.panel import draw_panel
from kats_and_dogs.kats.ui.text.campaign_words import task
from kats_and_dogs.kats.ui.text.describe import which_night
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import ACCENT, FRAME, QUIET, TEXT, Style


class Board:
    def __init__(self, seed: int) -> None:
        self.camera = Camera()
        self.frame = self.panel = self.log = Rect(0, 0, 0, 0)
        self.shows_threats = False
        self.flicker = 0
        self.reserved_rows = 0  # at the foot of the frame, for a screen that has a use for them
        self._seed = seed
        self._window, self._zoom = (0, 0), 0
        self._marked: tuple[View, bool, marks.Dangers] | None = None

    def zoom(self) -> bool:
        """To the next size of square, going round. False if the window has room for only one."""
        scales = layout.scales_for(*self._window)
        self._zoom = next((scale for scale in scales if scale > self.camera.scale), 1)
        return len(scales) > 1

    def draw(self, canvas: Canvas, view: View, focus: Square | None, glide: Glide) -> None:
        if self._window != (window := (canvas.width, canvas.height)):
            self._window, self._zoom = window, 0
        scale = self._zoom or layout.usual_scale(*window)
        _, self.frame, self.panel, self.log = layout.lay_out(*window, scale)
        self._draw_heading(canvas, view)
        canvas.frame(self.frame)
        room = self.frame.inset(1, 1)
        room = room._replace(height=room.height - self.reserved_rows)
        focus = focus or view.hunter
        self.camera = self.camera.following(focus, view.rules.torch, room, view.size, scale)
        self._draw_town(canvas, view, glide)
        if self.shows_threats:
            ambush = "  ? if faking" if view.has_bluffs and not view.live else ""
            self.draw_banner(
                canvas,
                f"{'Danger' if view.live else 'End your turn on'}:  ! stare  ~ purr{ambush}",
                marks.PURR_ZONE,
            )
        if view.campaign and view.phase == "hunting":
            words = task(view.campaign, self.frame.width - 4)
            canvas.put_centred(self.frame.bottom - 1, f" {words} ", ACCENT, self.frame)
        if not canvas.has_dialog:  # which would leave scraps of it showing
            self._draw_panel(canvas, view)

    def _draw_town(self, canvas: Canvas, view: View, glide: Glide) -> None:
        camera, hunter = self.camera, glide.hunter(view)
        if not camera.cell(hunter):  # the window has just jumped
            hunter = view.hunter
        draw_ground(canvas, camera, view, self.flicker, hunter)
        is_his_turn = bool(view.actions_left or view.live) and view.phase == "hunting"
        dangers = self._dangers(view) if is_his_turn else {}
        standing = {view.hunter, *(kat.at for kat in view.kats)}
        on_show = {at: danger for at, danger in dangers.items() if at not in standing}
        marks.draw_dangers(canvas, camera, on_show)
        shows_routes = is_his_turn and self.shows_threats
        routes = marks.draw_routes(canvas, camera, view, on_show) if shows_routes else []
        clues = marks.draw_clues(canvas, camera, view)
        stage = actors.Stage(canvas, camera, view)
        marks.draw_sites(stage)
        draw_labels(stage, [*on_show, *routes, *clues])
        moves = marks.next_moves(view, view.hunter in dangers) if is_his_turn else {}
        _draw_kats(stage, glide, moves)
        stage.hunter(hunter)
        if danger := dangers.get(view.hunter):
            mark, style = marks.DANGER_MARKS[danger]
            stage.mark(hunter, mark[0], style._replace(solid=True))
        edge = self.frame.y if view.campaign else self.frame.bottom - 1
        draw_key(canvas, self.frame, edge, dangers.values(), moves.values(), clues.values())

    def _dangers(self, view: View) -> marks.Dangers:
        """They are kept, since a view is drawn again at each flicker and each frame of a step."""
        if not self._marked or self._marked[0] is not view or self._marked[1] != self.shows_threats:
            self._marked = view, self.shows_threats, marks.dangers_to_mark(view, self.shows_threats)
        return self._marked[2]

    def _draw_panel(self, canvas: Canvas, view: View) -> None:
        """A town that scrolls gets a small map, as large as the Kats leave room for."""
        panel = self.panel
        rows_used = draw_panel(canvas, panel, view)
        if (self.camera.columns, self.camera.rows) != view.size:
            room = panel._replace(y=panel.y + rows_used + 1, height=panel.height - rows_used - 1)
            minimap.draw_minimap(canvas, room, view)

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


def _draw_kats(stage: actors.Stage, glide: Glide, moves: dict[int, Span]) -> None:
    canvas, camera, view = stage
    places = [glide.kat(kat) for kat in view.kats]
    for box in filter(None, map(camera.box, places)) if stage.has_sprites else ():
        overlay.darken(canvas, box)
    for at, kat in zip(places, view.kats, strict=True):
        mood = actors.mark_of(kat)
        stage.kat(at, kat.kind, mood, actors.style_of(kat.kind, kat.id))
        has_room = camera.scale > 1 or mood in " ."  # for a second mark
        if has_room and kat.id in moves:
            stage.mark(at, *moves[kat.id])
    marks.flag_trodden_sites(stage)
