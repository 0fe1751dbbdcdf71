"""A game of Celeb Dogs as it is shown: a card to choose from, or the round just played."""

from typing import Literal, NamedTuple

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.session import Session
from kats_and_dogs.dogs.engine.actions import Action
from kats_and_dogs.dogs.engine.game import DogsGame, Percept
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.facing_layout import FacingLayout
from kats_and_dogs.dogs.ui.listed_layout import ListedLayout
from kats_and_dogs.dogs.ui.table_layout import TableLayout
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import Scene
from kats_and_dogs.term.canvas import Canvas

DogsSession = Session[Action, Percept, View]
Motion = Literal["slide", "think", "flip", "linger"]
SECONDS: dict[Motion, float] = {"slide": 0.3, "think": 0.5, "flip": 0.3, "linger": 0.01}


class Beat(NamedTuple):
    motion: Motion
    view: View  # as it was before the round that is being shown
    played: Round | None = None


class DogsScene(Scene[Beat]):
    def __init__(self, app: App, session: DogsSession) -> None:
        super().__init__(app)
        assert isinstance(session.game, DogsGame)
        self.session, self.game = session, session.game
        self.narrator = Narrator(self.game)
        self.pointer = 0
        self.settle()

    def settle(self) -> None:
        self.view = self.game.view()
        self.showing_result = bool(self.view.rounds)

    def gather_cards(self) -> None:
        """Move on from a round's result."""
        self.showing_result = False
        self._queue(Beat("slide", self.view))

    def witness(self, percept: Percept) -> None:
        if not isinstance(percept, Round):
            is_defeat = percept.winner in self.narrator.computers
            self._queue(Beat("linger", self.game.view()), "loss" if is_defeat else "win")
            return
        if self.showing_result:  # nobody at the keyboard chose, so show the card for a moment
            self.gather_cards()
            self._queue(Beat("think", self.view))
        self._queue(Beat("flip", self.view, percept), "flip")

    def _queue(self, beat: Beat, sound: str = "") -> None:
        self.beats.add(beat, SECONDS[beat.motion] * self.pace, sound)

    @property
    def awaits_pick(self) -> bool:
        return not self.showing_result and not self.game.forced_action()

    def layout(self, canvas: Canvas, view: View) -> TableLayout:
        kind = FacingLayout if len(view.piles) == 2 else ListedLayout
        return kind(canvas, view, self.narrator.names)

    def draw(self, canvas: Canvas) -> None:
        beat = self.beats.current
        motion, view = (beat.motion, beat.view) if beat else (None, self.view)
        is_result = motion in ("slide", "linger") if motion else self.showing_result
        layout = self.layout(canvas, view)
        round_number = len(view.rounds) if is_result else len(view.rounds) + 1
        layout.draw_heading(round_number)
        layout.draw_piles()
        if motion == "slide":
            layout.draw_slide(view.rounds[-1], self.beats.progress)
        elif is_result:
            layout.draw_round(view.rounds[-1])
            layout.say(self.session.log[len(view.rounds) - 1])
        elif beat and beat.played:
            layout.draw_flip(beat.played, self.beats.progress)
        else:
            self._draw_choice(layout, view, is_live=not motion and self.awaits_pick)
        if talk := self.narrator.table_talk(view.rounds):
            layout.quote(*talk)
        layout.footnotes(self._footnotes(view, round_number - 1, layout.foot.height))

    def _draw_choice(self, layout: TableLayout, view: View, is_live: bool) -> None:
        layout.draw_hand(self.pointer if is_live else None)
        name = self.narrator.names[view.chooser]
        if not is_live:
            layout.say(
                Message("You are choosing..." if name == "You" else f"{name} is choosing...")
            )
            return
        whose = "Your" if name == "You" else f"{name}'s"
        layout.say(Message(f"{whose} choice. In which category will this card win?"))
        if self.app.settings.coach:
            layout.draw_chances()

    def _footnotes(self, view: View, past_rounds: int, rows: int) -> list[Message]:
        if self.remark:
            return [self.remark]
        if self.revealed:
            piles = zip(self.narrator.names, self.game.revealed_piles(), strict=True)
            return [Message(f"{name}: {', '.join(cards)}", "hint") for name, cards in piles]
        latest = range(past_rounds, max(0, past_rounds - rows), -1)
        return [self.narrator.recap(n, view.rounds[n - 1], view.categories) for n in latest]
