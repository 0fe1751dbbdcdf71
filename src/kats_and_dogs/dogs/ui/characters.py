"""Who the opponents are, and their table talk."""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.setup import Opponent
from kats_and_dogs.dogs.engine.state import Round, Seat


class Character(NamedTuple):
    name: str
    about: str
    greeting: str
    on_winning: tuple[str, ...]
    on_losing: tuple[str, ...]
    on_tying: str  # and so losing

    def talk(self, rounds: tuple[Round, ...], seat: Seat) -> str:
        if not rounds:
            return self.greeting
        last = rounds[-1]
        if last.winner != seat and last.shown[seat].values[last.category] == last.best:
            return self.on_tying
        lines = self.on_winning if last.winner == seat else self.on_losing
        return lines[(len(rounds) + len(rounds[0].shown[seat].name)) % len(lines)]


CHARACTERS: dict[Opponent, Character] = {
    "random": Character(
        "Scruff",
        "Scruff is a puppy, and picks with his eyes shut.",
        "Cards! I love cards! Can you eat them?",
        ("I won? I WON!", "Is that good? That feels good!", "I picked it with my nose.",
         "Mine! I shall bury them.", "Again! Throw it again!"),
        ("Ooh, well done you!", "Sorry, I saw a squirrel.", "That one was a bit chewed anyway.",
         "Best game EVER.", "Is it dinner yet?"),
        "Same! We're twins!",
    ),
    "sharp": Character(
        "Duchess",
        "Duchess always plays the best odds for her card.",
        "Do sit. No, not on the furniture.",
        ("Naturally.", "Breeding tells, darling.", "One merely does the sums.",
         "Fetch me the next one.", "Best in show. Again."),
        ("How very lucky of you.", "The odds were entirely mine.", "I allowed that.",
         "One does not growl. One seethes.", "Enjoy it while it lasts."),
        "Ties to you? Who wrote these rules?",
    ),
    "memory": Character(
        "Old Tracker",
        "Old Tracker remembers every card shown, and where it went.",
        "Never forgot a scent. Never forgot a card.",
        ("Just as the wind told me.", "Slow and steady.", "I'll remember those two.",
         "The nose knows.", "Right where I wanted it."),
        ("I know where that one's going.", "Keep it warm for me.", "Noted, youngster.",
         "It'll come round again.", "I've trailed worse."),
        "A tie. I'll remember that, too.",
    ),
}  # fmt: skip
