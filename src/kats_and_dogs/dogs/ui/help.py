"""How to play."""

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS


def rules_text() -> str:
    categories = "\n".join(
        f"  {name:14}{spread[0]} to {spread[-1]:<6}{'lower' if lower_wins else 'higher'} wins"
        for name, lower_wins, spread, _ in DOG_CATEGORIES
    )
    return f"""
# The game
A pack of {MIN_CARDS} to {MAX_CARDS} cards is dealt into two equal piles. Each round, one side \
picks a category on its top card. The better value takes both cards, and picks next. You pick \
first, and ties go to you (between two people, to the chooser). Win all the cards.

{categories}
"""
