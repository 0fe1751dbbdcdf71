"""What is said about each round, and about the end of the game."""

from collections import Counter
from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry
from kats_and_dogs.dogs.engine.game import MOST_ROUNDS, DogsGame, Percept
from kats_and_dogs.dogs.engine.state import PLAYER, RIVAL, Round, Seat
from kats_and_dogs.dogs.ui.characters import CHARACTERS


def number(value: float | None) -> str:
    """`?` stands for a value that is yet to be rolled."""
    return "?" if value is None else str(int(value) if value == int(value) else value)


def read_out(card: Card | Entry, categories: Sequence[Category]) -> str:
    values = zip(categories, card.values, strict=True)
    given = [f"{category.name} {number(value)}" for category, value in values if value is not None]
    return ", ".join([card.name, *given]) + "."


def praise(rounds: Sequence[Round]) -> tuple[Card, str]:
    """The card that won the most rounds, and a word about it."""
    card, wins = Counter(played.cards[played.winner] for played in rounds).most_common(1)[0]
    return card, f"{card.name} was top dog, winning {plural(wins, 'round')}."


class Narrator:
    def __init__(self, game: DogsGame) -> None:
        self._game = game
        self.character = None if game.setup.two_player else CHARACTERS[game.setup.opponent]
        self.names = (
            ("You", self.character.name) if self.character else ("Player One", "Player Two")
        )

    def __call__(self, percept: Percept) -> Message:
        view = self._game.view()
        if isinstance(percept, Round):
            text = self._round(percept, view.categories)
        else:
            text = self._verdict(percept.winner, view.piles, len(view.rounds))
        return Message(text, "bad" if self.character and percept.winner == RIVAL else "good")

    def does(self, seat: Seat, verb: str) -> str:
        """`You take`, but `Scruff takes`."""
        name = self.names[seat]
        return f"{name} {verb}" if name == "You" else f"{name} {verb}s"

    def _round(self, played: Round, categories: Sequence[Category]) -> str:
        category, (mine, theirs) = categories[played.category], map(number, played.values)
        if played.tied:
            favoured = "you" if self.character else "the chooser"
            why = f"{mine} each. It is a tie, and ties go to {favoured}"
        else:
            direction = "lower" if category.lower_wins else "higher"
            why = (
                f"{'your ' if self.character else ''}{mine} against {theirs}, and {direction} wins"
            )
        picks, takes = self.does(played.chooser, "pick"), self.does(played.winner, "take")
        return f"{picks} {category.name}: {why}. {takes} both cards."

    def _verdict(self, winner: Seat, piles: tuple[int, int], rounds: int) -> str:
        wins = self.does(winner, "win")
        if self.character and winner == RIVAL:
            wins = f"{self.character.name}, the computer, wins"
        if not all(piles):
            return f"{wins} the game, with all {sum(piles)} cards!"
        why = "the larger pile wins" if piles[PLAYER] != piles[RIVAL] else "it counts as a tie"
        if rounds >= MOST_ROUNDS:
            return f"That was round {rounds}, the last, so {why}. {wins} the game!"
        return f"The same piles have come up three times, so {why}. {wins} the game!"

    def recap(self, round_number: int, played: Round, categories: Sequence[Category]) -> Message:
        """One short line, for the list of the last rounds."""
        values = " v ".join(map(number, played.values))
        card = played.cards[played.winner].name
        how = "on a tie, " if played.tied else ""
        took = f"{self.names[played.winner]} won {how}with {card}"
        return Message(f"Round {round_number}: {categories[played.category].name} {values}. {took}")
