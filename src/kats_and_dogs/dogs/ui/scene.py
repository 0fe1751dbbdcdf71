"""A game of Celeb Dogs as it is shown: a choice to be made, or the round just played."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.rule_set import Decision
from kats_and_dogs.dogs.engine.state import Ended, Percept, Round
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.rules.dare import Dared
from kats_and_dogs.dogs.ui.decision_panel import draw_decision, draw_hand
from kats_and_dogs.dogs.ui.felt import draw_felt
from kats_and_dogs.dogs.ui.seating import Seating
from kats_and_dogs.dogs.ui.table_layout import TableLayout
from kats_and_dogs.dogs.ui.talk import TableTalk
from kats_and_dogs.dogs.ui.turn_flow import TurnFlow
from kats_and_dogs.dogs.ui.words import recap
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import Scene
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.keymap import label

Motion = Literal["deal", "draw", "sweep", "think", "dare", "ponder", "accept", "flip", "hold"]
# No pause depends on the cards, so its length gives nothing away.
SECONDS: dict[Motion, float] = {
    "deal": 0.9,
    "draw": 0.4,
    "sweep": 0.5,
    "think": 0.4,
    "dare": 0.9,
    "ponder": 1.2,
    "accept": 0.8,
    "flip": 0.3,
    "hold": 0.01,
}
DARED_FLIP_SLOWNESS = 3
ROOM_FOR_TITLE = 76  # columns; in fewer, a rule set's title gives way to the names and scores


class Beat(NamedTuple):
    motion: Motion
    view: View  # as it was before the round that is being shown
    played: Round | None = None
    category: int | None = None  # of a dare

    @property
    def is_dared(self) -> bool:
        return self.played.dared if self.played else self.category is not None


class DogsScene(Scene[Beat]):
    def __init__(
        self, app: App, session: AnySession, after_action: Callable[[], None] | None = None
    ) -> None:
        """With no `after_action` it is a replay, in which nobody acts."""
        super().__init__(app)
        self.flow = TurnFlow(session, after_action, self.witness)
        self.session, self.game, self.players = session, self.flow.game, self.flow.game.players
        characters, seats = self.players.characters, range(len(self.players.names))
        self.faces = [characters[seat].key if seat in characters else "person" for seat in seats]
        self._talk = TableTalk(characters, self.game.setup.seed)
        self._is_replay = after_action is None
        self._introduction = self.game.setup.rule_set.introduction

    @property
    def view(self) -> View:
        return self.flow.view

    def settle(self) -> None:
        self.flow.refresh()

    def gather_cards(self) -> None:
        """Move on from a round's result."""
        self.flow.showing_result = False
        self._queue(Beat("sweep", self.view))
        self._queue(Beat("draw", self.view))

    def deal(self) -> None:
        """Show the cards being dealt, unless the game is already under way."""
        if not (self.view.rounds or self.view.is_mid_round):
            self._queue(Beat("deal", self.view))
            self._queue(Beat("draw", self.view))

    def witness(self, percept: Percept) -> None:
        if isinstance(percept, Ended):
            is_defeat = percept.winner in self.players.computers
            self._queue(Beat("hold", self.game.shared_view()), "loss" if is_defeat else "win")
            return
        if self.flow.showing_result:  # nobody at the keyboard chose, so show the card for a moment
            self.gather_cards()
            self._queue(Beat("think", self.view))
        if isinstance(percept, Dared):
            self._queue(Beat("dare", self.view, category=percept.category), "bell")
            if 1 - self.view.chooser in self.players.computers:
                self._queue(Beat("ponder", self.view, category=percept.category))
        elif not isinstance(percept, Round):
            return  # it has no animation
        elif percept.backed_down:
            self._queue(Beat("hold", self.game.shared_view()), "miss")
        else:
            if percept.dared:
                self._queue(Beat("accept", self.view, category=percept.category), "rattle")
            self._queue(Beat("flip", self.view, percept), "flip")

    def _queue(self, beat: Beat, sound: str = "") -> None:
        slowness = DARED_FLIP_SLOWNESS if beat.played and beat.played.dared else 1
        self.beats.add(beat, SECONDS[beat.motion] * slowness * self.pace, sound)

    def layout(self, canvas: Canvas, view: View, played: Round | None = None) -> TableLayout:
        """`played` is the round on show. The whole card is a lone person's, or else the actor's."""
        first = view.turn.seat if view.turn else view.chooser
        if played:
            first = played.chooser
        if len(self.players.people) == 1:
            person = self.players.first_person
            first = person if (played.cards if played else view.piles)[person] else first
        elif view.card and not played:
            first = view.seat
        return TableLayout(Seating(canvas, view, self.players.names, self.faces, first))

    def draw(self, canvas: Canvas) -> None:
        if self._is_replay:
            self.flow.show(private=self.revealed)
        beat = self.beats.current
        motion, view = (beat.motion, beat.view) if beat else (None, self.view)
        is_result = motion in ("sweep", "hold") if motion else self.flow.showing_result
        layout = self.layout(canvas, view, view.rounds[-1] if is_result else beat and beat.played)
        round_number = len(view.rounds) if is_result else len(view.rounds) + 1
        draw_felt(canvas)
        layout.draw_heading(self._title(layout), round_number)
        if motion == "deal":
            layout.draw_deal(self.beats.progress)
            return
        layout.seating.draw_sides(view.piles)
        layout.draw_middle()
        is_dared = beat.is_dared if beat else view.is_dared
        remark = self._talk.during_dare(view) if is_dared else self._talk.after(view)
        if motion == "draw":
            layout.draw_next_cards(self.beats.progress)
        elif motion == "sweep":
            layout.draw_sweep(view.rounds[-1], self.beats.progress)
        elif is_result:
            shows_hidden_cards = self.revealed and not beat
            rounds = self.game.revealed_rounds() if shows_hidden_cards else view.rounds
            layout.draw_round(rounds[-1])
            layout.say(self.session.log[len(view.rounds) - 1])
        elif beat and beat.played:
            layout.draw_flip(beat.played, self.beats.progress)
        elif beat and beat.category is not None:
            self._draw_suspense(layout, beat, beat.category)
        elif not beat and (decision := self.flow.decision):
            self._draw_decision(layout, decision)
        elif not beat and self.flow.stage == "handover" and not self._is_replay:
            self._draw_handover(layout, view)
        else:
            self._draw_choice(layout, view, is_asking=not beat and self.flow.awaits_category)
        notes = self._footnotes(view, round_number - 1, layout.plan.foot.height)
        if remark and (layout.plan.foot.height or not notes):  # or the notes take its line
            layout.seating.quote(*remark)
        layout.footnotes(notes)

    def _title(self, layout: TableLayout) -> str:
        setup = self.game.setup
        if not setup.is_chosen("rules"):
            return self.app.title
        return setup.rule_set.title if layout.canvas.width >= ROOM_FOR_TITLE else ""

    def _draw_choice(self, layout: TableLayout, view: View, is_asking: bool) -> None:
        layout.draw_hand(self.flow.pointer if is_asking else None)
        if self._introduction and not view.rounds and layout.plan.sides:
            layout.introduce(self._introduction)
        if is_asking:
            whose = self.players.whose(view.chooser)
            layout.say(Message(f"{whose} choice. In which category will this card win?"))
            if self.app.settings.coach:
                layout.draw_chances(self.game.coach(view).chances())
        elif view.turn is None:
            layout.say(Message("The odd last round is nobody's. The dice are choosing..."))
        else:
            name = self.players.names[view.turn.seat]
            who = "You are" if name == "You" else f"{name} is"
            layout.say(Message(f"{who} choosing..."))

    def _draw_decision(self, layout: TableLayout, decision: Decision) -> None:
        view, pointer, keymap = self.view, self.flow.pointer, self.app.keymap
        coach = self.app.settings.coach
        if view.hand:
            layout.draw_candidate(decision.category, view.hand[pointer])
            draw_hand(layout, decision, pointer, keymap)
            if coach:
                layout.draw_chances(self.game.coach(view).chances(view.hand[pointer]))
        else:
            layout.draw_hand(decision.category)
            draw_decision(layout.canvas, layout.aside, decision, pointer, keymap, coach)
        layout.say(Message(decision.question))

    def _draw_handover(self, layout: TableLayout, view: View) -> None:
        assert view.turn
        name = self.players.names[view.turn.seat]
        layout.draw_hand(None)
        layout.call_to_keyboard(view.turn.seat)
        key = label(self.app.keymap.key("ready"))
        news = f"{view.announcement}. " if view.announcement else ""
        layout.say(Message(f"{news}{name}, press {key} when nobody else can see."))

    def _draw_suspense(self, layout: TableLayout, beat: Beat, category: int) -> None:
        darer, name = beat.view.chooser, beat.view.categories[category].name
        layout.draw_hand(category)
        if beat.motion == "dare":
            layout.banner("DOUBLE DOG DARE!", f"{self.players.does(darer, 'dare')} on {name}")
        elif beat.motion == "ponder":
            dots = ". " * (1 + int(self.beats.progress * 5))
            layout.banner(f"Will {self.players.names[1 - darer]} accept?", dots.strip())
        else:
            accepts = self.players.does(1 - darer, "accept")
            layout.banner(f"{accepts}!", f"Two bones on {name}")

    def _footnotes(self, view: View, past_rounds: int, rows: int) -> list[Message]:
        if self.remark:
            return [self.remark]
        if self.revealed:
            piles = zip(self.players.names, self.game.revealed_piles(), strict=True)
            return [Message(f"{name}: {', '.join(cards)}", "hint") for name, cards in piles]
        if self._introduction and not past_rounds and len(view.piles) > 2:
            return [Message(self._introduction, "hint")]  # a box would cover the players' faces
        latest = range(past_rounds, max(0, past_rounds - rows), -1)
        return [recap(view, n, self.players.names) for n in latest]
