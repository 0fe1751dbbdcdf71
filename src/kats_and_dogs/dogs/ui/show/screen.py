"""The screen on which a season is played."""

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.rule_set import PICKS
from kats_and_dogs.dogs.show.ring import RIVAL, YOU
from kats_and_dogs.dogs.show.rivals import SHOWS
from kats_and_dogs.dogs.ui.show.ending import SeasonEnding
from kats_and_dogs.dogs.ui.show.flow import CHOOSING, YOUR_KEYS, Row
from kats_and_dogs.dogs.ui.show.scene import ShowScene
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pause import pause_menu
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.keymap import Keymap, label
from kats_and_dogs.term.menu import cycled
from kats_and_dogs.term.pager import log_pager
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.widgets import Hint, draw_hints

LOG_KEY = "p"
_VERBS = {"entry": "sit out", "round": "send in", "prize": "train", "release": "let go"}


def keys_text(keymap: Keymap) -> str:
    rows = [
        ("Arrows", "point at any dog, to see its trick"),
        (keymap.labels("coach"), "all the marks of both sides in a grid, to plan ahead"),
        (keymap.labels("go"), "choose the dog at the pointer, or go on"),
        ("1 to 7, a to e", "choose that dog at once"),
        ("click", "point at a dog; click again to choose it"),
        (LOG_KEY, "past rounds"),
        ("Esc", "pause"),
    ]
    forecast = (
        "Point at a rival's dog, and each of yours says if it would win or lose against it. "
        "In a tie the marks are level, and the values on the cards decide."
    )
    return "\n".join(["# Keys", *(f"  {keys:16} {text}" for keys, text in rows), forecast])


class ShowScreen(Screen):
    def __init__(self, app: App, session: AnySession) -> None:
        self._app, self._session = app, session
        self.scene = ShowScene(app, session)
        self.flow = self.scene.flow
        self._arrive()

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        if self.flow.phase not in CHOOSING:
            canvas.button(canvas.area, "click go")
        draw_hints(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        flow, key = self.flow, self._app.keymap.key
        last = [
            (LOG_KEY, "log"),
            ("esc", "back" if flow.wanted else "pause"),
            (key("help"), "help"),
        ]
        if flow.phase not in CHOOSING:
            return [(key("go"), "go on"), *last]
        own = f"1-{len(flow.rows(YOU))}"
        grid = key("coach"), "cards" if self.scene.shows_grid else "all marks"
        look = "↑↓" if self.scene.shows_grid else "←→↑↓", "look"
        if flow.phase == "prize":
            return [look, ("a-e", "take"), (own, "train"), grid, (key("go"), "choose"), *last]
        return [look, (f"{label(key('go'))} or {own}", _VERBS[flow.phase]), grid, *last]

    def on_key(self, key: str) -> Next:
        scene, flow = self.scene, self.flow
        command = "go" if key == "click go" else self._app.keymap.command(key)
        if scene.beats:  # a key that hurries the judging must not also pass over the verdict
            scene.beats.finish()
            if key != "esc":
                return None
        scene.remark = None
        if key == "esc" and flow.wanted:
            flow.think_again()
        elif key == "esc":
            return Push(pause_menu(self._app, self._session))
        elif command == "help":
            return Push(self._app.help_screen(self._session))
        elif key == LOG_KEY and not command:
            return Push(log_pager(self._session.log))
        elif flow.phase in CHOOSING:
            self._on_choosing_key(key, command)
        elif command == "go":
            return self._go_on(key)
        return None

    def _on_choosing_key(self, key: str, command: str | None) -> None:
        scene, flow = self.scene, self.flow
        rows = {row.key: row for side in (RIVAL, YOU) for row in flow.rows(side)}
        key = YOUR_KEYS[PICKS.index(command)] if command in PICKS else key
        if command == "coach":
            scene.shows_grid = not scene.shows_grid
        elif command in ("up", "down") and scene.pointed:
            scene.pointed = self._above_or_below(scene.pointed, 1 if command == "down" else -1)
        elif key in ("left", "right") and scene.pointed:
            hand = [*filter(flow.is_open, flow.rows(scene.pointed.side))]
            scene.pointed = cycled(hand, scene.pointed, 1 if key == "right" else -1)
        elif command == "go" and scene.pointed:
            self._choose(scene.pointed)
        elif row := rows.get(key.removeprefix("row ")):
            is_only_a_look = not flow.can_choose(row) or (key != row.key and row != scene.pointed)
            if is_only_a_look and flow.is_open(row):
                scene.pointed = row
            else:
                self._choose(row)

    def _above_or_below(self, pointed: Row, step: int) -> Row:
        """The next row of the grid, or the nearest card of the other hand."""
        flow = self.flow
        rows = [row for side in (RIVAL, YOU) for row in flow.rows(side) if flow.is_open(row)]
        if self.scene.shows_grid:
            return cycled(rows, pointed, step)
        place = flow.rows(pointed.side).index(pointed)
        others = [row for row in rows if row.side != pointed.side]
        return min(others, key=lambda row: abs(flow.rows(row.side).index(row) - place))

    def _choose(self, row: Row) -> None:
        before = self.flow.phase
        try:
            self.scene.choose(row)
        except Refused as refusal:
            self.scene.remark = Message(str(refusal), "hint")
            return
        self.scene.pointed = row
        if self.flow.phase != before:
            self._arrive()

    def _go_on(self, key: str) -> Next:
        if self.flow.phase == "outcome" and self.flow.game.is_over:
            return Replace(SeasonEnding(self._app, self._session, key))
        self.flow.go_on()
        self._arrive()
        return None

    def _arrive(self) -> None:
        """A new phase has begun."""
        flow, view = self.flow, self.flow.view
        rows = [row for side in (RIVAL, YOU) for row in flow.rows(side)]
        self.scene.pointed = next(filter(flow.can_choose, rows), None)
        self.scene.warn(self._session)
        if flow.phase == "outcome":
            self._app.speaker.play("win" if view.shows[-1].is_won else "loss")
        elif flow.phase == "round" and (view.coming or (view.is_unmasked and not view.ring.rounds)):
            self._app.speaker.play("trick")
        elif flow.phase == "poster" and view.show == SHOWS:
            self._app.speaker.play("bell")

    def wake_in(self) -> float | None:
        return self.scene.beats.wake_in()

    def on_time(self, seconds: float) -> Next:
        self.scene.beats.advance(seconds)
        return None

    def on_close(self) -> None:
        self._app.saves.put_away(self._session)
