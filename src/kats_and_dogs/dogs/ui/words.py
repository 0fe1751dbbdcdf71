"""What is said at the table."""

from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.game import DogsGame, Percept
from kats_and_dogs.dogs.engine.state import PLAYER, RIVAL, Round, Seat


def number(value: float) -> str:
    return str(int(value)) if value == int(value) else f"{value:.10g}"


class Narrator:
    def __init__(self, game: DogsGame) -> None:
        self._game = game
        self.names = ("You", "Computer")

    def __call__(self, percept: Percept) -> Message:
        view = self._game.view()
        if isinstance(percept, Round):
            text = self.round(percept, view.categories)
        else:
            text = self.verdict(percept.winner, view.piles)
        return Message(text, "good" if percept.winner == PLAYER else "bad")

    def does(self, seat: Seat, verb: str) -> str:
        """`You take`, but `Computer takes`."""
        name = self.names[seat]
        return f"{name} {verb}" if name == "You" else f"{name} {verb}s"

    def round(self, played: Round, categories: Sequence[Category]) -> str:
        category, (mine, theirs) = categories[played.category], map(number, played.values)
        if played.tied:
            why = f"{mine} each. It is a tie, and ties go to you"
        else:
            direction = "lower" if category.lower_wins else "higher"
            why = f"your {mine} against {theirs}, and {direction} wins"
        picks, takes = self.does(played.chooser, "pick"), self.does(played.winner, "take")
        return f"{picks} {category.name}: {why}. {takes} both cards."

    def verdict(self, winner: Seat, piles: tuple[int, int]) -> str:
        wins = self.does(winner, "win")
        if not all(piles):
            return f"{wins} the game, with all {sum(piles)} cards!"
        why = "the larger pile wins" if piles[PLAYER] != piles[RIVAL] else "it counts as a tie"
        return f"The same piles have come up three times, so {why}. {wins} the game!"
