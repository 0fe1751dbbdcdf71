"""The set-up screen: rules, seats and pack. What is chosen here leaves Play Game as it is."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.text import number_within
from kats_and_dogs.dogs.engine.seats import (
    CHARACTERS,
    PERSON,
    check_seats,
    is_bot_file,
    opponent_in,
    read_seat,
)
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import MOST_ROUNDS, describe_sizes
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.pages import Back, Choice, Menu, Notice, Option, Play, Question, Step
from kats_and_dogs.term.menu import cycled

USUAL_ROUNDS = (0, 10, 20, 30, 50, 100)
SPARE_SEATS = ("sharp", "memory", "random", "sharp")  # who fills the third seat and those after it


class SetUp:
    def __init__(self, setup: Setup, pack: PackChoice, deal: Callable[[Setup], AnySession]) -> None:
        self._pack, self._deal = pack, deal
        self._rules, self._rounds, self._count = setup.rule_set, setup.rounds, len(setup.all_seats)
        # Seats that are not in use keep their names, in case they are wanted again.
        self._seats = [*setup.all_seats, *SPARE_SEATS[self._count - 2 :]]
        self._cards: int | None = None  # None for the usual number

    def option(self) -> Option:
        note = "Double Dog Dare, a table for up to six, or another pack."
        return Option("Set up a game", self._menu, "g", note)

    def _menu(self) -> Menu:
        with suppress(UserError):  # the Pack row says so
            self._pack.read()
        return Menu("Set up a game", self._options, columns=60)

    @property
    def setup(self) -> Setup:
        rules, in_deck = self._rules, self._pack.size()
        count = self._count if self._count in rules.seat_counts else rules.seat_counts[0]
        setup = Setup(rules=rules.key, rounds=self._rounds if rules.can_limit_rounds else 0)
        setup = setup.with_seats(tuple(self._seats[:count]))
        if self._cards and self._cards in setup.pack_sizes(in_deck):
            return replace(setup, cards=self._cards)
        return replace(setup, cards=setup.usual_cards(in_deck))

    def _options(self) -> list[Option]:
        setup, rules = self.setup, self._rules
        return [
            Option("Start", partial(self._pack.before_play, self._start), "p", "Deal the cards."),
            self._rules_option(),
            *([self._count_option(setup)] if len(rules.seat_counts) > 1 else []),
            *(self._seat_option(setup, seat) for seat in range(len(setup.all_seats))),
            self._cards_option(setup),
            *([self._rounds_option()] if rules.can_limit_rounds else []),
            *self._pack.set_up_options(),
        ]

    def _start(self) -> Step:
        setup = self.setup
        if not setup.crowding or setup.cards > self._pack.size():  # the deal refuses that
            return self._play()
        options = [Option("Play anyway", self._play, "p"), Option("Back", Back)]
        return Menu("A small pack", lambda: options, setup.crowding, columns=56)

    def _play(self) -> Step:
        try:
            return Play(self._deal(self.setup.checked()))
        except UserError as error:
            return Notice("That game cannot start", str(error))

    def _rules_option(self) -> Option:
        def take(title: str) -> None:
            self._rules = next(rules for rules in RULE_SETS.values() if rules.title == title)

        choice = Choice({rules.title: rules.about for rules in RULE_SETS.values()}, take)
        return Option("Rules", note=self._rules.about, value=self._rules.title, choice=choice)

    def _count_option(self, setup: Setup) -> Option:
        def take(count: str) -> None:
            self._count = int(count)

        choice = Choice({str(count): "" for count in self._rules.seat_counts}, take)
        note = "People and computers, in any mix."
        return Option("Players", note=note, value=str(len(setup.all_seats)), choice=choice)

    def _seat_option(self, setup: Setup, seat: int) -> Option:
        def take(typed: str) -> None:
            seats = list(setup.all_seats)
            require(not is_bot_file(typed), "a bot file takes its seat through --seats")
            # Plain mode hands over its answers in lower case.
            seats[seat] = read_seat(typed.title() if typed.islower() else typed)
            check_seats(seats)
            self._seats[seat] = seats[seat]

        def nudge(by: int) -> None:
            current = opponent_in(self._seats[seat]) or PERSON
            self._seats[seat] = cycled([PERSON, *CHARACTERS], current, by)

        players, note = setup.players, "A person at this keyboard. Choose the seat to give a name."
        if character := players.characters.get(seat):
            note = self._rules.about_opponents.get(setup.all_seats[seat], character.about)
        label, names = f"Seat {seat + 1}", ", ".join(who.name for who in CHARACTERS.values())
        who = f"Who sits here? Type a person's name, or one of {names}."
        ask = partial(Question, label, who, take)
        return Option(label, ask, note=note, value=players.names[seat], nudge=nudge)

    def _cards_option(self, setup: Setup) -> Option:
        sizes = setup.pack_sizes(self._pack.size())

        def take(typed: str) -> None:
            self._cards = setup.pack_size(typed, self._pack.size())

        def nudge(by: int) -> None:
            self._cards = cycled(sizes, setup.cards, by)

        limits = f"Choose {describe_sizes(sizes)}."
        ask = partial(Question, "Cards", f"How many cards in the pack? {limits}", take)
        note = f"The whole pack. {limits}"
        if setup.cards % len(setup.all_seats):
            note = "The whole pack. The first seats get the cards left over."
        return Option("Cards", ask, note=note, value=str(setup.cards), nudge=nudge)

    def _rounds_option(self) -> Option:
        def take(typed: str) -> None:
            self._rounds = number_within(typed, 0, MOST_ROUNDS)

        def nudge(by: int) -> None:
            self._rounds = cycled(sorted({*USUAL_ROUNDS, self._rounds}), self._rounds, by)

        ask = partial(Question, "Rounds", "How many rounds? Type 0 to play to the end.", take)
        note = "After so many, the largest pile wins."
        return Option("Rounds", ask, note=note, value=str(self._rounds or "no limit"), nudge=nudge)
