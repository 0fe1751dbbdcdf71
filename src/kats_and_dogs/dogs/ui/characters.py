"""Who the opponents are, and their table talk. They speak only of what everyone has seen."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.seats import Opponent
from kats_and_dogs.dogs.engine.state import Round, Seat, best_seats

Lines = tuple[str, ...]


class Character(NamedTuple):
    about: str
    about_dares: str
    greeting: str
    on_winning: Lines
    on_choosing_well: Lines  # only for a round that it chose itself
    on_losing: Lines
    on_choosing_badly: Lines
    on_losing_a_tie: str
    on_a_draw: str
    on_daring: Lines
    on_being_dared: Lines
    on_backing_down: Lines
    on_scaring_off: Lines

    def talk(self, rounds: Sequence[Round], seat: Seat, categories: Sequence[Category]) -> str:
        if not rounds:
            return self.greeting
        lines, opener = self._lines(rounds[-1], seat, categories), rounds[0].cards[seat]
        return lines[(len(rounds) + len(opener.name if opener else "")) % len(lines)]

    def _lines(self, last: Round, seat: Seat, categories: Sequence[Category]) -> Lines:
        chose = last.chooser == seat and not last.by_lot
        if last.backed_down:
            return self.on_scaring_off if chose else self.on_backing_down
        if last.winner == seat:
            return self.on_winning + (self.on_choosing_well if chose else ())
        if last.winner is None:
            return (self.on_a_draw,)
        if seat in best_seats(last.cards, categories, last.category):
            return (self.on_losing_a_tie,)
        return self.on_losing + (self.on_choosing_badly if chose else ())


CHARACTERS: dict[Opponent, Character] = {
    "random": Character(
        about="Scruff is a puppy, and picks with his eyes shut.",
        about_dares="Scruff is rash: he dares on anything, and hardly ever backs down.",
        greeting="Cards! I love cards! Can you eat them?",
        on_winning=("I won? I WON!", "Is that good? That feels good!", "Mine! I shall bury them.",
                    "Again! Throw it again!"),
        on_choosing_well=("I picked it with my nose.",),
        on_losing=("Ooh, well done you!", "Sorry, I saw a squirrel.",
                   "That one was a bit chewed anyway.", "Best game EVER.", "Is it dinner yet?"),
        on_choosing_badly=("Oops. Wrong paw.",),
        on_losing_a_tie="Same! We're twins!",
        on_a_draw="Snap! Is this Snap?",
        on_daring=("Dare! Dare! What's a dare?", "TWO bones? Yes please!", "I didn't even look!"),
        on_being_dared=("Ooh! Ooh! Ooh!", "Hang on, I've got an itch."),
        on_backing_down=("Sorry, I was under the sofa.", "You did a scary voice."),
        on_scaring_off=("I'm TERRIFYING!", "A free bone? For me?"),
    ),
    "sharp": Character(
        about="Duchess always plays the best odds for her card.",
        about_dares="Duchess is honest and wary: she dares and accepts only with a fine card.",
        greeting="Do sit. No, not on the furniture.",
        on_winning=("Naturally.", "Breeding tells, darling.", "Fetch me the next one.",
                    "Best in show. Again."),
        on_choosing_well=("One merely does the sums.",),
        on_losing=("How very lucky of you.", "I allowed that.", "One does not growl. One seethes.",
                   "Enjoy it while it lasts."),
        on_choosing_badly=("The odds were entirely mine.",),
        on_losing_a_tie="Ties to you? Who wrote these rules?",
        on_a_draw="A tie. How very common.",
        on_daring=("A lady never bluffs.", "I should give up, if I were you.", "I am quite sure."),
        on_being_dared=("How vulgar. Let me see.", "One does not rush."),
        on_backing_down=("Keep your grubby bone.", "One does not gamble."),
        on_scaring_off=("Very wise, darling.", "Good dog."),
    ),
    "memory": Character(
        about="Old Tracker remembers every card shown, and where it went.",
        about_dares="Old Tracker bluffs, and learns from how you dare and back down.",
        greeting="Never forgot a scent. Never forgot a card.",
        on_winning=("Slow and steady.", "I'll remember those.", "The nose knows."),
        on_choosing_well=("Just as the wind told me.", "Right where I wanted it."),
        on_losing=("I know where that one's going.", "Keep it warm for me.", "Noted, youngster.",
                   "My turn will come.", "I've trailed worse."),
        on_choosing_badly=("Lost the scent there.",),
        on_losing_a_tie="A tie. I'll remember that, too.",
        on_a_draw="Nose to nose.",
        on_daring=("Could be I have it. Could be not.", "Feeling brave, pup?", "Watch my tail."),
        on_being_dared=("Let me get a sniff of you.", "I've seen that look before."),
        on_backing_down=("Have it. I'm counting.", "Not this trail."),
        on_scaring_off=("Now you'll never know.", "So that's what scares you."),
    ),
}  # fmt: skip

GUEST = Character(
    about="A bot from a file.",
    about_dares="A bot from a file.",
    greeting="Woof. Beep.",
    on_winning=("As computed.", "Good dog. Good dog. Good dog."),
    on_choosing_well=("I was programmed for this.",),
    on_losing=("Unexpected item in the dog basket.", "I shall tell my author."),
    on_choosing_badly=("That is not a bug. It is a flea.",),
    on_losing_a_tie="Equal, and yet less. Beep.",
    on_a_draw="Equal. Beep.",
    on_daring=("I dare you. Beep.",),
    on_being_dared=("Thinking...",),
    on_backing_down=("Returning early.",),
    on_scaring_off=("Bone acquired.",),
)
