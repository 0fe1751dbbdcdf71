"""Plain facts about what the hunter can see, in words."""

from collections import Counter

from kats_and_dogs.core.text import plural, sentence
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.gadget import Gadget
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.wayfinding import giggle_square

OUT_OF_RANGE = "out of range"


def whereabouts(view: View, square: Square) -> str:
    """Where a square is from the hunter: `2 east 1 north`, or on a diagonal `2 north-east`."""
    dx, dy = square[0] - view.hunter[0], square[1] - view.hunter[1]
    if dx and abs(dx) == abs(dy):
        return f"{abs(dx)} {view.direction_to(square)}"
    parts = [(abs(dx), "east" if dx > 0 else "west"), (abs(dy), "south" if dy > 0 else "north")]
    return " ".join(f"{squares} {way}" for squares, way in parts if squares) or "here"


def compass(words: str) -> str:
    """Shorten `2 east 1 north` to `2E1N`."""
    return "".join(
        word if word.isdigit() else word[0].upper() for word in words.replace("-", " ").split()
    )


def attacks(view: View, kat: SeenKat) -> str:
    """The chance of each attack that it could make next turn, against what he wears now."""
    threat, rules, found = view.threat_of(kat), view.rules, []
    if threat.stares_at(view.hunter):
        found.append(f"eyes {_stare_odds(view)}")
    will_only_stare = kat.is_hostile and kat.distance == 1 and found
    if threat.purrs_at(view.hunter) and not will_only_stare:
        found.append(f"purr {rules.purr.chance(view.wearing)}%")
    if view.hunter in threat.by_trick:
        return f"{threat.trick}, {found[0]}" if found else f"about to {threat.trick}"
    return ", ".join(found)


def _stare_odds(view: View) -> str:
    """The chance of a stare hitting. It is a range if a stun could first knock his glasses off."""
    eyes, now = view.rules.eyes, view.rules.eyes.chance(view.wearing)
    could_lose_them = now != eyes.percent and view.rules.stun_removes_defence
    if could_lose_them and any(threat.purrs_at(view.hunter) for threat in view.threats()):
        return f"{now}-{eyes.percent}%"
    return f"{now}%"


def mood_words(kat: SeenKat) -> str:
    """Empty for a Kat that is going about its business."""
    caption = kat.apparent_mood.caption.format(mood=kat.mood)
    return f"{caption}, {plural(kat.mood_turns, 'turn')}" if caption and kat.mood_turns else caption


def odds(view: View, kat: SeenKat) -> str:
    return mood_words(kat) or attacks(view, kat) or OUT_OF_RANGE


def brains_words(kat: SeenKat) -> str:
    """What he knows of its brains, or else the antics that he has to go by."""
    if kat.known == "Stupid":
        return "Stupid, offended" if kat.is_hostile else "truly Stupid"
    if kat.known:
        return "Smart, hunting you"
    return f"antics: {' '.join(kat.antics)}" if kat.antics else ""


def tip_off(view: View) -> str:
    if len(view.suspects) > 1:
        return f"The tell is one of {', '.join(view.suspects)}."
    return f"The tell is {view.suspects[0]}." if view.suspects else ""


def habits(kat: SeenKat) -> str:
    counts = Counter(kat.habits)
    return ", ".join(f"{habit} x{n}" if n > 1 else habit for habit, n in counts.most_common())


def describe_kat(view: View, kat: SeenKat) -> str:
    soon = " next turn" if attacks(view, kat) else ""
    facts = [f"{whereabouts(view, kat.at)}: {odds(view, kat)}{soon}."]
    if view.has_bluffs:
        facts += [sentence(brains_words(kat))] if brains_words(kat) else []
        facts.append(f"{plural(kat.throws, 'throw')} at {kat.kapture_percent}%.")
    elif kat.suspect:
        facts.append("You suspect it.")
    if kat.habits and not view.has_bluffs:
        facts.append(f"Lately: {habits(kat)}.")
    if kat.kind.is_plain:
        return f"{kat.name}, {' '.join(facts)}"
    return f"{kat.name}, {kat.kind.name}, {' '.join(facts)} {kat.kind.trick}"


def describe_square(view: View, square: Square) -> str:
    if kat := view.kat_at(square):
        return describe_kat(view, kat)
    if square == view.hunter:
        return "You: the famous Krazy Kat hunter, with a torch and a large bag."
    notes = [f"{kat.name} was last seen here." for kat in view.last_seen if kat.at == square]
    notes += [
        f"{site.name}{time_left(site)}. {site.about}" for site in view.sites if site.at == square
    ]
    if square == giggle_square(view):
        notes.append("A giggle came from this way.")
    notes += [clue.sign.words for clue in view.clues if clue.at == square]
    if not (terrain := view.terrain_at(square)):
        return " ".join(["Darkness. You have not seen what is here.", *notes])
    memory = "" if square in view.lit else ", as you remember it"
    return " ".join([f"{terrain.name.capitalize()}{memory}. {terrain.about}", *notes])


def time_left(site: Site) -> str:
    return f", {plural(site.turns_left, 'turn')} left" if site.turns_left else ""


def gadget_preview(view: View, gadget: Gadget, at: Square) -> str:
    """What using a gadget there would do."""
    names = ", ".join(kat.name for kat in gadget.caught(view, at)[:5])
    if not gadget.effect:
        return ""
    return f"{names} {gadget.effect}." if names else "No Kat that you can see is affected."


def keepsake_names(view: View) -> list[str]:
    return [gifts()[key].name for key in view.keepsakes]


def which_night(view: View) -> str:
    """Empty outside the campaign."""
    return f"Night {view.night} of {view.campaign.nights}" if view.campaign else ""
