"""The set-up screen: rules, seats and pack. What is chosen here leaves Play Game as it is."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.text import number_within
from kats_and_dogs.dogs.engine.seats import (
    MAX_SEATS,
    MIN_SEATS,
    OPPONENT_NAMES,
    PERSON,
    check_seats,
    is_bot_file,
    opponent_in,
    read_seat,
)
from kats_and_dogs.dogs.setup import (
    MAX_CARDS,
    MOST_ROUNDS,
    RulesName,
    Setup,
    pack_size,
    pack_sizes,
)
from kats_and_dogs.dogs.ui.characters import CHARACTERS, GUEST
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.pages import Choice, Menu, Notice, Option, Play, Question, Step
from kats_and_dogs.term.menu import cycled

RULES_TITLES: dict[RulesName, str] = {
    "classic": "Classic",
    "dare": "Double Dog Dare",
    "playground": "Playground",
}
ABOUT_RULES = {
    "Classic": "For two. Win all the cards.",
    "Double Dog Dare": "For two. Play each card once, and bluff for bones.",
    "Playground": "For two to six. Ties go to the middle.",
}
USUAL_ROUNDS = (0, 10, 20, 30, 50, 100)


class SetUp:
    def __init__(self, setup: Setup, pack: PackChoice, deal: Callable[[Setup], AnySession]) -> None:
        self._pack, self._deal = pack, deal
        self._rules, self._rounds = setup.rules, setup.rounds
        # Seats that are not in use keep their names, in case they are wanted again.
        self._seats = [
            *setup.sitters,
            *["sharp", "memory", "random", "sharp"][len(setup.sitters) - 2 :],
        ]
        self._count = len(setup.sitters)
        self._cards: int | None = None  # None for the usual number
        self._dogs_in_deck: dict[object, int] = {}

    def option(self) -> Option:
        note = "Double Dog Dare, a table for up to six, or another pack."
        return Option("Set up a game", self._menu, "g", note)

    def _menu(self) -> Menu:
        self._dogs_in_deck.clear()
        return Menu("Set up a game", self._options, columns=60)

    @property
    def setup(self) -> Setup:
        is_playground = self._rules == "playground"
        setup = Setup(rules=self._rules, rounds=self._rounds if is_playground else 0)
        setup = setup.seating(tuple(self._seats[: self._count if is_playground else 2]))
        dogs = self._dogs()
        fits = self._cards in pack_sizes(len(setup.sitters), dogs)
        return replace(
            setup, cards=self._cards if self._cards and fits else setup.usual_cards(dogs)
        )

    def _dogs(self) -> int:
        """The menu is drawn at every key, which is too often to read a large deck."""
        pack = self._pack.path
        if pack not in self._dogs_in_deck:
            self._dogs_in_deck[pack] = MAX_CARDS
            with suppress(UserError):  # which is reported when the cards are dealt
                self._dogs_in_deck[pack] = len(self._pack.read().pack.entries)
        return self._dogs_in_deck[pack]

    def _options(self) -> list[Option]:
        setup, title = self.setup, RULES_TITLES[self._rules]
        is_playground = setup.rules == "playground"
        return [
            Option("Start", partial(self._pack.before_play, self._start), "p", "Deal the cards."),
            Option(
                "Rules",
                note=ABOUT_RULES[title],
                value=title,
                choice=Choice(ABOUT_RULES, self._set_rules),
            ),
            *([self._count_option()] if is_playground else []),
            *(self._seat_option(setup, seat) for seat in range(len(setup.sitters))),
            self._cards_option(setup),
            *([self._rounds_option()] if is_playground else []),
            *self._pack.set_up_options(),
        ]

    def _start(self) -> Step:
        self._dogs_in_deck.clear()
        try:
            return Play(self._deal(self.setup.checked()))
        except UserError as error:
            return Notice("That game cannot start", str(error))

    def _set_rules(self, title: str) -> None:
        self._rules = next(name for name, known in RULES_TITLES.items() if known == title)

    def _count_option(self) -> Option:
        def take(count: str) -> None:
            self._count = int(count)

        counts = {str(count): "" for count in range(MIN_SEATS, MAX_SEATS + 1)}
        note = "People and computers, in any mix."
        return Option("Players", note=note, value=str(self._count), choice=Choice(counts, take))

    def _seat_option(self, setup: Setup, seat: int) -> Option:
        def take(typed: str) -> None:
            seats = list(setup.sitters)
            # Plain mode hands over its answers in lower case.
            require(not is_bot_file(typed), "a bot file takes its seat through --seats")
            seats[seat] = read_seat(typed.title() if typed.islower() else typed)
            check_seats(seats)
            self._seats[seat] = seats[seat]

        def nudge(by: int) -> None:
            sitter = opponent_in(self._seats[seat]) or PERSON
            self._seats[seat] = cycled([PERSON, *OPPONENT_NAMES], sitter, by)

        note = "A person at this keyboard. Choose the seat to give a name."
        if opponent := opponent_in(setup.sitters[seat]):
            character = GUEST if is_bot_file(setup.sitters[seat]) else CHARACTERS[opponent]
            note = character.about_dares if setup.rules == "dare" else character.about
        label = f"Seat {seat + 1}"
        who = (
            f"Who sits here? Type a person's name, or one of {', '.join(OPPONENT_NAMES.values())}."
        )
        ask = partial(Question, label, who, take)
        return Option(label, ask, note=note, value=setup.names[seat], nudge=nudge)

    def _cards_option(self, setup: Setup) -> Option:
        seats = len(setup.sitters)
        sizes = pack_sizes(seats, self._dogs()) or [setup.cards]

        def take(typed: str) -> None:
            self._cards = pack_size(typed, self._dogs(), seats)

        def nudge(by: int) -> None:
            self._cards = cycled(sizes, setup.cards, by)

        limits = f"{'An even' if seats == 2 else 'A'} number from {sizes[0]} to {sizes[-1]}."
        ask = partial(Question, "Cards", f"How many cards in the pack? {limits}", take)
        note = f"The whole pack. {limits}"
        if setup.cards % seats:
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
