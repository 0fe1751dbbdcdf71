"""What a seat can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pick:
    """Choose a category, counting from 0."""

    category: int


@dataclass(frozen=True)
class Dare:
    """Choose a category, and dare the other seat to play it for two bones."""

    category: int


@dataclass(frozen=True)
class Answer:
    """Accept a dare, or back down."""

    accepts: bool


@dataclass(frozen=True)
class PlayCard:
    """Choose which of one's last few cards to play, counting from 0 at the top."""

    place: int


@dataclass(frozen=True)
class GoOn:
    """Let the computer choose."""


Action = Pick | Dare | Answer | PlayCard | GoOn
