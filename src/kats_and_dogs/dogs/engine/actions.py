"""What a player can do. Each action plays one round."""

from kats_and_dogs.core.value import Value


class Pick(Value):
    """Choose a category, counting from 0."""

    category: int

    def __init__(self, category: int) -> None:
        self.category = category


class GoOn(Value):
    """Let the computer choose."""


Action = Pick | GoOn
