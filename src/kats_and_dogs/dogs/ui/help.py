"""How to play."""

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.engine.seats import MAX_SEATS, MIN_SEATS
from kats_and_dogs.dogs.rules.playground import LARGEST_HAND
from kats_and_dogs.dogs.setup import MAX_CARDS, MIN_CARDS, RulesName

_CLASSIC = f"""# The game
A pack of {MIN_CARDS} to {MAX_CARDS} cards is dealt into two equal piles. Each round, one side \
picks a category on its top card. The better value takes both cards, and picks next. You pick \
first, and ties go to you (between two people, to the chooser). Win all the cards.
"""
_DARE = """# Double Dog Dare
Each card is played once, and you take turns to pick the category. The better value wins a bone, \
and a tie wins none. Whoever picks may also dare. The other can accept, and the round is worth two \
bones, or back down: then the darer gets one, and neither card is shown. So a dare may be a bluff.

Most bones wins. A level game goes to whoever won more accepted dares, and then to a toss. If the \
rounds are odd, the dice pick for the last.
"""
_PLAYGROUND = f"""# Playground rules
For {MIN_SEATS} to {MAX_SEATS} seats. The best value takes every card played, and picks next. On a \
tie for best the cards go to the middle, the same seat picks again, and the next winner takes them \
too. With {LARGEST_HAND} cards or fewer you choose which to play, and with none you are out. The \
last seat in wins, or the largest pile if the rounds are limited.
"""
_TEXTS: dict[RulesName, str] = {"classic": _CLASSIC, "dare": _DARE, "playground": _PLAYGROUND}


def rules_text(rules: RulesName | None = None) -> str:
    """Those in force, or with none all of them."""
    categories = "".join(
        f"  {c.name:14}{c.spread[0]} to {c.spread[-1]:<6}"
        f"{'lower' if c.lower_wins else 'higher'} wins\n"
        for c in DOG_CATEGORIES
    )
    others = [] if rules else ["Set up a game, under More, offers these too.\n", _DARE, _PLAYGROUND]
    return "\n".join(["", _TEXTS[rules or "classic"], categories, *others])
