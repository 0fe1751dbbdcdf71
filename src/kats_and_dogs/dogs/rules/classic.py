"""The whole basic game of Celeb Dogs: the pack, the deal, a round, ties, choosing and the end.

Each dog is given Exercise 1-5, Intelligence 1-100, Friendliness 1-10 and Drool 1-10 at random
(`DOG_CATEGORIES`). Higher wins, except in Drool. `Classic` decides what happens, and says so by
yielding an event, which moves the cards and is saved. Every other rule set is a subclass of it.
"""

from collections.abc import Iterator
from itertools import pairwise

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError, require
from kats_and_dogs.core.records import Count
from kats_and_dogs.core.text import whole_number
from kats_and_dogs.dogs.engine.cards import Card, Category, Pack, PackValues, check_cards
from kats_and_dogs.dogs.engine.rule_set import RuleSet
from kats_and_dogs.dogs.engine.state import (
    CardsBySeat,
    Ended,
    Event,
    Round,
    Seat,
    State,
    winner_last,
)
from kats_and_dogs.dogs.engine.view import Action, Pick, Strategy, Turn, View

MIN_CARDS, MAX_CARDS = 4, 30
REPETITIONS = 3  # of one position, which end a game that is going round in circles
MOST_ROUNDS = 5000  # a pile with an unbeatable card never runs out, and may never repeat either
POINTS_FOR_WINNING, POINTS_FOR_TAKING_EVERY_ROUND = 1000, 1000


class Dealt(Event, frozen=True):
    """The cards are shared out in equal piles. Where they cannot be, the first seats get more."""

    categories: tuple[Category, ...]
    cards: tuple[Card, ...]
    pack_values: PackValues | None = ()  # for the coach; None if an old recording lacks them

    def check(self, state: State) -> None:
        require(not state.cards, "the cards are dealt twice")
        require(len(self.cards) >= len(state.piles), "a seat is dealt no cards")
        require(len(self.cards) <= MAX_CARDS, f"a pack cannot have over {MAX_CARDS} cards")
        check_cards(self.categories, self.cards, self.pack_values)

    def apply(self, state: State) -> None:
        state.categories, state.pack_values = self.categories, self.pack_values
        state.cards = self.cards
        share, left_over = divmod(len(self.cards), len(state.piles))
        starts = [seat * share + min(seat, left_over) for seat in range(len(state.piles) + 1)]
        state.piles = [tuple(range(start, end)) for start, end in pairwise(starts)]
        state.note_position(keep=REPETITIONS)


class RoundWon(Event, frozen=True):
    """The winner puts the cards at the bottom of their pile, and chooses next."""

    category: Count
    winner: Seat
    under: tuple[Count, ...]  # the cards, in the order in which they go under the pile

    def check(self, state: State) -> None:
        state.check_round(self.category)
        require(self.winner in state.in_play, "the winner of the round has no card in it")
        on_the_table = sorted(state.tops + state.middle)
        require(sorted(self.under) == on_the_table, "those are not the top cards")

    def percept(self, state: State) -> Round:
        return Round(state.chooser, self.category, state.top_cards, self.winner, len(state.middle))

    def apply(self, state: State) -> None:
        state.close_round(self.percept(state), next_chooser=self.winner)
        state.piles[self.winner] += self.under
        state.middle = ()
        state.note_position(keep=REPETITIONS)


