"""A game of Krazy Kats as it is shown, one beat for each thing seen to happen."""

from typing import NamedTuple

from kats_and_dogs.core.session import Session
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.game import KatsGame
from kats_and_dogs.kats.engine.perception import Percept
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.ui.board import Board
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.scene import Scene
from kats_and_dogs.term.style import ALARM

KatsSession = Session[Action, Percept, View]

MOST_BEATS = 40  # by day a big town has hundreds of Kats in sight; the rest move at once
SECONDS = {
    "moved": 0.05,
    "kat moved": 0.07,
    "kat appeared": 0.07,
    "turn lost": 0.7,
    "stare hit": 0.45,
    "stare missed": 0.25,
    "stare blocked": 0.3,
    "stare far": 0.1,
    "purr hit": 0.5,
    "purr missed": 0.3,
    "purr blocked": 0.3,
    "purr far": 0.1,
    "bagged smart": 0.4,
    "bagged stupid": 0.4,
    "bagged self": 0.6,
    "missed": 0.2,
    "can found": 0.35,
    "won": 0.5,
    "lost": 0.7,
}


class Beat(NamedTuple):
    percept: Percept
    view: View  # just after it
    logged: int  # the length of the log by then


class KatsScene(Scene[Beat]):
    def __init__(self, session: KatsSession, pace: float) -> None:
        super().__init__(pace)
        assert isinstance(session.game, KatsGame)
        self.session, self._game = session, session.game
        self.board = Board(session.game.setup.seed)
        self.view = self._game.view()
        self.lost_turn = False  # during the latest action

    def witness(self, percept: Percept) -> None:
        seconds = SECONDS.get(percept.kind, 0) * self.pace
        if seconds and len(self.beats) < MOST_BEATS:
            self.beats.add(Beat(percept, self._look(), len(self.session.log)), seconds)

    def settle(self) -> None:
        turn, self.view = self.view.turn, self._game.view()
        self.lost_turn = self.view.turn > turn + 1

    def _look(self) -> View:
        return self._game.revealed_view() if self.revealed else self._game.view()

    def draw(self, canvas: Canvas) -> None:
        beat, log, news_from = self.beats.current, self.session.log, self.session.news_from
        self.board.draw(canvas, beat.view if beat else self._look() if self.revealed else self.view)
        if self.remark:
            self.board.draw_log(canvas, log, [self.remark])
        else:
            told = beat.logged if beat else len(log)
            self.board.draw_log(canvas, log[:news_from], log[news_from:told])
        if self.lost_turn and (not beat or beat.view.daze):
            self.board.draw_banner(canvas, "TURN LOST", ALARM)
