"""How to play."""

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS


def rules_text() -> str:
    categories = "\n".join(
        f"  {name:14}{spread[0]} to {spread[-1]:<6}{'lower' if lower_wins else 'higher'} wins"
        for name, lower_wins, spread in DOG_CATEGORIES
    )
    return f"""
# The game
A pack of {MIN_CARDS} to {MAX_CARDS} cards is dealt into two equal piles. Each round, one side \
picks a category on its top card. The better value takes both cards, and picks next. You pick \
first, and ties go to you. Win all the cards.

{categories}
"""


KEYS_TEXT = """
# Keys
  1 2 3 4, or E I F D   pick a category
  Up Down, or W S       move the pointer
  Enter or Space        pick, or go on
  Esc                   pause
"""
