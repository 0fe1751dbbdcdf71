"""The choices made before a game of Celeb Dogs, and their limits."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.files.quoting import quoted
from kats_and_dogs.core.records import Count, Seed, Text
from kats_and_dogs.core.text import plural, whole_number
from kats_and_dogs.dogs.engine.seats import (
    MAX_SEATS,
    PERSON,
    Opponent,
    check_seats,
    is_bot_file,
    opponent_in,
    seat_names,
)

MIN_CARDS, MAX_CARDS = 4, 30
CARDS_A_SEAT, CARDS_FOR_DARES = 5, 24  # unless the player says
# A pile with an unbeatable card never runs out, and its positions may never repeat.
MOST_ROUNDS = 5000

RulesName = Literal["classic", "playground", "dare"]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Seed = 0
    cards: Count = 10  # the whole pack
    opponent: Opponent = "random"
    deck: Text = ""  # where the file is, unless it holds just the bundled dogs
    two_player: bool = False
    categories: tuple[Text, ...] = ()  # the columns chosen from a wide table
    rules: RulesName = "classic"
    seats: tuple[Text, ...] = ()  # for a table that `opponent` and `two_player` cannot describe
    rounds: Count = 0  # after which the largest pile wins; 0 to play to the end

    @property
    def sitters(self) -> tuple[str, ...]:
        """Who sits where. The engine and the table learn it from here alone."""
        return self.seats or (PERSON, PERSON if self.two_player else self.opponent)

    def seating(self, seats: tuple[str, ...]) -> "Setup":
        """Each table is written in one way only, so that its scores are kept together."""
        bare = replace(self, opponent="random", two_player=False, seats=())
        if seats == (PERSON, PERSON):
            return replace(bare, two_player=True)
        opponent = opponent_in(seats[-1])
        if opponent and seats == (PERSON, opponent):
            return replace(bare, opponent=opponent)
        return replace(bare, seats=seats)

    @property
    def names(self) -> list[str]:
        return seat_names(self.sitters)

    @property
    def has_bot_file(self) -> bool:
        return any(map(is_bot_file, self.sitters))

    @property
    def computers(self) -> dict[int, Opponent]:
        found = enumerate(map(opponent_in, self.sitters))
        return {seat: opponent for seat, opponent in found if opponent}

    @property
    def people(self) -> list[int]:
        """The seats that are played from outside the engine."""
        return [seat for seat, sitter in enumerate(self.sitters) if not opponent_in(sitter)]

    @property
    def player(self) -> int:
        """The seat whose wins and streaks are counted."""
        return min(self.people, default=0)

    @property
    def mode(self) -> str:
        rules = "" if self.rules == "classic" else f"{self.rules}, "
        rival = "for two players" if self.two_player else f"against {self.opponent}"
        table = f"for {', '.join(self.names)}" if self.seats else rival
        rounds = f", {plural(self.rounds, 'round')}" if self.rounds else ""
        return f"{rules}{self.cards} cards {table}{rounds}"

    @property
    def command(self) -> str:
        deck = f" --deck {quoted(self.deck)}" if self.deck else ""
        deck += f" --categories {quoted(','.join(self.categories))}" if self.categories else ""
        rules = "" if self.rules == "classic" else f" --rules {self.rules}"
        rules += f" --rounds {self.rounds}" if self.rounds else ""
        return f"dogs play --cards {self.cards} --seed {self.seed}{rules}{self._table_flag}{deck}"

    @property
    def _table_flag(self) -> str:
        if self.seats:
            return f" --seats {quoted(','.join(self.seats))}"
        if self.two_player:
            return " --two-player"
        return "" if self.opponent == "random" else f" --opponent {self.opponent}"

    def usual_cards(self, dogs_in_deck: int) -> int:
        """How many to deal if nobody says: equal piles, from however small a deck."""
        seats = len(self.sitters)
        wanted = CARDS_FOR_DARES if self.rules == "dare" else CARDS_A_SEAT * seats
        return max(MIN_CARDS, seats, min(wanted, dogs_in_deck) // seats * seats)

    def checked(self) -> "Setup":
        check_seats(self.sitters)
        seats = len(self.sitters)
        pack_size(str(self.cards), seats=seats)
        if self.rules != "playground":
            require(
                seats == 2,
                f"{self.rules} rules are for two seats; playground rules take up to {MAX_SEATS}",
            )
            require(not self.rounds, "only playground rules can stop after so many rounds")
        require(self.rounds <= MOST_ROUNDS, f"a game cannot have over {MOST_ROUNDS} rounds")
        return self


def pack_sizes(seats: int, dogs_in_deck: int = MAX_CARDS) -> range:
    """Two seats get equal piles. At a larger table, the first seats get any cards left over."""
    return range(max(MIN_CARDS, seats), min(MAX_CARDS, dogs_in_deck) + 1, 2 if seats == 2 else 1)


def pack_size(typed: str, dogs_in_deck: int = MAX_CARDS, seats: int = 2) -> int:
    """The number of cards that the player typed, or a `UserError` that says what is wrong."""
    count, sizes = whole_number(typed), pack_sizes(seats)
    if count is None:
        problem = f"{typed!r} is not a whole number" if typed else "No number was typed"
    elif count < sizes.start:
        problem = f"{count} is too few"
    elif count > MAX_CARDS:
        problem = f"{count} is too many"
    elif count not in sizes:
        problem = f"{count} is odd, so the piles would not be equal"
    elif count > dogs_in_deck:
        raise UserError(f"{count} cards are too many for this deck: it has only {dogs_in_deck}.")
    else:
        return count
    if seats > 2:
        raise UserError(f"{problem}. A pack for {seats} has {sizes.start} to {MAX_CARDS} cards.")
    raise UserError(f"{problem}. A pack has an even number of cards, {MIN_CARDS} to {MAX_CARDS}.")
