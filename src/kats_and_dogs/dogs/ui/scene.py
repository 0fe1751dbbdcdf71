"""A game of Celeb Dogs as it is shown: a choice to be made, or the round just played."""

from typing import Literal, NamedTuple

from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.actions import Action
from kats_and_dogs.dogs.engine.events import Dared, Ended
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.game import DogsGame, Percept
from kats_and_dogs.dogs.ui.decision_panel import draw_decision, draw_hand
from kats_and_dogs.dogs.ui.decisions import Decision, decision_in
from kats_and_dogs.dogs.ui.facing_layout import FacingLayout
from kats_and_dogs.dogs.ui.large_facing_layout import LargeFacingLayout
from kats_and_dogs.dogs.ui.large_listed_layout import LargeListedLayout
from kats_and_dogs.dogs.ui.listed_layout import ListedLayout
from kats_and_dogs.dogs.ui.table_layout import TableLayout
from kats_and_dogs.dogs.ui.table_plan import is_large
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.saves.session import Session
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import Scene
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.keymap import label

DogsSession = Session[Action, Percept, View]
Motion = Literal["slide", "think", "dare", "ponder", "accept", "flip", "linger"]
# None depends on the cards, so a pause gives nothing away.
SECONDS: dict[Motion, float] = {
    "slide": 0.3,
    "think": 0.5,
    "dare": 0.9,
    "ponder": 1.2,
    "accept": 0.8,
    "flip": 0.3,
    "linger": 0.01,
}
DARED_FLIP = 3  # times as slow


class Beat(NamedTuple):
    motion: Motion
    view: View  # as it was before the round that is being shown
    played: Round | None = None
    category: int | None = None  # of a dare

    @property
    def is_dared(self) -> bool:
        return self.played.dared if self.played else self.category is not None


