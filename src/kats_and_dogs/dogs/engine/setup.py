"""The choices made before a game of Celeb Dogs, and their limits."""

from dataclasses import dataclass
from typing import Literal

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.game import Seed
from kats_and_dogs.core.quoting import quoted
from kats_and_dogs.core.text import whole_number

MIN_CARDS, MAX_CARDS = 4, 30
MIN_SEATS, MAX_SEATS = 2, 6

Opponent = Literal["random", "sharp", "memory"]
Sitter = Literal["person", Opponent]


@dataclass(frozen=True)
class Setup:
    seed: Seed = 0
    cards: int = 10  # the whole pack
    opponent: Opponent = "random"
    deck: str = ""  # where the file is, unless it holds just the bundled dogs
    two_player: bool = False
    categories: tuple[str, ...] = ()  # the columns chosen from a wide table

    @property
    def seats(self) -> tuple[Sitter, ...]:
        """Who sits where. The engine and the table learn it from here alone."""
        return "person", "person" if self.two_player else self.opponent

    @property
    def people(self) -> list[int]:
        """The seats that no computer has."""
        return [seat for seat, sitter in enumerate(self.seats) if sitter == "person"]

    @property
    def player(self) -> int:
        """The seat whose wins and streaks are counted."""
        return min(self.people, default=0)

    @property
    def mode(self) -> str:
        rival = "for two players" if self.two_player else f"against {self.opponent}"
        return f"{self.cards} cards {rival}"

    @property
    def command(self) -> str:
        deck = f" --deck {quoted(self.deck)}" if self.deck else ""
        deck += f" --categories {quoted(','.join(self.categories))}" if self.categories else ""
        opponent = "" if self.opponent == "random" else f" --opponent {self.opponent}"
        rival = " --two-player" if self.two_player else opponent
        return f"dogs play --cards {self.cards} --seed {self.seed}{rival}{deck}"

    def checked(self) -> "Setup":
        pack_size(str(self.cards))
        require(
            MIN_SEATS <= len(self.seats) <= MAX_SEATS,
            f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {len(self.seats)}",
        )
        return self


def pack_size(typed: str, dogs_in_deck: int = MAX_CARDS) -> int:
    """The number of cards that the player typed, or a `UserError` that says what is wrong."""
    count = whole_number(typed)
    if count is None:
        problem = f"{typed!r} is not a whole number" if typed else "No number was typed"
    elif count < MIN_CARDS:
        problem = f"{count} is too few"
    elif count > MAX_CARDS:
        problem = f"{count} is too many"
    elif count % 2:
        problem = f"{count} is odd, so the piles would not be equal"
    elif count > dogs_in_deck:
        raise UserError(f"{count} cards are too many for this deck: it has only {dogs_in_deck}.")
    else:
        return count
    raise UserError(f"{problem}. A pack has an even number of cards, {MIN_CARDS} to {MAX_CARDS}.")
