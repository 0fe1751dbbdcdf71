"""The screen on which Krazy Kats is played."""

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.engine.perception import Percept
from kats_and_dogs.kats.ui.beats import MOST_BEATS, SECONDS, Beat, KatsSession
from kats_and_dogs.kats.ui.board import Board
from kats_and_dogs.kats.ui.ending import Ending
from kats_and_dogs.kats.ui.keys import movement_hints
from kats_and_dogs.term.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.pause import pause_menu
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.style import ALARM
from kats_and_dogs.term.timeline import Timeline
from kats_and_dogs.term.widgets import draw_hints

ACTIONS: dict[str, Action] = {
    **{direction: Move(direction) for direction in STEPS},
    "glasses": Wear("glasses"),
    "earmuffs": Wear("earmuffs"),
    "wait": Wait(),
}


class PlayScreen(Screen):
    def __init__(self, app: App, session: KatsSession) -> None:
        self.app, self.session = app, session
        self.view = session.game.view()
        self.board = Board(session.game.setup.seed)
        self._beats: Timeline[Beat] = Timeline()
        self._remark = ""  # said in answer to a key; no part of the game's log
        self._asking_direction = False
        self._lost_turn = False

    def draw(self, canvas: Canvas) -> None:
        beat, log, news_from = self._beats.current, self.session.log, self.session.news_from
        self.board.draw(canvas, beat.view if beat else self.view)
        if self._remark:
            self.board.draw_log(canvas, log, [Message(self._remark, "hint")])
        else:
            told = beat.logged if beat else len(log)
            self.board.draw_log(canvas, log[:news_from], log[news_from:told])
        if self._lost_turn and (not beat or beat.view.daze):
            self.board.draw_banner(canvas, "TURN LOST", ALARM)
        key = self.app.keymap.key
        commands = [(key(name), name) for name in ("glasses", "earmuffs", "help")]
        draw_hints(
            canvas, [*movement_hints(self.app.keymap), (key("kapture"), "Kapture"), *commands]
        )

    def on_key(self, key: str) -> Next:
        self._beats.finish()
        if self.view.won is not None:
            return self._ending()
        command, was_asking = self.app.keymap.command(key), self._asking_direction
        if command is None and key != "esc":
            return None
        self._remark, self._asking_direction = "", False
        if was_asking:
            action = ACTIONS.get(command or "")
            return self.act(Kapture(action.direction)) if isinstance(action, Move) else None
        if command in ACTIONS:
            return self.act(ACTIONS[command])
        if command == "kapture":
            return self._kapture()
        return Push(self.app.help_screen() if command == "help" else pause_menu(self.app))

    def _kapture(self) -> Next:
        adjacent = [kat for kat in self.view.kats if kat.distance == 1]
        if len(adjacent) == 1:
            return self.act(Kapture(self.view.direction_to(adjacent[0].at)))
        self._asking_direction = bool(adjacent)
        self._remark = "Kapture in which direction?" if adjacent else "No Kat is next to you."
        return None

    def act(self, action: Action) -> Next:
        self._lost_turn = False
        try:
            self.session.play(action, self._witness)
        except Refused as refusal:
            self._remark = str(refusal)
        self.view = self.session.game.view()
        return self.on_time(0)

    def _witness(self, percept: Percept) -> None:
        if percept.kind == "turn lost":
            self._lost_turn = self.drop_typed_keys = True
        seconds = SECONDS.get(percept.kind, 0) * self.app.settings.pace
        if seconds and len(self._beats) < MOST_BEATS:
            beat = Beat(percept, self.session.game.view(), len(self.session.log))
            self._beats.add(beat, seconds)

    def wake_in(self) -> float | None:
        return self._beats.wake_in()

    def on_time(self, seconds: float) -> Next:
        self._beats.advance(seconds)
        return self._ending() if self.view.won is not None and not self._beats else None

    def _ending(self) -> Next:
        return Replace(Ending(self.app, self.session))
