"""What a seat can do."""

from kats_and_dogs.core.records import Count, Record


class Pick(Record, frozen=True):
    """Choose a category, counting from 0."""

    category: Count


class Dare(Record, frozen=True):
    """Choose a category, and dare the other seat to play it for two bones."""

    category: Count


class Answer(Record, frozen=True):
    """Accept a dare, or back down."""

    accepts: bool


class PlayCard(Record, frozen=True):
    """Choose which of one's last few cards to play, counting from 0 at the top."""

    place: Count


class GoOn(Record, frozen=True):
    """Let the computer choose."""


Action = Pick | Dare | Answer | PlayCard | GoOn
