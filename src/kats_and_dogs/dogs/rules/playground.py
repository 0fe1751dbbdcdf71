"""The printed Top Trumps rules, for two to six seats."""

from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.coach import Coach
from kats_and_dogs.dogs.engine.rule_set import PICKS, Decision, Reply
from kats_and_dogs.dogs.engine.seats import MAX_SEATS, MIN_SEATS
from kats_and_dogs.dogs.engine.state import Ended, Event, Round, Seat, State, seats_from
from kats_and_dogs.dogs.engine.view import Action, Pick, Strategy, Turn, View
from kats_and_dogs.dogs.rules.classic import (
    MAX_CARDS,
    MIN_CARDS,
    REPETITIONS,
    Classic,
    Dealt,
    RoundWon,
    with_most,
)

LARGEST_HAND = 3  # a seat with no more cards than this picks which to play


class PlayCard(Record, frozen=True):
    """Choose which of one's last few cards to play, counting from 0 at the top."""

    place: Count


class CardChosen(Event, frozen=True):
    """That card comes to the top of its pile, and the others keep their order."""

    seat: Seat
    place: Count

    def check(self, state: State) -> None:
        require(self.seat < len(state.piles), "there is no such seat")
        require(self.place < len(state.piles[self.seat]), "there is no such card")
        require(self.seat not in state.ready, "a seat chooses its card twice")

    def apply(self, state: State) -> None:
        pile = list(state.piles[self.seat])
        chosen = pile.pop(self.place)
        state.piles[self.seat] = (chosen, *pile)
        state.ready += (self.seat,)


class CategoryNamed(Event, frozen=True):
    """The others may now choose their cards."""

    category: Count

    def check(self, state: State) -> None:
        state.check_round(self.category)

    def apply(self, state: State) -> None:
        state.named = self.category


class RoundTied(Event, frozen=True):
    """The top cards go to the middle."""

    category: Count
    next_chooser: Seat

    def check(self, state: State) -> None:
        state.check_round(self.category)
        require(self.next_chooser < len(state.piles), "there is no such seat")

    def percept(self, state: State) -> Round:
        return Round(state.chooser, self.category, state.top_cards, None, len(state.middle))

    def apply(self, state: State) -> None:
        played = self.percept(state)
        state.middle += state.tops
        state.close_round(played, self.next_chooser)
        state.note_position(keep=REPETITIONS)


