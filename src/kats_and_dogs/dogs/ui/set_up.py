"""The family table's menu: rules, seats and pack. They are remembered, and are its alone."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.text import number_within
from kats_and_dogs.dogs.engine.seats import (
    CHARACTERS,
    MAX_SEATS,
    PERSON,
    check_seats,
    is_bot_file,
    opponent_in,
    read_seat,
)
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import MOST_ROUNDS, Classic, describe_sizes
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.remembered import recall, remember
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.pages import Back, Choice, Menu, Notice, Option, Play, Question, Step
from kats_and_dogs.term.menu import cycled

USUAL_ROUNDS = (0, 10, 20, 30, 50, 100)


class SetUp:
    def __init__(
        self, asked_for: Setup, pack: PackChoice, deal: Callable[[Setup, PackChoice], AnySession]
    ) -> None:
        """Any rules, seats or pack that the command line asked for replace those remembered."""
        self._deal, self._chosen = deal, recall()
        if asked_for.is_chosen("rules"):
            self._chosen = replace(self._chosen, rules=asked_for.rules, rounds=asked_for.rounds)
        if seats := asked_for.seats:
            spare = (PERSON,) * (MAX_SEATS - len(seats))
            self._chosen = replace(self._chosen, seats=(*seats, *spare), players=len(seats))
        self.pack = pack.for_table(self._chosen.deck, self._chosen.categories)

    def menu(self) -> Menu:
        with suppress(UserError):  # the Pack row says so
            self.pack.read()
        return Menu("Family table", self._options, columns=62)

    def menu_for_new_pack(self) -> Menu:
        """A pack that is too small for the usual table is played by two."""
        if self.setup.cards > self.pack.size():
            self._change(players=2)
        return self.menu()

    def _change(self, **changes: Any) -> None:
        self._chosen = replace(self._chosen, **changes)
        seats = tuple(PERSON if is_bot_file(seat) else seat for seat in self._chosen.seats)
        remember(**changes | {"seats": seats, "players": self._chosen.players})

    @property
    def _rules(self) -> type[Classic]:
        return RULE_SETS[self._chosen.rules]

    @property
    def setup(self) -> Setup:
        chosen, rules, in_deck = self._chosen, self._rules, self.pack.size()
        count = chosen.players if chosen.players in rules.seat_counts else rules.seat_counts[0]
        setup = Setup(rules=rules.key, rounds=chosen.rounds if rules.can_limit_rounds else 0)
        setup = setup.with_seats(chosen.seats[:count])
        if chosen.cards in setup.pack_sizes(in_deck):
            return replace(setup, cards=chosen.cards)
        return replace(setup, cards=setup.usual_cards(in_deck))

    def _options(self) -> list[Option]:
        setup, rules = self.setup, self._rules
        return [
            Option("Start", partial(self.pack.before_play, self._start), "p", rules.about),
            self._rules_option(),
            *([self._count_option(setup)] if len(rules.seat_counts) > 1 else []),
            *(self._seat_option(setup, seat) for seat in range(len(setup.all_seats))),
            self._cards_option(setup),
            *([self._rounds_option(setup.rounds)] if rules.can_limit_rounds else []),
            *self.pack.set_up_options(),
            self.pack.browse_option(),
        ]

    def _start(self) -> Step:
        setup = self.setup
        if not setup.crowding or setup.cards > self.pack.size():  # the deal refuses that
            return self._play()
        options = [Option("Play anyway", self._play, "p"), Option("Back", Back)]
        return Menu("A small pack", lambda: options, setup.crowding, columns=56)

    def _play(self) -> Step:
        try:
            return Play(self._deal(self.setup.checked(), self.pack))
        except UserError as error:
            return Notice("That game cannot start", str(error))

    def _rules_option(self) -> Option:
        def take(title: str) -> None:
            self._change(rules=next(key for key in RULE_SETS if RULE_SETS[key].title == title))

        choice = Choice({rules.title: rules.about for rules in RULE_SETS.values()}, take)
        return Option("Rules", note=self._rules.about, value=self._rules.title, choice=choice)

    def _count_option(self, setup: Setup) -> Option:
        def take(count: str) -> None:
            self._change(players=int(count))

        choice = Choice({str(count): "" for count in self._rules.seat_counts}, take)
        note = "People and computers, in any mix."
        return Option("Players", note=note, value=str(len(setup.all_seats)), choice=choice)

    def _seat_option(self, setup: Setup, seat: int) -> Option:
        def take(typed: str) -> None:
            require(not is_bot_file(typed), "a bot file takes its seat through --seats")
            # Plain mode hands over its answers in lower case.
            sit(read_seat(typed.title() if typed.islower() else typed))

        def sit(who: str) -> None:
            seats, count = list(self._chosen.seats), len(setup.all_seats)
            seats[seat] = who
            check_seats(seats[:count])
            # Someone who moves here from a seat that is not in use gives that one up.
            spare = (PERSON if other.lower() == who.lower() else other for other in seats[count:])
            self._change(seats=(*seats[:count], *spare))

        def nudge(by: int) -> None:
            current = opponent_in(setup.all_seats[seat]) or PERSON
            with suppress(UserError):  # a person has taken the name that this seat would get
                sit(cycled([PERSON, *CHARACTERS], current, by))

        players, note = setup.players, "A person. Choose the seat to give a name, or a computer."
        if character := players.characters.get(seat):
            note = self._rules.about_opponents.get(setup.all_seats[seat], character.about)
        label, names = f"Seat {seat + 1}", ", ".join(who.name for who in CHARACTERS.values())
        who = f"Who sits here? Type a person's name, or one of {names}."
        ask = partial(Question, label, who, take)
        return Option(label, ask, note=note, value=players.names[seat], nudge=nudge)

    def _cards_option(self, setup: Setup) -> Option:
        sizes = setup.pack_sizes(self.pack.size())

        def take(typed: str) -> None:
            self._change(cards=setup.pack_size(typed, self.pack.size()))

        def nudge(by: int) -> None:
            self._change(cards=cycled(sizes, setup.cards, by))

        limits = f"Choose {describe_sizes(sizes)}."
        ask = partial(Question, "Cards", f"How many cards in the pack? {limits}", take)
        note = f"The whole pack. {limits}"
        if setup.cards % len(setup.all_seats):
            note = "The whole pack. The first seats get the cards left over."
        return Option("Cards", ask, note=note, value=str(setup.cards), nudge=nudge)

    def _rounds_option(self, rounds: int) -> Option:
        def take(typed: str) -> None:
            self._change(rounds=number_within(typed, 0, MOST_ROUNDS))

        def nudge(by: int) -> None:
            self._change(rounds=cycled(sorted({*USUAL_ROUNDS, rounds}), rounds, by))

        ask = partial(Question, "Rounds", "How many rounds? Type 0 to play to the end.", take)
        note = "After so many, the largest pile wins."
        return Option("Rounds", ask, note=note, value=str(rounds or "no limit"), nudge=nudge)
