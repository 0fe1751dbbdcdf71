"""A game of Krazy Kats as it is shown, one beat for each thing seen to happen."""

from typing import NamedTuple

from kats_and_dogs.core.text import wrap
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.map.actors import Stage
from kats_and_dogs.kats.ui.map.board import Board
from kats_and_dogs.kats.ui.map.effects import BLUSH, draw_effects
from kats_and_dogs.kats.ui.map.glide import Glide, steps_between
from kats_and_dogs.kats.ui.text.outcome import BIG_TURN, Outcome
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import Scene
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.log_box import draw_log
from kats_and_dogs.term.style import ALARM, BAD, SELECTED
from kats_and_dogs.term.widgets import draw_paragraph

MOST_BEATS = 60  # by day a big town has hundreds of Kats in sight; the rest move at once
WATCHING_RANGE = 16  # squares; what happens further off is out of the window, or too small to see


class Beat(NamedTuple):
    percept: Percept
    before: View  # the position that was last shown
    view: View  # the position just after it
    logged: int  # the length of the log by then


class KatsScene(Scene[Beat]):
    def __init__(self, app: App, session: KatsSession) -> None:
        super().__init__(app)
        assert isinstance(session.game, KatsGame)
        self.session, self.game = session, session.game
        self.board = Board(session.game.setup.seed)
        self.view = self.game.view()
        self._last_queued = self.view
        self.outcome = Outcome()  # of the latest action
        self._next_outcome = Outcome()  # of the action that is being played

    def witness(self, percept: Percept) -> None:
        cue = percept.cue
        self._next_outcome.note(percept)
        if not cue.seconds:
            return
        is_near = (
            not percept.who or distance(percept.at or (0, 0), self.view.hunter) <= WATCHING_RANGE
        )
        has_room = len(self.beats) < MOST_BEATS or cue.is_never_skipped
        if self.pace and is_near and has_room:
            before = self._last_queued if self.beats else self.view
            self._last_queued = self._fresh_view()
            beat = Beat(percept, before, self._last_queued, len(self.session.log))
            self.beats.add(beat, cue.seconds * self.pace, cue.sound)
        elif cue.sound and not self.pace:
            self.app.speaker.play(cue.sound)

    def settle(self) -> None:
        self.view = self.game.view()
        self.outcome, self._next_outcome = self._next_outcome, Outcome()

    def skip(self) -> bool:
        """Finish the animation at once. True if that passes a lost turn that was not yet shown."""
        return any(beat.percept.cue is cues.TURN_LOST for beat in self.beats.finish())

    def _fresh_view(self) -> View:
        return self.game.revealed_view() if self.revealed else self.game.view()

    def draw(self, canvas: Canvas) -> None:
        beat, log, news_from = self.beats.current, self.session.log, self.session.news_from
        self.draw_board(canvas)
        box = self.board.log
        if self.remark:
            draw_log(canvas, box, log, [self.remark])
            return
        news = log[news_from : beat.logged if beat else len(log)]
        if not beat and len(news) >= BIG_TURN and (harm := self.outcome.harm):
            rows = min(box.height - 1, len(wrap(harm, box.width)))
            draw_paragraph(canvas, box._replace(height=rows), harm, BAD)
            box = box._replace(y=box.y + rows, height=box.height - rows)
        draw_log(canvas, box, log[:news_from], news)

    def draw_board(self, canvas: Canvas, focus: Square | None = None) -> None:
        beat = self.beats.current
        view = beat.view if beat else self._fresh_view() if self.revealed else self.view
        steps, progress = steps_between(beat.before, view) if beat else {}, self.beats.progress
        self.board.draw(canvas, view, focus, Glide({who: (steps[who], progress) for who in steps}))
        if beat:
            draw_effects(canvas, self.board.camera, view, beat.percept, progress, beat.before)
        if not beat and view.won is False:
            self._point_out_thief(canvas)
        elif not beat and (news := self.outcome.headline):
            self.board.draw_banner(canvas, news, ALARM if self.outcome.is_bad else SELECTED)
        elif beat and (cue := beat.percept.cue).headline:
            self.board.draw_banner(canvas, cue.headline, ALARM if cue.tone == "bad" else SELECTED)
        elif beat and view.daze:
            why = "STUNNED" if view.daze == "stunned" else "IN YOUR OWN BAG"
            self.board.draw_banner(canvas, f"{why}: TURN LOST", ALARM)

    def _point_out_thief(self, canvas: Canvas) -> None:
        thief = self.outcome.thief
        if thief.at and (kat := self.view.kat_at(thief.at)):
            Stage(canvas, self.board.camera, self.view).kat(kat.at, kat.kind, "♥", BLUSH)
        self.board.draw_banner(canvas, f"{thief.who or 'A Kat'} has your last can.", ALARM)
