"""Plain facts about what the hunter can see, in words."""

from collections import Counter

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.campaign.rules import CAMPAIGN, TUNA_GIFT
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.gadgets import GADGETS, Gadget
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.terrain import PROWLABLE, TERRAIN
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
    if kat.mood == "humming":
        return f"long purr {RULES.purr.chance(view.wearing)}%"
    if kat.mood != "awake":
        return f"{kat.mood}, bag {kat.kapture_percent}%"
    if kat.loot:
        return "has your tuna"
    breed = BREEDS[kat.breed]
    if view.hunter in breed.leaps_from(kat.at, Area.where(view.ground, PROWLABLE)):
        return f"leap, eyes {RULES.eyes.chance(view.wearing)}%"
    spare_steps = breed.actions - 1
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
    soon = " next turn" if kat.mood == "awake" and "%" in odds(view, kat) else ""
    facts = f"{whereabouts(view, kat.at)}: {odds(view, kat)}{soon}.{suspect}{seen}"
    if not view.night:
        return f"{kat.name}, {facts}"
    breed, throws = BREEDS[kat.breed], plural(kat.throws, "throw")
    lasting = f" {kat.mood.capitalize()} for {plural(kat.mood_turns, 'turn')}." * bool(
        kat.mood_turns
    )
    bagging = f"{throws} at {kat.kapture_percent}%."
    return f"{kat.name}, {breed.name}, {facts}{lasting} {bagging} {breed.trick}"


def describe_square(view: View, square: Square) -> str:
    if kat := view.kat_at(square):
        return describe_kat(view, kat)
    if square == view.hunter:
        return "You: the famous Krazy Kat hunter, with a torch and a large bag."
    notes = [f"{kat.name} was last seen here." for kat in view.last_seen if kat.at == square]
    if square == giggle_square(view):
        notes.append("A giggle came from this way.")
    notes += ["You heard paws here."] * (square in view.paws)
    notes += ["Something is humming here."] * (square in view.hums)
    if not (terrain := TERRAIN.get(view.letter(square))):
        return " ".join(["Darkness. You have not seen what is here.", *notes])
    memory = "" if square in view.lit else ", as you remember it"
    return " ".join([f"{terrain.name.capitalize()}{memory}. {terrain.about}", *notes])


def promise(view: View, gadget: Gadget, at: Square) -> str:
    """What using a gadget there would do."""
    names = ", ".join(kat.name for kat in gadget.caught(view, at)[:5])
    return f"{names} {gadget.effect}." if names else "No Kat that you can see is affected."


def describe_gift(view: View, gift: str) -> tuple[str, str]:
    """Its name, and what it does."""
    if gift == TUNA_GIFT:
        return f"{CAMPAIGN.gift_cans} cans of tuna", "No use in a fight, but it keeps."
    gadget = GADGETS[gift]
    more = "more " if gift in view.charges else ""
    return f"{gadget.name} ({gadget.charges} {more}a night)", gadget.about


def dawn_news(view: View) -> str:
    return (
        f"Night {view.night} of {len(CAMPAIGN.nights)} is over, and you have "
        f"{plural(view.tuna, 'can')}. The grateful townsfolk offer you one of these."
    )
