"""The position in a game of Celeb Dogs, in words: all of it, or only what has changed."""

from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.words import Narrator, percent, read_out


def position(view: View, narrator: Narrator, coach: bool) -> list[str]:
    return [
        _standings(view, narrator.names),
        *_announcement(view, narrator),
        *_own_cards(view, narrator, coach),
    ]


def changes(
    before: View, view: View, narrator: Narrator, coach: bool, had_coach: bool
) -> list[str]:
    """A card's values are numbered only when there is a category to pick."""
    is_new_round = len(view.rounds) != len(before.rounds)
    lines = [_standings(view, narrator.names, before)] if is_new_round else []
    if is_new_round or view.named != before.named:
        lines += _announcement(view, narrator)
    is_new_card = is_new_round or in_hand(view) != in_hand(before) or coach != had_coach
    is_picking = view.asked == "category"
    if view.card and not (view.hand or view.asked) and is_new_card:
        lines.append(f"{narrator.whose(view.seat)} card is {read_out(view.card, view.categories)}")
    elif is_new_card or (is_picking and before.asked != "category"):
        lines += _own_cards(view, narrator, coach)
    return lines


def in_hand(view: View) -> tuple[Card, ...]:
    """The cards that this seat is looking at."""
    return view.hand or ((view.card,) if view.card else ())


def _scores(view: View) -> tuple[int, ...]:
    return view.bones if view.rules == "dare" else view.piles


def _standings(view: View, names: list[str], before: View | None = None) -> str:
    """Given the view `before`, it leaves out the counts that are the same."""
    counts = ", ".join(
        f"{names[seat]} {count}"
        for seat, count in enumerate(_scores(view))
        if not before or count != _scores(before)[seat]
    )
    if view.rules == "dare":
        last = len(view.rounds) + view.piles[0]
        heading, unit = f"Round {min(last, len(view.rounds) + 1)} of {last}.", "Bones"
    else:
        heading, unit = f"Round {len(view.rounds) + 1}.", "Cards"
    middle = f" In the middle: {view.middle}." if view.middle else ""
    return f"{heading} {unit}: {counts}.{middle}" if counts else heading + middle


def _announcement(view: View, narrator: Narrator) -> list[str]:
    if view.named is None:
        return []
    return [f"{narrator.announcement(view.chooser, view.named, view.is_dared)}."]


def _own_cards(view: View, narrator: Narrator, coach: bool) -> list[str]:
    def odds(card: Card) -> list[float] | None:
        return narrator.coach(view).chances(card) if coach else None

    whose = narrator.whose(view.seat)
    if view.hand:
        cards = [f"{n}. {_choice(view, card, odds(card))}" for n, card in enumerate(view.hand, 1)]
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


def _choice(view: View, card: Card, chances: list[float] | None) -> str:
    words = read_out(card, view.categories)
    if not chances:
        return words
    best = chances.index(max(chances))
    return f"{words} {percent(chances[best])} chance in {view.categories[best].name}."
