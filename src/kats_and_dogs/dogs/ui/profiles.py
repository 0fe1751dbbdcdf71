"""What is true of a dog whose values are rolled for each game: its breed, its joke, its trick."""

from functools import cache

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.art.subjects import celebrity_called, subject_of
from kats_and_dogs.dogs.engine.cards import Category, Entry
from kats_and_dogs.dogs.show.field import entrant
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.card_face import Profile


def profile_of(entry: Entry, categories: tuple[Category, ...]) -> Profile | None:
    """There is none for a card that has values to show. A pack's own picture hides the breed."""
    if any(value is not None for value in entry.values):
        return None
    breed, joke = _celebrities().get(celebrity_called(entry.name) or "", ("", ""))
    drawn = subject_of(entry.name, entry.picture, True).choices.get("breed", "").capitalize()
    trick = TRICKS[entrant(entry, categories).trick]
    return Profile(
        "" if entry.picture else breed or drawn, entry.fact or joke, trick.name, trick.line
    )


@cache
def _celebrities() -> dict[str, tuple[str, str]]:
    lines = asset("lines/celebrities.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {name: (breed, joke) for name, breed, joke in rows}
