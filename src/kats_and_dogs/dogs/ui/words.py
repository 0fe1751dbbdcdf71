"""What is said about each round, and about the end of the game."""

from collections import Counter
from collections.abc import Sequence

from kats_and_dogs.core.log import Message, Tone
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry
from kats_and_dogs.dogs.engine.coach import Coach
from kats_and_dogs.dogs.engine.events import Ended
from kats_and_dogs.dogs.engine.seats import is_bot_file
from kats_and_dogs.dogs.engine.state import Round, Seat, best_seats
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.game import DogsGame, Percept
from kats_and_dogs.dogs.opponents.dare_odds import strength
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.setup import MOST_ROUNDS
from kats_and_dogs.dogs.ui.characters import CHARACTERS, GUEST
from kats_and_dogs.dogs.ui.talk import TableTalk


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{min(0.99, max(0.01, chance)) if 1e-9 < chance < 1 - 1e-9 else chance:.0%}"


def read_out(card: Card | Entry, categories: Sequence[Category]) -> str:
    values = zip(categories, card.values, strict=True)
    given = [f"{c.name} {c.shown(value)}" for c, value in values if value is not None]
    return ", ".join([card.name, *given]) + "."


def praise(view: View) -> tuple[Card | None, str]:
    """The card that won the most rounds, or the biggest win if none won twice; and why."""
    wins = [
        (played.shown[played.winner], played)
        for played in view.rounds
        if played.winner is not None and not played.backed_down
    ]
    if not wins:
        return None, "No card beat another, so there is no top dog."
    card, count = Counter(card for card, _ in wins).most_common(1)[0]
    if count > 1:
        return card, f"{card.name} was top dog, winning {count} rounds."
    card, played = max(wins, key=lambda win: _margin(win[1], view.categories))
    category = view.categories[played.category]
    best, second = map(category.shown, _best_first(played, category)[:2])
    how = f"with the biggest win: {category.name} {best} against {second}"
    if played.tied:
        how = f"winning a tie with {category.name} {best}"
    return card, f"{card.name} was top dog, {how}."


def _best_first(played: Round, category: Category) -> list[float]:
    return sorted(played.values.values(), reverse=not category.lower_wins)


def _margin(played: Round, categories: Sequence[Category]) -> float:
    category = categories[played.category]
    best, second = _best_first(played, category)[:2]
    return strength(category, best) - strength(category, second)