class Classic(RuleSet):
    key, title = "classic", "Classic"
    about = "For two. Win all the cards."
    help = f"""# The game
A pack of {MIN_CARDS} to {MAX_CARDS} cards is dealt into two equal piles. Each round, one side \
picks a category on its top card. The better value takes both cards, and picks next. You pick \
first, and ties go to you (between two people, to the chooser). Win all the cards.
"""
    seat_counts, cards_a_seat = range(2, 3), 5
    hides_cards = False  # only the chooser decides anything, so both may see the chooser's card
    actions: tuple[type[Action], ...] = (Pick,)
    events: tuple[type[Event], ...] = (Dealt, RoundWon, Ended)

    # The pack and the deal.

    @classmethod
    def pack_sizes(cls, seats: int) -> range:
        return range(MIN_CARDS, MAX_CARDS + 1, 2)

    @staticmethod
    def pack_size(typed: str, sizes: range) -> int:
        """The number of cards that was typed, or a `UserError` that says what is wrong with it."""
        count = whole_number(typed)
        if count is None:
            problem = f"{typed!r} is not a whole number" if typed else "No number was typed"
        elif count < sizes[0]:
            problem = f"{count} is too few"
        elif count > sizes[-1]:
            problem = f"{count} is too many"
        elif count not in sizes:
            why = "is odd" if sizes.step == 2 else "leaves cards over"
            problem = f"{count} {why}, so the piles would not be equal"
        else:
            return count
        raise UserError(f"{problem}. Choose {describe_sizes(sizes)}.")

    def deal(self, pack: Pack, count: int, dice: Dice) -> Iterator[Event]:
        categories = tuple(map(self.as_played, pack.categories))
        yield Dealt(categories, tuple(pack.draw(count, dice)), pack.values)

    # Choosing. The player chooses first, and after that whoever won the last round.

    def turn(self) -> Turn | None:
        return Turn(self.state.chooser, "category")

    @staticmethod
    def computers_action(strategy: Strategy, view: View, dice: Dice) -> Action:
        """The strategy of the usual opponent, Scruff, is to pick any category at random."""
        return Pick(strategy.category(view, dice))

    def picked_category(self, action: Action) -> int:
        count = len(self.state.categories)
        if not isinstance(action, Pick) or action.category not in range(count):
            raise Refused(f"Pick a category, from 0 to {count - 1}.")
        return int(action.category)

    # A round.

    def play(self, action: Action, dice: Dice) -> Iterator[Event]:
        state, category = self.state, self.picked_category(action)
        winner = self.round_winner(state.top_cards, category, state.chooser)
        assert winner is not None
        yield self.cards_taken(winner, category)

    def round_winner(self, cards: CardsBySeat, category: int, chooser: Seat) -> Seat | None:
        best = self.state.best_seats(cards, category)
        return best[0] if len(best) == 1 else self.tie_winner(chooser)

    def tie_winner(self, chooser: Seat) -> Seat | None:
        """A person wins a tie with the computer. Any other tie goes to the chooser."""
        people = self.players.people
        return people[0] if len(people) == 1 else chooser

    def wins_ties(self, seat: Seat) -> bool:
        return seat == self.tie_winner(self.state.chooser)

    def cards_taken(self, winner: Seat, category: int) -> RoundWon:
        state = self.state
        played = [state.piles[seat][0] for seat in winner_last(state.in_play, winner)]
        return RoundWon(category, winner, (*state.middle, *played))

    # The end. Whoever has all the cards wins, or the larger pile if the game would never end.

    def game_winner(self, dice: Dice) -> Seat | None:
        """It is asked after each round, and None means that the game goes on."""
        if len(self.state.in_play) > 1 and not self.is_last_round() and not self.is_a_loop():
            return None
        leaders = self.leaders()
        return leaders[0] if len(leaders) == 1 else dice.pick(self.tie_break(leaders))

    def leaders(self) -> list[Seat]:
        return with_most({seat: len(pile) for seat, pile in enumerate(self.state.piles)})

    def tie_break(self, leaders: list[Seat]) -> list[Seat]:
        """Who wins a level game. If that is still several seats, they toss for it."""
        return [seat for seat in leaders if self.wins_ties(seat)]

    def is_last_round(self) -> bool:
        return len(self.state.rounds) >= (self.round_limit or MOST_ROUNDS)

    def is_a_loop(self) -> bool:
        """The same position keeps coming up, and no random choice could have changed that."""
        visits = self.state.visits.get(self.state.position, ())
        if len(visits) < REPETITIONS:
            return False
        return not any(map(self.luck_mattered, self.state.rounds[visits[0] :]))

    def luck_mattered(self, played: Round) -> bool:
        if self.players.computers.get(played.chooser) != "random":
            return False
        categories = range(len(self.state.categories))
        return len({self.round_winner(played.cards, n, played.chooser) for n in categories}) > 1

    def rounds_won(self, seat: Seat) -> int:
        return sum(played.winner == seat for played in self.state.rounds)

    def score(self, seat: Seat) -> tuple[int, str]:
        taken, rounds = self.rounds_won(seat), len(self.state.rounds)
        points = POINTS_FOR_TAKING_EVERY_ROUND * taken // rounds
        if seat == self.state.winner:
            points += POINTS_FOR_WINNING
        return points, f"took {taken} of {rounds} rounds"

    def cause_of_loss(self, seat: Seat) -> str:
        return "the smaller pile in a loop" if self.state.piles[seat] else "out of cards"

    # What the player is told: both values, who won and why.

    def tell_round(self, played: Round) -> str:
        choice = self.tell_choice(played.chooser, played.category)
        return f"{choice}: {self.tell_reason(played)}. {self.tell_prize(played)}."

    def tell_choice(self, chooser: Seat, category: int) -> str:
        return f"{self.players.does(chooser, 'pick')} {self.state.categories[category].name}"

    def tell_reason(self, played: Round) -> str:
        """It goes by who really won, so it stays true under rules that judge otherwise."""
        shown, values = self.state.categories[played.category].shown, played.values
        if played.winner is None:
            return f"{shown(max(values.values()))} each, a tie"
        names, winning = self.players.names, values[played.winner]
        if played.tied:
            who = names[played.winner] if len(self.players.people) == 1 else "the chooser"
            who = "you" if who == "You" else who
            return f"{shown(winning)} each. It is a tie, and ties go to {who}"
        both = [("your " if names[seat] == "You" else "") + shown(values[seat]) for seat in values]
        direction = "higher" if winning == max(values.values()) else "lower"
        return f"{' against '.join(both)}, and {direction} wins"

    def tell_prize(self, played: Round) -> str:
        assert played.winner is not None
        return f"{self.players.does(played.winner, 'take')} both cards"

    def tell_end(self, winner: Seat) -> str:
        state, wins = self.state, self.players.wins_the_game(winner)
        if state.in_play == [winner]:
            return f"{wins}, with all {len(state.cards)} cards!"
        when = "The same piles have come up three times"
        if self.is_last_round():
            when = f"That was round {len(state.rounds)}, the last"
        return f"{when}, so {self.tell_decider()}. {wins}!"

    def tell_decider(self) -> str:
        return "the larger pile wins" if len(self.leaders()) == 1 else "it counts as a tie"


def describe_sizes(sizes: range) -> str:
    kind = {1: "a number", 2: "an even number"}.get(sizes.step, f"a multiple of {sizes.step}")
    return f"{kind} from {sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else str(sizes[0])


def with_most(counts: dict[Seat, int]) -> list[Seat]:
    return [seat for seat, count in counts.items() if count == max(counts.values())]
