"""What is said about each round, and about the end of the game."""

from collections import Counter
from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry
from kats_and_dogs.dogs.engine.game import MOST_ROUNDS, DogsGame, Percept
from kats_and_dogs.dogs.engine.setup import Sitter
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.ui.characters import CHARACTERS

ORDINALS = ("One", "Two", "Three", "Four", "Five", "Six")
GENERATIONS = ("", " II", " III", " IV", " V", " VI")  # for several of the same opponent


def number(value: float | None) -> str:
    """`?` stands for a value that is yet to be rolled."""
    return "?" if value is None else str(int(value) if value == int(value) else value)


def read_out(card: Card | Entry, categories: Sequence[Category]) -> str:
    values = zip(categories, card.values, strict=True)
    given = [f"{category.name} {number(value)}" for category, value in values if value is not None]
    return ", ".join([card.name, *given]) + "."


def praise(rounds: Sequence[Round]) -> tuple[Card, str]:
    """The card that won the most rounds, and a word about it."""
    card, wins = Counter(played.shown[played.winner] for played in rounds).most_common(1)[0]
    return card, f"{card.name} was top dog, winning {plural(wins, 'round')}."


def seat_names(seats: Sequence[Sitter]) -> list[str]:
    names = []
    for seat, sitter in enumerate(seats):
        earlier = seats[:seat].count(sitter)
        if sitter != "person":
            names.append(CHARACTERS[sitter].name + GENERATIONS[earlier])
        elif seats.count("person") == 1:
            names.append("You")
        else:
            names.append(f"Player {ORDINALS[seat]}")
    return names


def _listed(words: Sequence[str]) -> str:
    """`1`, `1 and 2`, `1, 2 and 3`."""
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


class Narrator:
    def __init__(self, game: DogsGame) -> None:
        self._game = game
        self.names = seat_names(game.setup.seats)
        self.computers = {
            seat: CHARACTERS[sitter]
            for seat, sitter in enumerate(game.setup.seats)
            if sitter != "person"
        }

    def __call__(self, percept: Percept) -> Message:
        if isinstance(percept, Round):
            text = self._round(percept, self._game.categories)
        else:
            view = self._game.view()
            text = self._verdict(percept.winner, view.piles, len(view.rounds))
        return Message(text, "bad" if percept.winner in self.computers else "good")

    def does(self, seat: Seat, verb: str) -> str:
        """`You take`, but `Scruff takes`."""
        name = self.names[seat]
        return f"{name} {verb}" if name == "You" else f"{name} {verb}s"

    def table_talk(self, rounds: tuple[Round, ...]) -> tuple[str, str] | None:
        """Who speaks and what is said: a computer that won the round, or the first that played."""
        present = [seat for seat in self.computers if not rounds or rounds[-1].cards[seat]]
        if not present:
            return None
        seat = rounds[-1].winner if rounds and rounds[-1].winner in present else present[0]
        return self.names[seat], self.computers[seat].talk(rounds, seat)

    def _round(self, played: Round, categories: Sequence[Category]) -> str:
        category, shown = categories[played.category], played.shown
        if played.tied:
            why = self._tie(played)
        else:
            first, *rest = map(number, played.values)
            whose = "your " if self.names[min(shown)] == "You" else ""
            direction = "lower" if category.lower_wins else "higher"
            why = f"{whose}{first} against {_listed(rest)}, and {direction} wins"
        picks, takes = self.does(played.chooser, "pick"), self.does(played.winner, "take")
        cards = "both cards" if len(shown) == 2 else f"all {len(shown)} cards"
        return f"{picks} {category.name}: {why}. {takes} {cards}."

    def _tie(self, played: Round) -> str:
        best, level = number(played.best), played.values.count(played.best)
        facts = f"{best} each" if level == len(played.values) else f"{level} cards have {best}"
        if self.names[played.winner] == "You":
            return f"{facts}. It is a tie, and ties go to you"
        if played.winner == played.chooser:
            return f"{facts}. It is a tie, and ties go to the chooser"
        return f"{facts}. It is a tie, and this one goes to {self.names[played.winner]}"

    def _verdict(self, winner: Seat, piles: tuple[int, ...], rounds: int) -> str:
        wins = self.does(winner, "win")
        if winner in self.computers:
            wins = f"{self.names[winner]}, the computer, wins"
        if piles[winner] == sum(piles):
            return f"{wins} the game, with all {sum(piles)} cards!"
        why = "the larger pile wins" if piles.count(piles[winner]) == 1 else "it counts as a tie"
        if rounds >= MOST_ROUNDS:
            return f"That was round {rounds}, the last, so {why}. {wins} the game!"
        return f"The same piles have come up three times, so {why}. {wins} the game!"

    def recap(self, round_number: int, played: Round, categories: Sequence[Category]) -> Message:
        """One short line, for the list of the last rounds."""
        values = " v ".join(map(number, played.values))
        card = played.shown[played.winner].name
        how = "on a tie, " if played.tied else ""
        took = f"{self.names[played.winner]} won {how}with {card}"
        return Message(f"Round {round_number}: {categories[played.category].name} {values}. {took}")
