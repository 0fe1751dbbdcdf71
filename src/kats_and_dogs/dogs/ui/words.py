"""What is said about the rounds so far. A rule set tells each round itself."""

from collections import Counter
from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.engine.cards import Card, Category
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.engine.view import View


def top_dog(view: View) -> tuple[Card | None, str]:
    """The card that won the most rounds, or had the biggest win if none won twice, and why."""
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
    best, second = map(category.shown, _closest_values(played))
    how = f"with the biggest win: {category.name} {best} against {second}"
    if played.tied:
        how = f"winning a tie with {category.name} {best}"
    return card, f"{card.name} was top dog, {how}."


def _closest_values(played: Round) -> tuple[float, float]:
    """The winner's value, and the one that came nearest to it."""
    assert played.winner is not None
    others = played.values
    best = others.pop(played.winner)
    return best, min(others.values(), key=lambda value: abs(value - best))


def _margin(played: Round, categories: Sequence[Category]) -> float:
    best, second = map(categories[played.category].strength, _closest_values(played))
    return abs(best - second)


def standings(view: View, names: Sequence[str]) -> list[tuple[str, str]]:
    """Each place and name, with its score. Those who are out rank by how long they lasted."""
    seats = range(len(names))
    lasted = [sum(bool(played.cards[seat]) for played in view.rounds) for seat in seats]
    merit = [(seat == view.winner, view.scores[seat], lasted[seat]) for seat in seats]
    rows = []
    for seat in sorted(seats, key=merit.__getitem__, reverse=True):
        place = 1 + sum(other > merit[seat] for other in merit)
        score = plural(view.scores[seat], "card" if view.winner_takes_cards else "bone")
        if view.winner_takes_cards and not view.scores[seat]:
            score = f"out, round {lasted[seat]}"
        rows.append((f"{place}. {names[seat]}", score))
    return rows


def recap(view: View, round_number: int, names: Sequence[str]) -> Message:
    """One short line, for the list of the last rounds."""
    played = view.rounds[round_number - 1]
    category = view.categories[played.category]
    lead = f"Round {round_number}: {category.name}"
    if played.backed_down:
        return Message(f"{lead}, dared. {names[1 - played.chooser]} backed down")
    values = " v ".join(map(category.shown, played.values.values()))
    lead += f" {values}, dared" if played.dared else f" {values}"
    if played.winner is None:
        return Message(f"{lead}. A tie")
    how, card = "on a tie, " if played.tied else "", played.shown[played.winner].name
    return Message(f"{lead}. {names[played.winner]} won {how}with {card}")
