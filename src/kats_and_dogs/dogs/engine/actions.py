"""What a player can do. Each action plays one round."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pick:
    """Choose a category, counting from 0."""

    category: int


@dataclass(frozen=True)
class GoOn:
    """Let the computer choose."""


Action = Pick | GoOn