class DogsScene(Scene[Beat]):
    def __init__(self, app: App, session: DogsSession, is_replay: bool = False) -> None:
        super().__init__(app)
        assert isinstance(session.game, DogsGame)
        self.session, self.game = session, session.game
        self.narrator = Narrator(self.game)
        computers, seats = self.narrator.computers, range(len(self.narrator.names))
        self.faces = [computers[seat].key if seat in computers else "person" for seat in seats]
        self._is_replay = is_replay
        self.pointer = 0  # at a category
        self.settle()

    def settle(self) -> None:
        self.cover()
        self.showing_result = bool(self.view.rounds) and not self.view.is_mid_round
        self.picked: int | None = None  # a category, while its chooser wonders whether to dare
        self.reply_pointer = 0

    def cover(self) -> None:
        """Where people have secrets from each other, show only what they may all see."""
        has_secrets = self.game.has_secrets_between_people
        self.view = self.game.shared_view() if has_secrets else self.game.view()
        self._is_covered = has_secrets

    def uncover(self) -> None:
        """The person who must choose has the keyboard, and the others are looking away."""
        self.view, self._is_covered = self.game.view(), False

    def gather_cards(self) -> None:
        """Move on from a round's result."""
        self.showing_result = False
        self._queue(Beat("slide", self.view))

    def witness(self, percept: Percept) -> None:
        if isinstance(percept, Ended):
            is_defeat = percept.winner in self.narrator.computers
            self._queue(Beat("linger", self.game.shared_view()), "loss" if is_defeat else "win")
            return
        if self.showing_result:  # nobody at the keyboard chose, so show the card for a moment
            self.gather_cards()
            self._queue(Beat("think", self.view))
        if isinstance(percept, Dared):
            self._queue(Beat("dare", self.view, category=percept.category), "bell")
            if 1 - self.view.chooser in self.narrator.computers:
                self._queue(Beat("ponder", self.view, category=percept.category))
        elif percept.backed_down:
            self._queue(Beat("linger", self.game.shared_view()), "miss")
        else:
            if percept.dared:
                self._queue(Beat("accept", self.view, category=percept.category), "rattle")
            self._queue(Beat("flip", self.view, percept), "flip")

    def _queue(self, beat: Beat, sound: str = "") -> None:
        slowness = DARED_FLIP if beat.played and beat.played.dared else 1
        self.beats.add(beat, SECONDS[beat.motion] * slowness * self.pace, sound)

    @property
    def _awaits_person(self) -> bool:
        return not (self.showing_result or self.game.forced_action() or self.game.is_over)

    @property
    def awaits_handover(self) -> bool:
        return self._awaits_person and self._is_covered

    @property
    def awaits_pick(self) -> bool:
        return self._awaits_person and not self._is_covered and self.view.asked == "category"

    @property
    def decision(self) -> Decision | None:
        if not self._awaits_person or self._is_covered:
            return None
        return decision_in(self.view, self.narrator, self.picked)

    def layout(self, canvas: Canvas, view: View) -> TableLayout:
        kind: type[TableLayout]
        if len(view.piles) == 2:
            kind = LargeFacingLayout if is_large(canvas.area) else FacingLayout
        else:
            kind = LargeListedLayout if is_large(canvas.area) else ListedLayout
        return kind(canvas, view, self.narrator.names, self.faces)

    def draw(self, canvas: Canvas) -> None:
        if self._is_replay and self.revealed:
            self.uncover()
        elif self._is_replay:
            self.cover()
        beat = self.beats.current
        motion, view = (beat.motion, beat.view) if beat else (None, self.view)
        is_result = motion in ("slide", "linger") if motion else self.showing_result
        layout = self.layout(canvas, view)
        round_number = len(view.rounds) if is_result else len(view.rounds) + 1
        layout.draw_table()
        layout.draw_heading(round_number, self._last_round(view))
        layout.draw_piles()
        layout.draw_middle()
        if motion == "slide":
            layout.draw_slide(view.rounds[-1], self.beats.progress)
        elif is_result:
            is_unmasked = self.revealed and not beat
            layout.draw_round(self.game.revealed_round() if is_unmasked else view.rounds[-1])
            layout.say(self.session.log[len(view.rounds) - 1])
        elif beat and beat.played:
            layout.draw_flip(beat.played, self.beats.progress)
        elif beat and beat.category is not None:
            self._draw_suspense(layout, beat, beat.category)
        elif not beat and (decision := self.decision):
            self._draw_decision(layout, decision)
        elif not beat and self.awaits_handover and not self._is_replay:
            self._draw_handover(layout, view)
        else:
            self._draw_choice(layout, view, is_live=not beat and self.awaits_pick)
        is_dared = beat.is_dared if beat else view.is_dared
        talk = self.narrator.talk
        if remark := talk.during_dare(view) if is_dared else talk.after(view):
            layout.quote(*remark)
        layout.footnotes(self._footnotes(view, round_number - 1, layout.foot.height))

    def _last_round(self, view: View) -> int:
        """0 if it is not known."""
        if view.rules == "dare":
            return len(view.rounds) + view.piles[0]
        return self.game.setup.rounds

    def _draw_choice(self, layout: TableLayout, view: View, is_live: bool) -> None:
        layout.draw_hand(self.pointer if is_live else None)
        if is_live:
            whose = self.narrator.whose(view.chooser)
            layout.say(Message(f"{whose} choice. In which category will this card win?"))
            if self.app.settings.coach:
                layout.draw_chances(self.narrator.coach(view).chances())
        elif view.turn is None:
            layout.say(Message("The odd last round is nobody's. The dice are choosing..."))
        else:
            name = self.narrator.names[view.turn.seat]
            who = "You are" if name == "You" else f"{name} is"
            layout.say(Message(f"{who} choosing..."))

    def _draw_decision(self, layout: TableLayout, decision: Decision) -> None:
        view, pointer, keymap = self.view, self.reply_pointer, self.app.keymap
        coach = self.app.settings.coach
        if view.hand:
            layout.draw_own_card(decision.category, view.hand[pointer])
            draw_hand(layout, decision, pointer, keymap)
            if coach:
                layout.draw_chances(self.narrator.coach(view).chances(view.hand[pointer]))
        else:
            layout.draw_hand(decision.category)
            draw_decision(layout.canvas, layout.aside, decision, pointer, keymap, coach)
        layout.say(Message(decision.question))

    def _draw_handover(self, layout: TableLayout, view: View) -> None:
        assert view.turn
        name = self.narrator.names[view.turn.seat]
        layout.draw_hand(None)
        layout.call_to_keyboard(view.turn.seat)
        key = label(self.app.keymap.key("ready"))
        news = ""
        if view.named is not None:
            news = f"{self.narrator.announcement(view.chooser, view.named, view.is_dared)}. "
        layout.say(Message(f"{news}{name}, press {key} when nobody else can see."))

    def _draw_suspense(self, layout: TableLayout, beat: Beat, category: int) -> None:
        darer, name = beat.view.chooser, beat.view.categories[category].name
        layout.draw_hand(category)
        if beat.motion == "dare":
            layout.banner("DOUBLE DOG DARE!", self.narrator.announcement(darer, category, True))
        elif beat.motion == "ponder":
            dots = ". " * (1 + int(self.beats.progress * 5))
            layout.banner(f"Will {self.narrator.names[1 - darer]} accept?", dots.strip())
        else:
            accepts = self.narrator.does(1 - darer, "accept")
            layout.banner(f"{accepts}!", f"Two bones on {name}")

    def _footnotes(self, view: View, past_rounds: int, rows: int) -> list[Message]:
        if self.remark:
            return [self.remark]
        if self.revealed:
            piles = zip(self.narrator.names, self.game.revealed_piles(), strict=True)
            return [Message(f"{name}: {', '.join(cards)}", "hint") for name, cards in piles]
        latest = range(past_rounds, max(0, past_rounds - rows), -1)
        return [self.narrator.recap(n, view.rounds[n - 1], view.categories) for n in latest]
