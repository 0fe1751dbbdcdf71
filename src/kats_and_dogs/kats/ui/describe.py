"""Plain facts about what the hunter can see, in words."""

from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.view import SeenKat, View


def whereabouts(view: View, square: Square) -> str:
    """Such as `2 north-east`."""
    return f"{distance(view.hunter, square)} {view.direction_to(square)}"


def compass(words: str) -> str:
    """`2 north-east` as `2 NE`."""
    number, _, direction = words.rpartition(" ")
    return f"{number} {''.join(part[0] for part in direction.split('-')).upper()}".strip()


def odds(view: View, kat: SeenKat) -> str:
    """The chances of its attacks against what he wears now, if it can make them next turn."""
    spare_steps = RULES.actions - 1
    attacks = [
        f"{name} {attack.chance(view.wearing)}%"
        for name, attack in (("eyes", RULES.eyes), ("purr", RULES.purr))
        if kat.distance <= attack.reach + spare_steps
    ]
    return ", ".join(attacks) or "out of range"
