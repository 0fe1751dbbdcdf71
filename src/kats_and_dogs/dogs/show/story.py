"""A season in words: the log as it goes, and its story at the end."""

from collections import Counter
from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.show import state as events
from kats_and_dogs.dogs.show.ring import RIVAL, SIDES, YOU, Dog, Note, Ring, Verdict
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS, VENUES
from kats_and_dogs.dogs.show.state import Event, Show, State
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import ShowView


def tell(event: Event, state: State) -> Message | None:
    """The log's line for an event that is about to be applied. It names no face-down dog."""
    match event:
        case events.ShowBegan(show):
            rival = RIVALS[state.rivals[show - 1]]
            where = f"Show {show} of {SHOWS}: {VENUES[show - 1]}, against {rival.name}."
            return Message(f'{where} "{rival.greeting}"', "hint")
        case events.Entered(unmasks=True):
            return Message("Whodunnit: the rival's dogs are all turned face up.", "good")
        case events.RoundJudged(verdict):
            tricks = [tell_note(state.ring, note) for note in verdict.notes]
            text = " ".join([tell_round(state.ring, verdict), *tricks])
            return Message(text, "good" if verdict.winner == YOU else "bad")
        case events.StarEarned(dog):
            return Message(f"{state.field[dog].name} earns a star!", "good")
        case events.ShowEnded(is_won):
            return Message(tell_show(state.ring, is_won), "good" if is_won else "bad")
        case events.Trained(dog, stars):
            return Message(f"{state.field[dog].name} trains, and gains {plural(stars, 'star')}.")
        case events.Took(dog, _, leaver):
            leaves = "" if leaver is None else f", and {state.field[leaver].name} leaves"
            return Message(f"{state.field[dog].name} joins your kennel{leaves}.")
        case events.Ended(True):
            return Message("You are Best in Show!", "good")
        case events.Ended():
            return Message("That is three shows lost. Your season is over.", "bad")
    return None


def tell_round(ring: Ring, verdict: Verdict) -> str:
    sides = verdict.winner, 1 - verdict.winner
    winner, loser = (ring.dog(verdict.dogs[side]) for side in sides)
    high, low = (verdict.marks[side] for side in sides)
    category = ring.categories[verdict.category]
    result = f"{winner.name} beats {loser.name} at {category.name}, {high} to {low}."
    return f"{result} {tell_tie(ring, verdict)}".rstrip()


def tell_tie(ring: Ring, verdict: Verdict, owners: Sequence[str] = ("", "")) -> str:
    """How level marks were settled, if they were level. `owners` go before each side's value."""
    if verdict.marks[YOU] != verdict.marks[RIVAL]:
        return ""
    category, won, lost = ring.categories[verdict.category], verdict.winner, 1 - verdict.winner
    values = [category.shown(ring.dog(dog).card.values[verdict.category]) for dog in verdict.dogs]
    value = f"{category.name} " * any(owners) + values[won]  # so that it is not taken for a mark
    if values[won] == values[lost]:
        return f"Tie-break: both have {value}, so you win."
    verb = "is under" if category.lower_wins else "beats"
    return f"Tie-break: {owners[won]}{value} {verb} {owners[lost]}{values[lost]}."


def tell_note(ring: Ring, note: Note) -> str:
    dog = ring.dog(note.dog)
    return f"{TRICKS[dog.trick].name} ({dog.name}): {note.effect}."


def tell_show(ring: Ring, is_won: bool) -> str:
    yours, theirs = ring.points
    marks = f", on marks: {ring.total_marks(YOU)} to {ring.total_marks(RIVAL)}"
    verdict = f"You {'win' if is_won else 'lose'} the show {yours}-{theirs}"
    return f"{verdict}{marks if yours == theirs else ''}."


def defeats_by_dog(shows: Sequence[Show]) -> Counter[int]:
    """How many rounds each dog has won against the player."""
    rounds = (verdict for show in shows for verdict in show.ring.rounds)
    return Counter(verdict.dogs[RIVAL] for verdict in rounds if verdict.winner == RIVAL)


def top_dog(view: ShowView) -> Dog:
    return max(view.kennel, key=lambda dog: (dog.rosettes, dog.stars))


def best_round(view: ShowView) -> str:
    won = [(show, v) for show in view.shows for v in show.ring.rounds if v.winner == YOU]
    if not won:
        return "Not one round was won. The dogs had a lovely time."
    show, verdict = max(reversed(won), key=lambda each: _drama(*each))
    return f"{VENUES[show.number - 1]}: {tell_round(show.ring, verdict)}"


def _drama(show: Show, verdict: Verdict) -> int:
    """Most for an underdog that won by a trick, narrowly, when the show hung on it."""
    ring = show.ring
    yours, theirs = (ring.dog(verdict.dogs[side]).marks[verdict.category] for side in SIDES)
    decided_it = show.is_won and ring.points[YOU] - ring.points[RIVAL] <= 2 * verdict.points[YOU]
    margin = abs(verdict.marks[YOU] - verdict.marks[RIVAL])
    tricks = sum(note.side == YOU for note in verdict.notes)
    stakes = 2 * verdict.points[YOU] + 4 * decided_it + show.number // 2
    return max(0, theirs - yours) + 3 * tricks + stakes - margin // 2


def what_beat_you(view: ShowView) -> str:
    lost = [show for show in view.shows if not show.is_won]
    if not lost:
        return "Nobody. You won every show."
    *others, last = dict.fromkeys(RIVALS[show.rival].name for show in lost)
    names = f"{', '.join(others)} and {last}" if others else last
    if not (defeats := defeats_by_dog(view.shows)):
        return f"{names}."
    ((number, count),) = defeats.most_common(1)
    met = (dog for show in view.shows for dog in show.ring.teams[RIVAL])
    nemesis = next(dog for dog in met if dog.number == number)
    return f"{names}. {nemesis.name} took {plural(count, 'round')} from you."
