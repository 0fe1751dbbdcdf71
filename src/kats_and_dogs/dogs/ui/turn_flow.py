"""The flow of a turn, for both front ends: what the table is waiting for, and what a command does.

A command that makes no sense just now is `Refused`. Plain mode says why, and the screen ignores it.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.rule_set import PICKS, Decision
from kats_and_dogs.dogs.engine.state import Percept
from kats_and_dogs.dogs.engine.view import Action, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.saves.session import AnySession, Witness

Stage = Literal[
    "result",  # the round just played is on show
    "computer",  # no person has a choice to make
    "handover",  # the person who must choose has yet to say that the others are looking away
    "choice",  # a person is choosing a category, or answering the `decision`
]


class TurnFlow:
    def __init__(
        self,
        session: AnySession,
        after_action: Callable[[], None] | None = None,
        witness: Witness[Percept] | None = None,
    ) -> None:
        assert isinstance(session.game, DogsGame)
        self._session, self.game = session, session.game
        self._after_action, self._witness = after_action, witness
        self._category_pointer = self._reply_pointer = 0
        self.commands: dict[str, Callable[[], None]] = {
            **{name: partial(self.answer, name) for name in (*PICKS, "yes", "no")},
            "ready": self.take_keyboard,
            "finish": self.skip_to_end,
        }
        self.refresh()

    def refresh(self) -> None:
        """Take a fresh look at the game, as everybody at the table may see it."""
        self.show(private=False)
        self._reply_pointer = 0
        self.showing_result = bool(self.view.rounds) and not self.view.is_mid_round

    def show(self, private: bool) -> None:
        """A private view has the cards of the person who must choose, hidden from the others."""
        self.is_private = private
        self._is_covered = self.game.has_secrets_between_people and not private
        self.view = self.game.shared_view() if self._is_covered else self.game.view()
        is_asked = self.view.asked and not self._is_covered
        self._decision = self.game.decision(picked=None) if is_asked else None

    @property
    def stage(self) -> Stage:
        if self.showing_result or self.game.is_over:
            return "result"
        if self.game.forced_action():
            return "computer"
        return "handover" if self._is_covered else "choice"

    @property
    def awaits_category(self) -> bool:
        """It stays true while a pick waits for a `decision`, so that the pick can be changed."""
        return self.stage == "choice" and self.view.asked == "category"

    @property
    def decision(self) -> Decision | None:
        return self._decision if self.stage == "choice" else None

    @property
    def choices(self) -> list[str]:
        """The commands of the decision's replies, or else those of the categories."""
        if self.decision:
            return [reply.command for reply in self.decision.replies]
        return list(PICKS[: len(self.view.categories)])

    @property
    def pointer(self) -> int:
        """A place in `choices`. The one among the categories is kept from round to round."""
        return self._reply_pointer if self.decision else self._category_pointer

    def point(self, by: int) -> None:
        if self.decision:
            self._reply_pointer = (self.pointer + by) % len(self.choices)
        elif self.awaits_category:
            self._category_pointer = (self.pointer + by) % len(self.choices)

    def answer(self, command: str) -> None:
        """Pick a category or give a reply, by the command of its key."""
        decision = self.decision
        if decision and command in self.choices:
            self._play(decision.replies[self.choices.index(command)].action)
        elif self.awaits_category and command in PICKS:
            self._pick(PICKS.index(command))
        else:
            raise Refused("That is not one of the answers." if decision else "Pick a category.")

    def _pick(self, category: int) -> None:
        if category >= len(self.view.categories):
            raise Refused(f"'{category + 1}' is not one of the categories.")
        self._decision, self._reply_pointer = self.game.decision(picked=category), 0
        if not self._decision:
            self._play(Pick(category))

    def take_keyboard(self) -> None:
        """No other command does this, so that nothing pressed once too often can show a card."""
        if self.stage != "handover":
            raise Refused("Nobody is waiting to see a card.")
        self.show(private=True)

    def go_on(self) -> None:
        """Let the computer choose."""
        if self.stage == "handover":
            raise Refused("The card stays hidden until its owner types ready.")
        if not (action := self.game.forced_action()):
            raise Refused("The choice is yours.")
        self._play(action)

    def skip_to_end(self) -> None:
        if not self.game.only_computers_are_left:
            raise Refused("That is for when only computers are left.")
        while action := self.game.forced_action():
            self._session.play(action)
        self.refresh()

    def _play(self, action: Action) -> None:
        was_private, seat, rounds = self.is_private, self.view.seat, self.game.turn
        self.show(private=False)  # everybody watches what comes of it
        self._session.play(action, self._witness)
        self.refresh()
        self.showing_result = self.game.turn > rounds
        if was_private and self.stage == "handover" and self.game.seat_to_act == seat:
            self.show(private=True)  # the same person has more to choose
        if self._after_action:
            self._after_action()
