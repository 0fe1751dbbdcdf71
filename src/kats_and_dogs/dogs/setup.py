"""The choices made before a game of Celeb Dogs, and their limits."""

from msgspec import Struct
from msgspec.structs import replace

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.files.quoting import quoted
from kats_and_dogs.core.records import Count, Seed, Text
from kats_and_dogs.core.text import plural, whole_number
from kats_and_dogs.dogs.engine.seats import PERSON, Opponent, Players, check_seats, opponent_in
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import MAX_CARDS, MOST_ROUNDS, Classic, describe_sizes

ENOUGH_CARDS_A_SEAT = 3


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Seed = 0
    cards: Count = 10  # the whole pack
    opponent: Opponent = "random"
    deck: Text = ""  # where the file is, unless it holds just the bundled dogs
    two_player: bool = False
    categories: tuple[Text, ...] = ()  # the columns chosen from a wide table
    rules: Text = "classic"
    seats: tuple[Text, ...] = ()  # for a table that `opponent` and `two_player` cannot describe
    rounds: Count = 0  # after which the largest pile wins; 0 to play to the end

    @property
    def rule_set(self) -> type[Classic]:
        return RULE_SETS[self.rules]

    @property
    def all_seats(self) -> tuple[str, ...]:
        """Who sits where, whichever fields say so."""
        return self.seats or (PERSON, PERSON if self.two_player else self.opponent)

    @property
    def players(self) -> Players:
        return Players(self.all_seats)

    @property
    def has_bot_file(self) -> bool:
        """Such a game is left out of the scores."""
        return bool(self.players.bot_files)

    def with_seats(self, seats: tuple[str, ...]) -> "Setup":
        """Each table is written in one way only, so that its scores are kept together."""
        bare = replace(self, opponent="random", two_player=False, seats=())
        if seats == (PERSON, PERSON):
            return replace(bare, two_player=True)
        opponent = opponent_in(seats[-1])
        if opponent and seats == (PERSON, opponent):
            return replace(bare, opponent=opponent)
        return replace(bare, seats=seats)

    def is_chosen(self, field: str) -> bool:
        """Whether a field differs from its default, and so has to be mentioned."""
        return bool(getattr(self, field) != getattr(Setup(), field))

    @property
    def mode(self) -> str:
        rules = f"{self.rules}, " if self.is_chosen("rules") else ""
        rival = "for two players" if self.two_player else f"against {self.players.names[1]}"
        table = f"for {', '.join(self.players.names)}" if self.seats else rival
        rounds = f", {plural(self.rounds, 'round')}" if self.rounds else ""
        return f"{rules}{self.cards} cards {table}{rounds}"

    @property
    def command(self) -> str:
        setup = self.with_seats(self.all_seats)
        flags = {
            "rules": f"--rules {setup.rules}",
            "rounds": f"--rounds {setup.rounds}",
            "seats": f"--seats {quoted(','.join(setup.seats))}",
            "two_player": "--two-player",
            "opponent": f"--opponent {setup.opponent}",
            "deck": f"--deck {quoted(setup.deck)}",
            "categories": f"--categories {quoted(','.join(setup.categories))}",
        }
        chosen = [flag for field, flag in flags.items() if setup.is_chosen(field)]
        return " ".join([f"dogs play --cards {setup.cards} --seed {setup.seed}", *chosen])

    def pack_sizes(self, cards_in_deck: int) -> range:
        """The sizes that the rules allow and the deck can fill. The smallest is always there."""
        sizes = self.rule_set.pack_sizes(len(self.all_seats))
        return sizes[: max(1, sum(size <= cards_in_deck for size in sizes))]

    def pack_size(self, typed: str, cards_in_deck: int) -> int:
        """A refusal gives the same limits as `pack_sizes`, and so as the question did."""
        sizes, seats = self.pack_sizes(cards_in_deck), len(self.all_seats)
        require(
            sizes[0] <= cards_in_deck,
            f"This pack is too small for {seats} players: it has only {cards_in_deck} cards.",
        )
        count = whole_number(typed) or 0
        require(
            not cards_in_deck < count <= MAX_CARDS,
            f"{count} cards are too many for this pack: it has only {cards_in_deck}. "
            f"Choose {describe_sizes(sizes)}.",
        )
        return self.rule_set.pack_size(typed, sizes)

    def usual_cards(self, cards_in_deck: int) -> int:
        """How many to deal if nobody says: equal piles, from however small a deck."""
        seats = len(self.all_seats)
        each = min(self.rule_set.cards_a_seat, min(cards_in_deck, MAX_CARDS) // seats)
        return max(each * seats, self.pack_sizes(cards_in_deck)[0])

    @property
    def crowding(self) -> str:
        """A warning if three or more players have too few cards for a good game, or else empty."""
        seats, enough = len(self.all_seats), ENOUGH_CARDS_A_SEAT * len(self.all_seats)
        if seats == 2 or self.cards >= enough:
            return ""
        fewest = plural(self.cards // seats, "card")
        return (
            f"{self.cards} cards are few for {seats} players: a pile has only {fewest}. "
            f"The game is better with {enough} or more."
        )

    def checked(self) -> "Setup":
        require(self.rules in RULE_SETS, f"there are no rules called {self.rules!r}")
        check_seats(self.all_seats)
        seats, rules = len(self.all_seats), self.rule_set
        others = " or ".join(rules_allowing(seats, self.rounds))
        require(seats in rules.seat_counts, f"only {others} rules are for {seats} seats")
        require(
            rules.can_limit_rounds or not self.rounds,
            f"only {others} rules can stop after so many rounds",
        )
        require(self.rounds <= MOST_ROUNDS, f"a game cannot have over {MOST_ROUNDS} rounds")
        rules.pack_size(str(self.cards), rules.pack_sizes(seats))
        return self


def rules_allowing(seats: int, rounds: int) -> list[str]:
    """The keys of the rule sets that allow so many seats, and that limit on the rounds."""
    return [
        key
        for key, rules in RULE_SETS.items()
        if seats in rules.seat_counts and (rules.can_limit_rounds or not rounds)
    ]
