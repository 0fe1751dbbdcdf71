"""A live night as it is shown. Nothing waits for an animation, so they all play at once."""

from typing import Any, NamedTuple

from kats_and_dogs.kats.content.beat import TICKS_A_TURN
from kats_and_dogs.kats.content.live import Tick
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map.effects import Moment, draw_effects, draw_stars, draw_wind_up
from kats_and_dogs.kats.ui.map.glide import Glide, steps_between
from kats_and_dogs.kats.ui.map.scene import KatsScene
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.log_box import draw_log
from kats_and_dogs.term.style import ALARM, SELECTED

FRAME_SECONDS = 1 / 24
HIS_STEP_SECONDS, KAT_STEP_SECONDS = 0.12, 0.25
LONGEST_EFFECT = 0.4  # seconds, so that it is over before the Kat's next deed
NEWS_SECONDS = 2.0  # for which a message stays bright
HEADLINE_SECONDS = 1.0
TICKS_A_FLICKER = 6
# A Kat that stares or purrs at nothing would only distract him from those that matter.
UNSHOWN = (cues.STARE_FAR, cues.PURR_FAR, cues.TURN_LOST)


class Effect(NamedTuple):
    percept: Percept
    began: float
    seconds: float
    before: View  # which still has a Kat that was bagged


class LiveScene(KatsScene):
    def __init__(self, app: App, session: KatsSession) -> None:
        super().__init__(app, session)
        self._now = 0.0
        self._effects: list[Effect] = []
        self._steps: dict[int | None, tuple[Square, float]] = {}  # from where, and since when
        self._headline: Effect | None = None
        self._news = [(session.news_from, 0.0)]  # where in the log each lot begins, and its time

    def witness(self, percept: Percept) -> None:
        cue = percept.cue
        self._next_outcome.note(percept)
        if cue in UNSHOWN:
            return
        if cue.sound:
            self.app.speaker.play(cue.sound)
        if cue.headline:
            self._headline = Effect(percept, self._now, HEADLINE_SECONDS, self.view)
        if cue.animations and cue.seconds and self.pace:
            seconds = min(cue.seconds, LONGEST_EFFECT)
            self._effects.append(Effect(percept, self._now, seconds, self.view))

    def settle(self) -> None:
        before = self.view
        super().settle()
        for actor, start in steps_between(before, self.view).items() if self.pace else ():
            self._steps[actor] = start, self._now
        if self.session.news_from < len(self.session.log):
            fresh = [news for news in self._news if self._now - news[1] < NEWS_SECONDS]
            self._news, self.remark = [*fresh[-2:], (self.session.news_from, self._now)], None

    def skip(self) -> bool:
        self._effects, self._steps = [], {}
        return False

    def wake_in(self) -> float | None:
        return FRAME_SECONDS if self._effects or self._steps else None

    def advance(self, seconds: float) -> None:
        self._now += seconds
        self._effects = [effect for effect in self._effects if self._progress(effect) < 1]
        glides = self._glides()
        self._steps = {who: step for who, step in self._steps.items() if glides[who][1] < 1}

    def seconds_before(self, action: Any) -> float:
        if isinstance(action, Tick):
            return action.milliseconds / 1000
        is_between_ticks = self.view.live and self.view.live.ticks and not self.view.offers
        return 0 if is_between_ticks else super().seconds_before(action)

    def _progress(self, effect: Effect) -> float:
        return (self._now - effect.began) / effect.seconds

    def _glides(self) -> dict[int | None, tuple[Square, float]]:
        return {
            who: (
                start,
                (self._now - since) / (HIS_STEP_SECONDS if who is None else KAT_STEP_SECONDS),
            )
            for who, (start, since) in self._steps.items()
        }

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        log, news_from = self.session.log, self._news[0][0]
        if self.remark:
            draw_log(canvas, self.board.log, log, [self.remark])
        else:
            draw_log(canvas, self.board.log, log[:news_from], log[news_from:][-3:])

    def draw_board(self, canvas: Canvas, focus: Square | None = None) -> None:
        view, board = self._fresh_view() if self.revealed else self.view, self.board
        live = view.live
        board.flicker = live.ticks // TICKS_A_FLICKER if live and self.pace else 0
        board.draw(canvas, view, focus, Glide(self._glides()))
        for effect in self._effects:
            progress = self._progress(effect)
            draw_effects(canvas, board.camera, view, effect.percept, progress, effect.before)
        if view.phase == "hunting":
            self._draw_wind_ups(canvas, view)
        if view.won is False:
            self._point_out_thief(canvas)
        elif live and live.dazed_for:
            self._draw_daze(canvas, live.dazed_for)
        elif self._headline and self._progress(self._headline) < 1:
            cue = self._headline.percept.cue
            board.draw_banner(canvas, cue.headline, ALARM if cue.tone == "bad" else SELECTED)

    def _draw_wind_ups(self, canvas: Canvas, view: View) -> None:
        """Only for an attack that will reach him, or the crowd would always be crying wolf."""
        winding_up = view.live.winding_up if view.live else {}
        attackers = {blow.kat for blow in view.forecast().blows} if winding_up else set()
        for mover in view.movers:
            if mover.plan and (mover.id in attackers or mover.plan.trick):
                kat, progress = view.kat_at(mover.at), winding_up.get(mover.at, 0)
                breed, name = (kat.kind, kat.name) if kat else (None, "")
                now = Moment(canvas, self.board.camera, view, mover.at, breed, name, progress)
                draw_wind_up(now, mover.plan)

    def _draw_daze(self, canvas: Canvas, ticks_left: int) -> None:
        """A bar runs out above the map, and stars go round his head."""
        view, spun = self.view, -ticks_left % TICKS_A_TURN / TICKS_A_TURN
        why = "STUNNED" if view.daze == "stunned" else "IN YOUR OWN BAG"
        self.board.draw_banner(canvas, f"{why} {'█' * ticks_left:·<{2 * TICKS_A_TURN}}", ALARM)
        draw_stars(Moment(canvas, self.board.camera, view, view.hunter, None, "", spun), ticks_left)