class Playground(Classic):
    key, title = "playground", "Playground"
    about = "The printed rules: win the cards, or go out."
    help = f"""# Playground rules
For {MIN_SEATS} to {MAX_SEATS} seats. The best value takes every card played, and picks next. On a \
tie for best the cards go to the middle, the same seat picks again, and the next winner takes them \
too. With {LARGEST_HAND} cards or fewer you choose which to play, and with none you are out. The \
last seat in wins, or the largest pile if the rounds are limited.
"""
    seat_counts = range(MIN_SEATS, MAX_SEATS + 1)
    hides_cards = can_limit_rounds = True
    actions = (Pick, PlayCard)
    events = (Dealt, CardChosen, CategoryNamed, RoundWon, RoundTied, Ended)

    @classmethod
    def pack_sizes(cls, seats: int) -> range:
        """Only two seats need equal piles."""
        any_size = range(max(MIN_CARDS, seats), MAX_CARDS + 1)
        return any_size if seats > 2 else super().pack_sizes(seats)

    def turn(self) -> Turn | None:
        """The chooser picks a card and names the category. The others pick theirs, knowing it."""
        state = self.state
        if state.named is None:
            return Turn(state.chooser, "card" if self._has_choice(state.chooser) else "category")
        waiting = filter(self._has_choice, seats_from(state.chooser, len(state.piles)))
        return next((Turn(seat, "card") for seat in waiting), None)

    def _has_choice(self, seat: Seat) -> bool:
        return 1 < len(self.state.piles[seat]) <= LARGEST_HAND and seat not in self.state.ready

    def options(self, turn: Turn) -> tuple[Action, ...]:
        if turn.asked == "card":
            return tuple(map(PlayCard, range(len(self.state.piles[turn.seat]))))
        return super().options(turn)

    @staticmethod
    def computers_action(strategy: Strategy, view: View, dice: Dice) -> Action:
        return PlayCard(strategy.card(view)) if view.hand else Pick(strategy.category(view, dice))

    def play(self, action: Action, dice: Dice) -> Iterator[Event]:
        turn = self.turn()
        if turn is None:
            yield self._showdown()
        elif turn.asked == "category":
            yield CategoryNamed(self.picked_category(action))
        elif isinstance(action, PlayCard) and action in self.options(turn):
            yield CardChosen(turn.seat, int(action.place))
        else:
            raise Refused(f"Choose a card, from 0 to {len(self.state.piles[turn.seat]) - 1}.")

    def _showdown(self) -> Event:
        state = self.state
        assert state.named is not None
        winner = self.round_winner(state.top_cards, state.named, state.chooser)
        if winner is not None:
            return self.cards_taken(winner, state.named)
        # The same seat chooses again, unless that was its last card.
        seats = seats_from(state.chooser, len(state.piles))
        staying = (seat for seat in seats if len(state.piles[seat]) > 1)
        return RoundTied(state.named, next(staying, state.chooser))

    def tie_winner(self, chooser: Seat) -> None:
        return None

    def leaders(self) -> list[Seat]:
        """If a tie has taken everybody's last card, those who tied are level."""
        last = self.state.rounds[-1]
        if self.state.in_play:
            return super().leaders()
        return self.state.best_seats(last.cards, last.category)

    def tie_break(self, leaders: list[Seat]) -> list[Seat]:
        return with_most({seat: self.rounds_won(seat) for seat in leaders})

    def cause_of_loss(self, seat: Seat) -> str:
        if self.state.piles[seat] and len(self.state.rounds) == self.round_limit:
            return "behind after the last round"
        return super().cause_of_loss(seat)

    # What each seat may see, and what a person is asked.

    def view(self, seat: Seat) -> View:
        state, view = self.state, super().view(seat)
        return view._replace(
            largest_hand=LARGEST_HAND,
            hand=tuple(state.cards[n] for n in state.piles[seat]) if view.asked == "card" else (),
            announcement="" if view.named is None else self.tell_choice(view.chooser, view.named),
        )

    def decision(self, view: View, picked: int | None, coach: Coach) -> Decision | None:
        if not view.hand:
            return None
        lead = view.announcement or f"{self.players.whose(view.seat)} choice"
        replies = [Reply(PICKS[n], card.name, PlayCard(n)) for n, card in enumerate(view.hand)]
        return Decision(f"{lead}. Which card will you play?", replies, view.named)

    # What the players are told.

    def tell_reason(self, played: Round) -> str:
        category = self.state.categories[played.category]
        return reason_among_several(played, category) or super().tell_reason(played)

    def tell_prize(self, played: Round) -> str:
        if played.winner is None:
            return "The cards go to the middle"
        cards = "both cards" if len(played.shown) == 2 else f"all {len(played.shown)} cards"
        middle = f", and {played.from_middle} from the middle" if played.from_middle else ""
        return f"{self.players.does(played.winner, 'take')} {cards}{middle}"

    def tell_end(self, winner: Seat) -> str:
        state, wins = self.state, self.players.wins_the_game(winner)
        if not state.in_play:
            return f"That tie took the last cards, so {self.tell_decider()}. {wins}!"
        if state.in_play == [winner] and state.middle:
            return f"{wins}, as the last with any cards!"
        return super().tell_end(winner)

    def tell_decider(self) -> str:
        leaders = self.leaders()
        if len(leaders) == 1:
            return f"the {'larger' if len(self.state.piles) == 2 else 'largest'} pile wins"
        is_a_toss = len(self.tie_break(leaders)) > 1
        return "a toss breaks the tie" if is_a_toss else "rounds won break the tie"


def reason_among_several(played: Round, category: Category) -> str | None:
    """Why the round went as it did, or None if it can be told like a round between two."""
    values = played.values
    level = category.best(values)
    if len(values) == 2 or len(level) == len(values):
        return None
    if played.winner is None:
        return f"{len(level)} cards have {category.shown(values[level[0]])}, a tie"
    best = category.shown(values[played.winner])
    best += " is the lowest" if category.lower_wins else " is the highest"
    if played.winner == played.chooser:
        return best
    return f"{category.shown(values[played.chooser])}, but {best}"
