"""Celeb Dogs by typed commands."""

import shutil
from collections.abc import Iterable, Sequence
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.cards import Card, read_out
from kats_and_dogs.dogs.engine.rule_set import PICKS
from kats_and_dogs.dogs.engine.state import Seat
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.ui import bluffs
from kats_and_dogs.dogs.ui.command_table import COMMANDS, NOT_WHILE_PICKING, SWITCHES
from kats_and_dogs.dogs.ui.plain_position import changes, in_hand, position
from kats_and_dogs.dogs.ui.talk import TableTalk
from kats_and_dogs.dogs.ui.turn_flow import TurnFlow
from kats_and_dogs.dogs.ui.words import standings, top_dog
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.commentary import Commentary
from kats_and_dogs.shell.pages import Help
from kats_and_dogs.shell.plain_flow import Handlers, PlainFlow
from kats_and_dogs.term.console import ask, say


class DogsPlain(PlainFlow):
    _playing: TurnFlow | None = None

    def play(self, session: AnySession) -> None:
        if isinstance(session.game.setup, ShowSetup):
            self._for_a_season().play(session)
            return
        flow = self._playing = TurnFlow(session, partial(self._after_action, session))
        flow.showing_result = False  # a result is told at once, and nothing waits for it
        self._view_before = flow.view  # as it was before the latest command
        self._last_told: tuple[View, bool] | None = None  # and whether the coach was on
        self._talk = TableTalk(flow.game.players.characters, flow.game.setup.seed)
        self._remarks: list[str] = []  # kept until the round's result has been told
        # Each card whose fact has been read, with the seat that read it in private, or None.
        self._facts_heard: set[tuple[Seat | None, Card]] = {
            (None, card) for r in flow.game.shared_view().rounds for card in r.shown.values()
        }
        if not flow.view.rounds and (introduction := flow.game.setup.rule_set.introduction):
            say(introduction)
        try:
            super().play(session)
        finally:
            self._playing = None
            if flow.is_private:
                _scroll_away()

    def replay(self, recording: Recording, commentary: Commentary | None = None) -> None:
        if isinstance(recording.setup, ShowSetup):
            self._for_a_season().replay(recording, commentary)
        else:
            super().replay(recording, commentary)

    def _for_a_season(self) -> PlainFlow:
        from kats_and_dogs.dogs.ui.show.plain import ShowPlain

        self._menus.clear()
        return ShowPlain(self.app)

    def _flow(self, session: AnySession) -> TurnFlow:
        """That of the game being played. Each position of a replay gets a new one."""
        return self._playing or TurnFlow(session)

    # What is said.

    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        flow = self._flow(session)
        game, names = flow.game, flow.game.players.names
        view = game.view() if revealed else flow.view
        lines = position(view, game, self.app.settings.coach)
        if revealed and view.rounds and view.rounds[-1].backed_down:
            hidden = game.revealed_rounds()[-1].shown.items()
            lines += [f"{names[s]} had {read_out(card, view.categories)}" for s, card in hidden]
        piles = zip(names, game.revealed_piles(), strict=True) if revealed else ()
        return lines + [f"{name}: {', '.join(cards)}." for name, cards in piles]

    def report(self, session: AnySession, news: Sequence[Message]) -> list[str]:
        flow, coach = self._flow(session), self.app.settings.coach
        last_told, self._last_told = self._last_told, (flow.view, coach)
        if last_told is None or self.app.settings.report == "full":
            lines = super().report(session, news)
        else:
            before, had_coach = last_told
            lines = [message.text for message in news]
            lines += changes(before, flow.view, flow.game, coach, had_coach)
        lines[len(news) : len(news)], self._remarks = self._remarks, []
        reader = flow.view.seat if flow.is_private else None
        return lines + self._new_facts(in_hand(flow.view), reader)

    def _new_facts(self, cards: Iterable[Card], reader: Seat | None = None) -> list[str]:
        """A fact that one person read in private is still news to the others."""
        lines = []
        for card in cards:
            if card.fact and self._facts_heard.isdisjoint([(None, card), (reader, card)]):
                self._facts_heard.add((reader, card))
                lines.append(f"{card.name}: {card.fact}")
        return lines

    def summary(self, session: AnySession) -> list[str]:
        result = session.game.result()
        whose = [f"The score is {result.winner}'s."] if result and result.winner else []
        flow, lines = self._flow(session), list(self._remarks)
        if folds := bluffs.folds_in(flow.game):
            lines += [bluffs.TITLE, *(fold.sentence for fold in folds), bluffs.tally(folds)]
        if len(names := flow.game.players.names) > 2:
            lines += [f"{who}: {score}." for who, score in standings(flow.view, names)]
        return [*lines, top_dog(flow.view)[1], *whose]

    def _after_action(self, session: AnySession) -> None:
        flow = self._flow(session)
        was_private = flow.game.has_secrets_between_people and self._view_before.card
        if was_private and not flow.is_private:
            _scroll_away()
        if flow.showing_result:
            self._show_cards(flow, read_already=None if was_private else self._view_before.card)
            flow.showing_result = False

    def _show_cards(self, flow: TurnFlow, read_already: Card | None) -> None:
        view, players = flow.game.shared_view(), flow.game.players
        played = view.rounds[-1]
        if played.dared and not played.backed_down:
            say(f"{players.does(1 - played.chooser, 'accept')} the dare!")
        self.app.speaker.play("miss" if played.backed_down else "flip")
        for seat, card in played.shown.items():
            if card is not read_already and not played.backed_down:
                is_duel = len(view.piles) == 2 and read_already in played.cards
                whose = "Against it" if is_duel else players.does(seat, "show")
                say(f"{whose}: {read_out(card, view.categories)}", *self._new_facts([card]))
        if remark := self._talk.after(view):
            self._remarks = [f"{players.names[remark.seat]} says: {remark.words}"]

    # What is typed.

    def take_turn(self, session: AnySession) -> None:
        flow = self._flow(session)
        self._view_before, typed = flow.view, self._ask(flow)
        command, handlers = COMMANDS.named_by(typed), self.handlers(session, "")
        labels = [category.name for category in flow.view.categories]
        if flow.decision:
            labels = [reply.label for reply in flow.decision.replies]
        found = [n for n, label in enumerate(labels) if label.lower().startswith(typed)]
        if found and not flow.decision and command in (*NOT_WHILE_PICKING, "finish"):
            command = None  # such as `y` for a category called Year
        if flow.stage != "choice" and command in (None, *PICKS, "yes", "no"):
            flow.go_on()  # when the choice is the computer's, any answer lets it go on
        elif command:
            handlers[command]()
        elif len(found) == 1:
            flow.answer(flow.choices[found[0]])
        else:
            kind = "answers" if flow.decision else "categories"
            raise Refused(f"{typed!r} is not one of the {kind}.")

    def _ask(self, flow: TurnFlow) -> str:
        if flow.stage == "handover":
            name = flow.game.players.names[flow.game.seat_to_act]
            return ask(f"Pass the keyboard to {name}. Everyone else, look away. Type ready.")
        if decision := flow.decision:
            say(*decision.advice if self.app.settings.coach else ())
            labels = {reply.command: reply.label.lower() for reply in decision.replies}
            how = " or ".join(
                f"{word} ({labels[word]})" for word in ("yes", "no") if word in labels
            )
            return ask(f"{decision.question} Type {how or f'1 to {len(labels)}'}.")
        if flow.awaits_category:
            return ask(f"Which category? Type 1 to {len(flow.choices)}, or help.")
        if self.app.settings.auto_advance:
            return ""
        who = "The computer chooses" if flow.view.turn else "The dice choose for the odd last round"
        skip = ", or type finish" if flow.game.only_computers_are_left else ""
        return ask(f"{who}. Press Enter{skip}.")

    def handlers(self, session: AnySession, rest: str) -> Handlers:
        flow = self._flow(session)
        return {
            **flow.commands,
            **{name: partial(self._switch, name) for name in SWITCHES},
            "go": flow.go_on,
            "help": partial(self.follow, Help(session)),
            **self.shared_handlers(session),
        }

    def _switch(self, command: str) -> None:
        is_on = not getattr(self.app.settings, SWITCHES[command])
        self.app.change_setting(SWITCHES[command], is_on)
        say(f"{command.capitalize()} is {'on' if is_on else 'off'}.")


def _scroll_away() -> None:
    """Plain mode has no control codes, so this is how it hides a person's cards."""
    say(*[""] * shutil.get_terminal_size().lines)
