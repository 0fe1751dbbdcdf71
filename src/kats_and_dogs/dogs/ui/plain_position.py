"""The position in a game of Celeb Dogs, in words: all of it, or only what has changed."""

from kats_and_dogs.dogs.engine.cards import Card, read_out
from kats_and_dogs.dogs.engine.coach import percent
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.game import DogsGame


def position(view: View, game: DogsGame, coach: bool) -> list[str]:
    return [
        _scores(view, game.players.names),
        *_announcement(view),
        *_own_cards(view, game, coach),
    ]


def changes(before: View, view: View, game: DogsGame, coach: bool, had_coach: bool) -> list[str]:
    """A card's values are numbered only when there is a category to pick."""
    is_new_round = len(view.rounds) != len(before.rounds)
    lines = [_scores(view, game.players.names, before)] if is_new_round else []
    if is_new_round or view.named != before.named:
        lines += _announcement(view)
    is_new_card = is_new_round or in_hand(view) != in_hand(before) or coach != had_coach
    is_picking = view.asked == "category"
    if view.card and not (view.hand or view.asked) and is_new_card:
        lines.append(
            f"{game.players.whose(view.seat)} card is {read_out(view.card, view.categories)}"
        )
    elif is_new_card or (is_picking and before.asked != "category"):
        lines += _own_cards(view, game, coach)
    return lines


def in_hand(view: View) -> tuple[Card, ...]:
    """The cards that this seat is looking at."""
    return view.hand or ((view.card,) if view.card else ())


def _scores(view: View, names: list[str], before: View | None = None) -> str:
    """Given the view `before`, it leaves out the counts that are the same."""
    counts = ", ".join(
        f"{names[seat]} {count}"
        for seat, count in enumerate(view.scores)
        if not before or count != before.scores[seat]
    )
    heading = f"Round {len(view.rounds) + 1}."
    if view.last_round:
        heading = f"Round {min(view.last_round, len(view.rounds) + 1)} of {view.last_round}."
    middle = f" In the middle: {view.middle}." if view.middle else ""
    return f"{heading} {view.scored_in}: {counts}.{middle}" if counts else heading + middle


def _announcement(view: View) -> list[str]:
    return [f"{view.announcement}."] if view.announcement else []


def _own_cards(view: View, game: DogsGame, coach: bool) -> list[str]:
    def odds(card: Card) -> list[float] | None:
        return game.coach(view).chances(card) if coach else None

    whose = game.players.whose(view.seat)
    if view.hand:
        cards = [f"{n}. {_option(view, card, odds(card))}" for n, card in enumerate(view.hand, 1)]
        return [f"{whose} last cards:", *cards]
    if view.card:
        return [f"{whose} card is {view.card.name}.", *_values(view, view.card, odds(view.card))]
    return []


def _values(view: View, card: Card, chances: list[float] | None) -> list[str]:
    lines = []
    for index, category in enumerate(view.categories):
        facts = [f"{index + 1}. {category.name} {category.shown(card.values[index])}"]
        if category.lower_wins:
            facts.append("lower wins")
        if chances:
            facts.append(f"{percent(chances[index])} chance")
        lines.append(", ".join(facts) + ".")
    return lines


def _option(view: View, card: Card, chances: list[float] | None) -> str:
    words = read_out(card, view.categories)
    if not chances:
        return words
    best = chances.index(max(chances))
    return f"{words} {percent(chances[best])} chance in {view.categories[best].name}."
