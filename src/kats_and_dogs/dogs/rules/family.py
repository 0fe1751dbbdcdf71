"""Family rules, for two to six: the pick goes round the table, and nobody is ever out."""

from collections.abc import Iterator
from itertools import takewhile
from math import ceil

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.seats import MAX_SEATS, MIN_SEATS, Players
from kats_and_dogs.dogs.engine.state import Ended, Event, Round, Seat, State
from kats_and_dogs.dogs.engine.view import Action, View
from kats_and_dogs.dogs.rules.classic import MAX_CARDS, MIN_CARDS, Classic, Dealt, with_most
from kats_and_dogs.dogs.rules.dare import RoundScored, bones_won
from kats_and_dogs.dogs.rules.playground import reason_among_several

ROUNDS = 24  # about ten minutes; five seats play one more, so that all pick equally often


class DealtAgain(Event, frozen=True):
    """Every card has been played, so they are shuffled and shared out afresh."""

    order: tuple[Count, ...]

    def check(self, state: State) -> None:
        require(not state.in_play, "the cards are dealt again before they have run out")
        require(sorted(self.order) == list(range(len(state.cards))), "those are not the cards")

    def apply(self, state: State) -> None:
        seats = len(state.piles)
        state.piles = [self.order[seat::seats] for seat in range(seats)]


class Family(Classic):
    key, title = "family", "Family"
    about = "Take turns to pick. Nobody goes out. About ten minutes."
    help = f"""# Family rules
For {MIN_SEATS} to {MAX_SEATS} seats. You take turns to pick, and the best value wins a bone. \
After a tie for best, the next winner gets that bone too. When the cards run out they are dealt \
again, so nobody is ever out. Most bones wins, after {ROUNDS} rounds (one more for five seats). A \
level game goes to whoever won more rounds, and then to a toss.
"""
    introduction = "The best card wins a bone, and most bones wins."
    seat_counts, cards_a_seat = range(MIN_SEATS, MAX_SEATS + 1), 12
    events = (Dealt, RoundScored, DealtAgain, Ended)

    def __init__(self, players: Players, round_limit: int) -> None:
        seats = len(players.names)
        super().__init__(players, ceil(ROUNDS / seats) * seats)

    @classmethod
    def pack_sizes(cls, seats: int) -> range:
        """The piles are equal, so that they run out together."""
        return range(ceil(MIN_CARDS / seats) * seats, MAX_CARDS + 1, seats)

    def play(self, action: Action, dice: Dice) -> Iterator[Event]:
        state, category = self.state, self.picked_category(action)
        winner = self.round_winner(state.top_cards, category, state.chooser)
        ties = list(takewhile(lambda played: played.winner is None, reversed(state.rounds)))
        yield RoundScored(category, winner, 0 if winner is None else 1 + len(ties))
        if not state.in_play and not self.is_last_round():
            yield DealtAgain(tuple(dice.shuffled(range(len(state.cards)))))

    def tie_winner(self, chooser: Seat) -> None:
        return None

    def leaders(self) -> list[Seat]:
        return with_most(dict(enumerate(bones_won(self.state))))

    def tie_break(self, leaders: list[Seat]) -> list[Seat]:
        return with_most({seat: self.rounds_won(seat) for seat in leaders})

    def cause_of_loss(self, seat: Seat) -> str:
        return "the decider" if seat in self.leaders() else "fewer bones"

    def view(self, seat: Seat) -> View:
        """After the first deal every card has been seen, so the coach knows what is in play."""
        state, view, bones = self.state, super().view(seat), bones_won(self.state)
        played_since_deal = len(state.cards) // len(state.piles) - view.piles[0]
        earlier = len(state.rounds) - played_since_deal
        return view._replace(
            scores=bones,
            bones=bones,
            scored_in="Bones",
            winner_takes_cards=False,
            rounds_before_deal=earlier,
            pack_values=tuple(sorted(c.values for c in state.cards))
            if earlier
            else view.pack_values,
        )

    def tell_reason(self, played: Round) -> str:
        category = self.state.categories[played.category]
        return reason_among_several(played, category) or super().tell_reason(played)

    def tell_prize(self, played: Round) -> str:
        if played.winner is None:
            return "The bone waits for the next winner"
        return f"{self.players.does(played.winner, 'win')} {plural(played.bones, 'bone')}"

    def tell_end(self, winner: Seat) -> str:
        bones, leaders = plural(bones_won(self.state)[winner], "bone"), self.leaders()
        wins = self.players.wins_the_game(winner)
        if len(leaders) == 1:
            return f"{wins}, with {bones}!"
        is_a_toss = len(self.tie_break(leaders)) > 1
        return f"Level at {bones}. {wins}, {'on a toss' if is_a_toss else 'for most rounds won'}!"
