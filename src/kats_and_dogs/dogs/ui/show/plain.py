"""Best in Show by typed commands."""

from collections.abc import Sequence
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import read_out
from kats_and_dogs.dogs.show.ring import RIVAL, ROUNDS, YOU
from kats_and_dogs.dogs.show.rivals import RIVALS
from kats_and_dogs.dogs.show.story import tell_tie
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.show import words
from kats_and_dogs.dogs.ui.show.flow import CHOOSING, Row, ShowFlow
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.plain_flow import Handlers, PlainFlow
from kats_and_dogs.term.console import ask, say, say_markup

COMMANDS = """\
# Commands
A dog's number or letter, or part of its name: choose it.
look, and then a dog: read its card, and hear whom it would beat this round.
back: choose another prize, when asked who leaves.
status: say the position again. log: past messages. help: this help.
menu: back to the menu; the season is saved, as it is by quit. abandon: give it up."""


class ShowPlain(PlainFlow):
    _playing: ShowFlow | None = None

    def play(self, session: AnySession) -> None:
        self._playing = ShowFlow(session)
        self._remarks: list[str] = []  # kept until the round's result has been told
        self._go_on_to_a_choice(self._playing)
        try:
            super().play(session)
        finally:
            self._playing = None

    def _go_on_to_a_choice(self, flow: ShowFlow) -> None:
        """Nothing waits for Enter, but for the next show after a loss."""
        if flow.phase == "verdict":
            rival = RIVALS[flow.view.rival].name
            self._remarks = [f"{rival} says: {words.rival_says(flow.view)}"]
            self._remarks += [words.habit_words(flow.view)] if flow.view.ring.is_over else []
        while flow.phase not in CHOOSING and not (
            flow.phase == "outcome" and flow.view.stage != "prize"
        ):
            flow.go_on()

    # What is said.

    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        flow = self._playing or ShowFlow(session)
        if not self._playing:
            flow.follow_replay(revealed)
        view, ring = flow.view, flow.view.ring
        lives = f"Show {view.show}, with {view.lives} of 3 lives."
        if flow.is_between_shows:
            lines = [f"Marks are for {', '.join(c.name for c in ring.categories)}."]
        elif ring.is_over:
            return [lives]
        else:
            ahead = "; ".join(words.round_title(view, n) for n in range(ring.round, ROUNDS))
            points = f"You have {plural(ring.points[YOU], 'point')} to {ring.points[RIVAL]}."
            lines = [f"{lives} {points}", words.habit_words(view), f"Marks are for {ahead}."]
        for side, heading in ((RIVAL, f"{RIVALS[view.rival].name} has:"), (YOU, "You have:")):
            lines += [heading, *(_line(flow, row) for row in flow.rows(side) if flow.is_open(row))]
        return lines

    def report(self, session: AnySession, news: Sequence[Message]) -> list[str]:
        lines = super().report(session, news)
        lines[len(news) : len(news)], self._remarks = self._remarks, []
        return lines

    def summary(self, session: AnySession) -> list[str]:
        assert self._playing
        story = words.season_story(self._playing.view, self._playing.game.setup)
        return [*self._remarks, *(f"{heading}: {text}" for heading, text in story)]

    # What is typed.

    def take_turn(self, session: AnySession) -> None:
        flow = self._playing
        assert flow
        is_choice = flow.phase in CHOOSING
        typed = ask(f"{words.question(flow)} Type a dog, or help." if is_choice else "Press Enter.")
        word, _, rest = typed.partition(" ")
        if handler := self.handlers(session, rest).get(word):
            handler()
        elif is_choice:
            flow.choose(_row_named(flow, typed))
        else:
            flow.go_on()
        self._go_on_to_a_choice(flow)

    def handlers(self, session: AnySession, rest: str) -> Handlers:
        flow = self._playing
        assert flow
        show_help = partial(say_markup, self.app.help_text(COMMANDS, session))
        return {
            "look": lambda: say(*_look(flow, _row_named(flow, rest))),
            **({"back": flow.think_again} if flow.wanted else {}),
            "help": show_help,
            "?": show_help,
            **self.shared_handlers(session),
        }


def _line(flow: ShowFlow, row: Row) -> str:
    view, dog = flow.view, row.dog
    name = f"{dog.name}, {plural(dog.stars, 'star')}" if dog.stars else dog.name
    state = (
        " Is next." if dog == flow.expected else " Sits out." if dog.number in flow.resting else ""
    )
    if not dog.is_known:
        return f"{row.key}. {name}. {words.trick_line(flow, row)}"
    if flow.is_between_shows:
        marks = [mark + dog.stars for mark in dog.marks]
    else:
        marks = [view.mark(dog, round_) for round_ in range(view.ring.round, ROUNDS)]
    return f"{row.key}. {name}: {', '.join(map(str, marks))}. {words.trick_line(flow, row)}{state}"


def _look(flow: ShowFlow, row: Row) -> list[str]:
    view, dog, trick = flow.view, row.dog, TRICKS[row.dog.trick]
    if not dog.is_known:
        return ["That dog is face down until it goes in.", f"{trick.name}: {trick.line}"]
    lines = [read_out(dog.card, view.ring.categories), f"{trick.name}: {trick.line}"]
    lines += [f"{words.career(own)}." for own in view.kennel if own.number == dog.number]
    if flow.phase == "round" and flow.is_open(row):
        for other in (each for each in view.ring.waiting[1 - row.side] if each.is_known):
            verdict = view.judge(*((dog, other) if row.side == YOU else (other, dog)))
            does = "beat" if verdict.winner == row.side else "lose to"
            marks = f"{verdict.marks[row.side]} to {verdict.marks[1 - row.side]}"
            lines.append(
                f"Would {does} {other.name}, {marks}. {tell_tie(view.ring, verdict)}".rstrip()
            )
    return lines


def _row_named(flow: ShowFlow, typed: str) -> Row:
    rows = [row for side in (YOU, RIVAL) for row in flow.rows(side)]
    found = [row for row in rows if row.key == typed]
    found = found or [row for row in rows if typed and typed in row.dog.name.lower()]
    if len(found) != 1:
        raise Refused(f"{typed!r} fits {'several' if found else 'none'} of these dogs.")
    return found[0]
