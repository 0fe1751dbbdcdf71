"""Celeb Dogs by typed commands."""

import shutil
from collections.abc import Iterable, Sequence
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.actions import Action, Pick
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.state import Seat
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.command_table import COMMANDS, PICKS, SWITCHES
from kats_and_dogs.dogs.ui.decisions import Decision, decision_in
from kats_and_dogs.dogs.ui.plain_position import changes, in_hand, position
from kats_and_dogs.dogs.ui.words import Narrator, praise, read_out
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Help
from kats_and_dogs.shell.plain_flow import Handlers, PlainFlow
from kats_and_dogs.term.console import ask, say


class DogsPlain(PlainFlow):
    _picked: int | None = None  # a category, while its chooser wonders whether to dare
    _alone: Seat | None = None  # who has the screen, while the others are looking away

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._talk: list[str] = []  # kept until the round's result has been told
        self._last_told: tuple[View, bool] | None = None  # and whether the coach was on
        self._facts_heard: set[tuple[Seat | None, Card]] = set()  # by one seat, or None for all

    def play(self, session: AnySession) -> None:
        self._picked, self._last_told, self._talk = None, None, []
        rounds = _game(session).shared_view().rounds
        self._facts_heard = {(None, card) for played in rounds for card in played.shown.values()}
        try:
            super().play(session)
        finally:
            self._cover()

    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        game = _game(session)
        narrator = Narrator(game)
        view = self._view(game, revealed)
        lines = position(view, narrator, self.app.settings.coach)
        if revealed and view.rounds and view.rounds[-1].backed_down:
            hidden = game.revealed_round().shown.items()
            lines += [f"{narrator.names[s]} had {read_out(c, view.categories)}" for s, c in hidden]
        piles = zip(narrator.names, game.revealed_piles(), strict=True) if revealed else ()
        return lines + [f"{name}: {', '.join(cards)}." for name, cards in piles]

    def report(self, session: AnySession, news: Sequence[Message]) -> list[str]:
        game, coach = _game(session), self.app.settings.coach
        view = self._view(game)
        last_told, self._last_told = self._last_told, (view, coach)
        if last_told is None or self.app.settings.report == "full":
            lines = super().report(session, news)
        else:
            before, had_coach = last_told
            lines = [message.text for message in news]
            lines += changes(before, view, Narrator(game), coach, had_coach)
        lines[len(news) : len(news)] = self._take_talk()
        return lines + self._new_facts(in_hand(view))

    def _view(self, game: DogsGame, revealed: bool = False) -> View:
        is_covered = game.has_secrets_between_people and self._alone is None and not revealed
        return game.shared_view() if is_covered else game.view()

    def _new_facts(self, cards: Iterable[Card]) -> list[str]:
        """A fact that one person read in private is still news to the others."""
        lines = []
        for card in cards:
            if card.fact and self._facts_heard.isdisjoint([(None, card), (self._alone, card)]):
                self._facts_heard.add((self._alone, card))
                lines.append(f"{card.name}: {card.fact}")
        return lines

    def summary(self, session: AnySession) -> list[str]:
        result = session.game.result()
        whose = [f"The score is {result.winner}'s."] if result and result.winner else []
        return [*self._take_talk(), praise(_game(session).shared_view())[1], *whose]

    def take_turn(self, session: AnySession) -> None:
        typed = self._ask(session)
        command, decision = COMMANDS.named_by(typed), self._decision(session)
        may_be_category = (
            command in ("yes", "no", "finish", "ready") and not decision
        )  # `y` for Year
        if may_be_category and _starting_with(session.game.view(), typed):
            command = None
        if command:
            self.handlers(session, "")[command]()
        elif decision:
            self._reply_in_words(session, decision, typed)
        elif self._awaits_pick(session):
            found = _starting_with(session.game.view(), typed)
            if len(found) != 1:
                raise Refused(f"{typed!r} is not one of the categories.")
            self._pick(session, found[0])
        else:
            self._go_on(session)

    def _ask(self, session: AnySession) -> str:
        game = _game(session)
        view = game.view()
        if self._awaits_handover(session):
            name = game.setup.names[view.seat]
            return ask(f"Pass the keyboard to {name}. Everyone else, look away. Type ready.")
        if decision := self._decision(session):
            say(*decision.advice if self.app.settings.coach else ())
            how = f"1 to {len(view.hand)}" if view.hand else _yes_or_no(decision)
            return ask(f"{decision.question} Type {how}.")
        if self._awaits_pick(session):
            return ask(f"Which category? Type 1 to {len(view.categories)}, or help.")
        if self.app.settings.auto_advance:
            return ""
        who = "The computer chooses" if view.turn else "The dice choose for the odd last round"
        skip = ", or type finish" if game.only_computers_are_left else ""
        return ask(f"{who}. Press Enter{skip}.")

    def _awaits_handover(self, session: AnySession) -> bool:
        game = _game(session)
        return game.has_secrets_between_people and self._alone is None and not game.forced_action()

    def _awaits_pick(self, session: AnySession) -> bool:
        return session.game.view().asked == "category" and self._is_asked(session)

    def _is_asked(self, session: AnySession) -> bool:
        return not (session.game.forced_action() or self._awaits_handover(session))

    def _decision(self, session: AnySession) -> Decision | None:
        if not self._is_asked(session):
            return None
        return decision_in(session.game.view(), Narrator(_game(session)), self._picked)

    def handlers(self, session: AnySession, rest: str) -> Handlers:
        return {
            **{name: partial(self._pick, session, index) for index, name in enumerate(PICKS)},
            **{name: partial(self._switch, name) for name in SWITCHES},
            **{name: partial(self._reply, session, name) for name in ("yes", "no")},
            "go": partial(self._go_on, session),
            "ready": partial(self._uncover, session),
            "finish": partial(self._finish, session),
            "help": partial(self.follow, Help(session)),
            **self.shared_handlers(session),
        }

    def _pick(self, session: AnySession, number: int) -> None:
        """When the choice is the computer's, any answer lets it go on."""
        view: View = session.game.view()
        if not self._is_asked(session):
            self._go_on(session)
        elif view.asked != "category":
            self._reply(session, PICKS[number])
        elif number >= len(view.categories):
            raise Refused(f"'{number + 1}' is not one of the categories.")
        elif view.can_dare:
            self._picked = number
        else:
            self._play(session, Pick(number))

    def _reply(self, session: AnySession, command: str) -> None:
        decision = self._decision(session)
        if not self._is_asked(session):
            self._go_on(session)
        elif decision and (action := decision.action_for(command)):
            self._play(session, action)
        else:
            raise Refused("That is not one of the answers." if decision else "Pick a category.")

    def _reply_in_words(self, session: AnySession, decision: Decision, typed: str) -> None:
        found = [reply for reply in decision.replies if reply.label.lower().startswith(typed)]
        if len(found) != 1:
            raise Refused(f"{typed!r} is not one of the answers.")
        self._play(session, found[0].action)

    def _uncover(self, session: AnySession) -> None:
        """No other command does this, so that nothing typed once too often can show a card."""
        if not self._awaits_handover(session):
            raise Refused("Nobody is waiting to see a card.")
        self._alone = session.game.view().seat

    def _go_on(self, session: AnySession) -> None:
        if self._awaits_handover(session):
            raise Refused("The card stays hidden until its owner types ready.")
        if forced := session.game.forced_action():
            self._play(session, forced)
        else:
            raise Refused("The choice is yours.")

    def _finish(self, session: AnySession) -> None:
        if not _game(session).only_computers_are_left:
            raise Refused("That is for when only computers are left.")
        while forced := session.game.forced_action():
            session.play(forced)

    def _switch(self, command: str) -> None:
        is_on = not getattr(self.app.settings, SWITCHES[command])
        self.app.change_setting(SWITCHES[command], is_on)
        say(f"{command.capitalize()} is {'on' if is_on else 'off'}.")

    def _cover(self) -> None:
        """Plain mode has no control codes, so it scrolls a person's cards out of sight."""
        if self._alone is not None:
            say(*[""] * shutil.get_terminal_size().lines)
        self._alone = None

    def _play(self, session: AnySession, action: Action) -> None:
        game = _game(session)
        before = game.view()
        session.play(action)
        self._picked, view = None, game.view()
        is_round_over = len(view.rounds) > len(before.rounds)
        if is_round_over or view.seat != self._alone:
            self._cover()
        if is_round_over:
            self._tell_round(game, None if game.has_secrets_between_people else before.card)

    def _tell_round(self, game: DogsGame, read_already: Card | None) -> None:
        view, narrator = game.shared_view(), Narrator(game)
        played = view.rounds[-1]
        if played.dared and not played.backed_down:
            say(f"{narrator.does(1 - played.chooser, 'accept')} the dare!")
        self.app.speaker.play("miss" if played.backed_down else "flip")
        for seat, card in played.shown.items():
            if card is not read_already and not played.backed_down:
                is_duel = len(view.piles) == 2 and read_already in played.cards
                whose = "Against it" if is_duel else narrator.does(seat, "show")
                say(f"{whose}: {read_out(card, view.categories)}", *self._new_facts([card]))
        if remark := narrator.talk.after(view):
            self._talk = [f"{narrator.names[remark.seat]} says: {remark.words}"]

    def _take_talk(self) -> list[str]:
        talk, self._talk = self._talk, []
        return talk


def _game(session: AnySession) -> DogsGame:
    assert isinstance(session.game, DogsGame)
    return session.game


def _yes_or_no(decision: Decision) -> str:
    replies = sorted(decision.replies, key=lambda reply: reply.command != "yes")
    return " or ".join(f"{reply.command} ({reply.label.lower()})" for reply in replies)


def _starting_with(view: View, typed: str) -> list[int]:
    names = [category.name.lower() for category in view.categories]
    return [index for index, name in enumerate(names) if name.startswith(typed)]
