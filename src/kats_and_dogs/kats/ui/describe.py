"""Plain facts about what the hunter can see, in words."""

from collections import Counter

from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.terrain import TERRAIN
from kats_and_dogs.kats.engine.view import SeenKat, View
from kats_and_dogs.kats.engine.wayfinding import giggle_square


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


def habits(kat: SeenKat) -> str:
    counts = Counter(kat.habits)
    return ", ".join(f"{habit} x{n}" if n > 1 else habit for habit, n in counts.most_common())


def describe_kat(view: View, kat: SeenKat) -> str:
    suspect = " You suspect it." if kat.suspect else ""
    seen = f" Lately: {habits(kat)}." if kat.habits else ""
    return f"{kat.name}, {whereabouts(view, kat.at)}: {odds(view, kat)}.{suspect}{seen}"


def describe_square(view: View, square: Square) -> str:
    if kat := view.kat_at(square):
        return describe_kat(view, kat)
    if square == view.hunter:
        return "You: the famous Krazy Kat hunter, with a torch and a large bag."
    notes = [f"{kat.name} was last seen here." for kat in view.last_seen if kat.at == square]
    if square == giggle_square(view):
        notes.append("A giggle came from this way.")
    if not (terrain := TERRAIN.get(view.letter(square))):
        return " ".join(["Darkness. You have not seen what is here.", *notes])
    memory = "" if square in view.lit else ", as you remember it"
    return " ".join([f"{terrain.name.capitalize()}{memory}. {terrain.about}", *notes])