class Narrator:
    def __init__(self, game: DogsGame) -> None:
        self._game = game
        self.names = game.setup.names
        self.computers = {
            seat: GUEST if is_bot_file(game.setup.sitters[seat]) else CHARACTERS[key]
            for seat, key in game.setup.computers.items()
        }
        self.talk = TableTalk(self.computers, game.setup.seed)

    def __call__(self, percept: Percept) -> Message | None:
        """One message a round, and one for the end. A dare is told with its round."""
        if isinstance(percept, Round):
            return Message(self._round(percept), self._tone(percept.winner))
        if isinstance(percept, Ended):
            return Message(self._verdict(percept.winner), self._tone(percept.winner))
        return None

    def coach(self, view: View) -> Coach:
        sitters = enumerate(self._game.setup.sitters)
        return Coach(view, {seat: STRATEGIES[key] for seat, key in sitters if key in STRATEGIES})

    def _tone(self, winner: Seat | None) -> Tone:
        if winner is None:
            return "hint"
        return "bad" if winner in self.computers else "good"

    def does(self, seat: Seat, verb: str) -> str:
        """`You take`, but `Scruff takes`."""
        name = self.names[seat]
        return f"{name} {verb}" if name == "You" else f"{name} {verb}s"

    def whose(self, seat: Seat) -> str:
        return "Your" if self.names[seat] == "You" else f"{self.names[seat]}'s"

    def announcement(self, chooser: Seat, category: int, is_dare: bool) -> str:
        name = self._game.categories[category].name
        if is_dare:
            return f"{self.does(chooser, 'dare')} on {name}"
        return f"{self.does(chooser, 'pick')} {name}"

    def _round(self, played: Round) -> str:
        choice = self.announcement(played.chooser, played.category, played.dared)
        if played.by_lot:
            choice = f"The dice pick {self._game.categories[played.category].name}"
        if played.backed_down:
            dared = self.names[1 - played.chooser]
            backs = "you back" if dared == "You" else f"{dared} backs"
            why = f"{choice}, and {backs} down"
        else:
            why = f"{choice}: {self._tie(played) if played.tied else self._comparison(played)}"
        return f"{why}. {self._spoils(played)}."

    def _comparison(self, played: Round) -> str:
        """The chooser's value comes first."""
        category = self._game.categories[played.category]
        values = {seat: category.shown(value) for seat, value in played.values.items()}
        if len(values) == 2:
            first, second = (
                f"your {value}" if self.names[seat] == "You" else value
                for seat, value in values.items()
            )
            direction = "lower" if category.lower_wins else "higher"
            return f"{first} against {second}, and {direction} wins"
        assert played.winner is not None
        best = f"the {'lowest' if category.lower_wins else 'highest'}"
        if played.winner == played.chooser:
            return f"{values[played.winner]} is {best}"
        return f"{values[played.chooser]}, but {values[played.winner]} is {best}"

    def _tie(self, played: Round) -> str:
        categories = self._game.categories
        level = best_seats(played.cards, categories, played.category)
        best = categories[played.category].shown(played.values[level[0]])
        is_all = len(level) == len(played.shown)
        facts = f"{best} each" if is_all else f"{len(level)} cards have {best}"
        if played.winner is None:
            return f"{facts}, a tie"
        if self.names[played.winner] == "You":
            return f"{facts}. It is a tie, and ties go to you"
        if len(self.computers) == 1:
            return f"{facts}. It is a tie, and ties go to {self.names[played.winner]}"
        return f"{facts}. It is a tie, and ties go to the chooser"

    def _spoils(self, played: Round) -> str:
        if self._game.setup.rules == "dare":
            if played.winner is None:
                return "Nobody gets a bone"
            return f"{self.does(played.winner, 'win')} {plural(played.bones, 'bone')}"
        if played.winner is None:
            return "The cards go to the middle"
        cards = "both cards" if len(played.shown) == 2 else f"all {len(played.shown)} cards"
        middle = f", and {played.carried} from the middle" if played.carried else ""
        return f"{self.does(played.winner, 'take')} {cards}{middle}"

    def _verdict(self, winner: Seat) -> str:
        view, wins = self._game.shared_view(), self.does(winner, "win")
        if winner in self.computers:
            wins = f"{self.names[winner]}, the computer, wins"
        if view.rules == "dare":
            return self._verdict_on_bones(view, winner, wins)
        if not any(view.piles):
            return f"That tie took the last cards, so {self._decider(view)}. {wins} the game!"
        if view.piles[winner] == sum(view.piles):
            if view.middle:
                return f"{wins} the game, as the last with any cards!"
            return f"{wins} the game, with all {sum(view.piles)} cards!"
        when = "The same piles have come up three times"
        if len(view.rounds) >= (self._game.setup.rounds or MOST_ROUNDS):
            when = f"That was round {len(view.rounds)}, the last"
        return f"{when}, so {self._decider(view)}. {wins} the game!"

    def _decider(self, view: View) -> str:
        how = self._game.how_it_was_won()
        if how == "outright":
            return f"the {'larger' if len(view.piles) == 2 else 'largest'} pile wins"
        if view.rules == "classic":
            return "it counts as a tie"
        return "rounds won break the tie" if how == "merit" else "a toss breaks the tie"

    def _verdict_on_bones(self, view: View, winner: Seat, wins: str) -> str:
        most, how = view.bones[winner], self._game.how_it_was_won()
        if how == "outright":
            return f"{wins} the game, by {plural(most, 'bone')} to {view.bones[1 - winner]}!"
        why = "for winning more accepted dares" if how == "merit" else "on the toss of a bone"
        return f"Level at {plural(most, 'bone')} each. {wins} the game, {why}!"

    def recap(self, round_number: int, played: Round, categories: Sequence[Category]) -> Message:
        """One short line, for the list of the last rounds."""
        category = categories[played.category]
        lead = f"Round {round_number}: {category.name}"
        if played.backed_down:
            return Message(f"{lead}, dared. {self.names[1 - played.chooser]} backed down")
        values = " v ".join(map(category.shown, played.values.values()))
        lead += f" {values}, dared" if played.dared else f" {values}"
        if played.winner is None:
            return Message(f"{lead}. A tie")
        how, card = "on a tie, " if played.tied else "", played.shown[played.winner].name
        return Message(f"{lead}. {self.names[played.winner]} won {how}with {card}")
