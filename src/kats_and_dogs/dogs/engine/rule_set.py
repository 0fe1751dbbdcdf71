"""The parts of a rule set that the basic game has no need to think about."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.coach import Coach
from kats_and_dogs.dogs.engine.seats import Players
from kats_and_dogs.dogs.engine.state import Round, Seat, State
from kats_and_dogs.dogs.engine.view import Action, Pick, Turn, View

PICKS = tuple(f"pick-{number}" for number in range(1, 7))  # the commands of the digit keys


class Reply(NamedTuple):
    command: str  # "yes", "no" or one of `PICKS`
    label: str
    action: Action


class Decision(NamedTuple):
    """A question other than "which category?", in a form that both front ends can ask."""

    question: str
    replies: list[Reply]  # the pointer starts at the first
    category: int | None  # the one that it is about
    advice: tuple[str, ...] = ()  # the coach's sentences, the most useful first


class RuleSet(ABC):
    """One game's rules. They read the state, and change it only by yielding events."""

    key: str  # for `--rules` and recordings
    can_limit_rounds = False
    introduction = ""  # how it is scored, if that must be said before the first round
    about_opponents: Mapping[str, str] = {}  # by key, for those who play otherwise than usual

    def __init__(self, players: Players, round_limit: int) -> None:
        self.players, self.round_limit = players, round_limit
        self.state = State(len(players.names))

    @abstractmethod
    def turn(self) -> Turn | None:
        """Who must choose what, or None if the next step is nobody's choice."""

    @abstractmethod
    def wins_ties(self, seat: Seat) -> bool: ...

    @staticmethod
    def as_played(category: Category) -> Category:
        """A pack's category under these rules. Cards, help, opponents and the coach go by this."""
        return category

    def options(self, turn: Turn) -> tuple[Action, ...]:
        """The actions that a bot is told are legal."""
        return tuple(map(Pick, range(len(self.state.categories))))

    def decision(self, view: View, picked: int | None, coach: Coach) -> Decision | None:
        """What to ask a person. If there is one once a category is `picked`, the pick waits."""
        return None

    def seen_by(self, seat: Seat | None, rounds: list[Round]) -> tuple[Round, ...]:
        """Those rounds without the cards that are hidden from a seat, or from an onlooker."""
        return tuple(rounds)

    @staticmethod
    def tallies(view: View) -> list[tuple[str, int]]:
        """More figures for the end screen, each with its label."""
        return []

    def view(self, seat: Seat) -> View:
        state, is_over = self.state, self.state.winner is not None
        turn, pile = (None, ()) if is_over else (self.turn(), state.piles[seat])
        piles = tuple(map(len, state.piles))
        return View(
            seat,
            self.key,
            state.categories,
            state.pack_values,
            card=state.cards[pile[0]] if pile else None,
            piles=piles,
            middle=len(state.middle),
            chooser=state.chooser,
            named=state.named,
            is_mid_round=state.is_mid_round,
            turn=turn,
            options=self.options(turn) if turn and turn.seat == seat else (),
            wins_ties=self.wins_ties(seat),
            rounds=self.seen_by(seat, state.rounds),
            last_round=self.round_limit,
            winner=state.winner,
            scores=piles,
            bones=(0,) * len(piles),
        )
