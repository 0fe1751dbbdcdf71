"""Plain facts about what the hunter can see, in words."""

from collections import Counter

from kats_and_dogs.core.text import plural, sentence
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.gadget import Gadget
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.view import Clue, SeenKat, View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.text.next_moves import DANGER_WORDS, next_move
from kats_and_dogs.kats.wayfinding import giggle_square


def whereabouts(view: View, square: Square) -> str:
    """Where a square is from the hunter: `2 east 1 north`, or on a diagonal `2 north-east`."""
    dx, dy = square[0] - view.hunter[0], square[1] - view.hunter[1]
    if dx and abs(dx) == abs(dy):
        return f"{abs(dx)} {view.direction_to(square)}"
    parts = [(abs(dx), "east" if dx > 0 else "west"), (abs(dy), "south" if dy > 0 else "north")]
    return " ".join(f"{squares} {way}" for squares, way in parts if squares) or "here"


def mood_words(kat: SeenKat) -> str:
    """Empty for a Kat that is going about its business."""
    caption = kat.apparent_mood.caption.format(mood=kat.mood)
    return f"{caption}, {plural(kat.mood_turns, 'turn')}" if caption and kat.mood_turns else caption


def brains_words(kat: SeenKat) -> str:
    """What he knows of its brains. It is said to be hunting only if its plan is to."""
    if kat.plan and kat.plan.aim == "hunting":
        return f"{kat.known}, hunting you"
    return "truly Stupid" if kat.known == "Stupid" and not kat.is_hostile else kat.known or ""


def antics_words(kat: SeenKat) -> str:
    return f"antics: {' '.join(kat.antics)}" if kat.antics and not kat.known else ""


def tip_off(view: View) -> str:
    if len(view.suspects) > 1:
        return f"The tell is one of {', '.join(view.suspects)}."
    return f"The tell is {view.suspects[0]}." if view.suspects else ""


def habits(kat: SeenKat) -> str:
    counts = Counter(kat.habits)
    return ", ".join(f"{habit} x{n}" if n > 1 else habit for habit, n in counts.most_common())


def describe_kat(view: View, kat: SeenKat) -> str:
    doing = next_move(view, kat, lambda square: whereabouts(view, square))
    facts = [whereabouts(view, kat.at), brains_words(kat), mood_words(kat), doing]
    sentences = [", ".join(filter(None, facts)) + "."]
    if view.has_bluffs:
        sentences += [sentence(antics_words(kat))] if antics_words(kat) else []
        cornered = ", cornered" if kat.is_cornered else ""
        sentences.append(f"{plural(kat.throws, 'throw')} at {kat.kapture_percent}%{cornered}.")
    elif kat.suspect:
        sentences.append("You suspect it.")
    if kat.habits and not view.has_bluffs:
        sentences.append(f"Lately: {habits(kat)}.")
    if kat.kind.is_plain:
        return f"{kat.name}, {' '.join(sentences)}"
    return f"{kat.name}, {kat.kind.name}, {' '.join(sentences)} {kat.kind.trick}"


def clue_words(clue: Clue) -> str:
    if clue.plan and clue.plan.trick:
        return f"A hidden Kat, about to {clue.plan.trick}"
    return "A hidden Kat" if clue.plan else "Paws"


def describe_square(view: View, square: Square) -> str:
    if kat := view.kat_at(square):
        return describe_kat(view, kat)
    danger = view.danger_at(square) if square in view.known.walkable else ""
    notes = [f"If you end your turn here: {DANGER_WORDS[danger]}."] if danger else []
    if square == view.hunter:
        return " ".join(["You: the famous Krazy Kat hunter, with a torch and a large bag.", *notes])
    notes += [f"{kat.name} was last seen here." for kat in view.last_seen if kat.at == square]
    notes += [
        f"{site.name}{time_left(site)}. {site.about}"
        for site in (*view.sites, *view.finds)
        if site.at == square
    ]
    if square == giggle_square(view):
        notes.append("A giggle came from this way.")
    notes += [f"{clue_words(clue)}." for clue in view.clues if clue.at == square]
    if not (terrain := view.terrain_at(square)):
        return " ".join(["Darkness. You have not seen what is here.", *notes])
    memory = "" if square in view.lit else ", as you remember it"
    return " ".join([f"{terrain.name.capitalize()}{memory}. {terrain.about}", *notes])


def time_left(site: Site) -> str:
    return f", {plural(site.turns_left, 'turn')} left" if site.turns_left else ""


def gadget_preview(view: View, gadget: Gadget, at: Square) -> str:
    """What using a gadget there would do."""
    if not gadget.effect:
        return ""
    caught = [kat.name for kat in gadget.caught(view, at)[:5]]
    if not caught:
        return "No Kat that you can see is affected."
    floored = [effect.kat for effect in gadget.forecast(view, at).effects if effect.is_helpless]
    names = " and ".join(kat.name for kat in view.kats if kat.id in floored)
    crash = f" {names} will be dazed." if names and gadget.may_daze else ""
    return f"{', '.join(caught)} {gadget.effect}.{crash}"


def keepsake_names(view: View) -> list[str]:
    return [gifts()[key].name for key in view.keepsakes]


def which_night(view: View) -> str:
    """Empty outside the campaign."""
    return f"Night {view.night} of {view.campaign.nights}" if view.campaign else ""
