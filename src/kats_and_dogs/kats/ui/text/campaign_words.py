"""The campaign's cards, dawns and recap, in words that both front ends use."""

from typing import NamedTuple

from kats_and_dogs.core.text import plural, sentence, shorten, width
from kats_and_dogs.kats.campaign.dawn import offer
from kats_and_dogs.kats.campaign.goals import GOALS
from kats_and_dogs.kats.campaign.rules import LEVELS, NEW_TELL_NIGHTS
from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.kit import SLOTS
from kats_and_dogs.kats.content.progress import NightSummary, Progress
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.ui.text.describe import which_night


class Card(NamedTuple):
    title: str
    paragraphs: list[str]  # the first is shown in bold
    picture: str  # a district's key, or a breed's


def night_card(view: View, run: Progress) -> Card:
    paragraphs = [GOALS[run.goal].about]
    district = district_of(view.town)
    if run.boss:
        boss = view.legend.breeds[run.boss]
        paragraphs.append(f"The {boss.name}. {boss.trick} {boss.answer}")
    elif district:
        paragraphs.append(district.advice)
    if run.night in (1, *NEW_TELL_NIGHTS) and view.suspects:
        *others, last = view.suspects
        suspects = f"{', '.join(others)} or {last}" if others else last
        paragraphs.append(f"A new tip-off: fakers overdo {suspects}. Your notebook keeps count.")
    if run.night == 1:
        hunter, level = HUNTERS[run.hunter], LEVELS[run.level]
        paragraphs += [f"You are {hunter.name.replace('The', 'the')}. {hunter.about}", level.about]
    return Card(
        f"{which_night(view)}: {view.town}", paragraphs, district.key if district else "night"
    )


def breed_card(view: View, key: str) -> Card:
    breed = view.legend.breeds[key]
    answer = f'{breed.answer} Its mark on the small map is "{breed.glyph}".'
    return Card(f"A new breed: the {breed.name}", [breed.trick, answer], key)


def task(run: Progress, columns: int = 999) -> str:
    """If there is no room for it all, the goal loses its last clause, and is then cut short."""
    bell = f" Bell in {run.turns_to_bell}" if run.turns_to_bell else ""
    fits = width(run.task) + len(bell) + bool(bell) <= columns
    goal = run.task if fits else run.task.rsplit(", ", 1)[0]
    return shorten(sentence(goal) if bell else goal, columns - len(bell)) + bell


def dawn_news(view: View) -> str:
    return f"{which_night(view)} is over, and you have {plural(view.tuna, 'can')}."


def taunt(view: View) -> str:
    return f'A note from the Empress: "{view.campaign.taunt}"' if view.campaign else ""


def dawn_question(view: View) -> str:
    if view.campaign and view.campaign.routes:
        return "Where tonight?" if len(view.offers) > 1 else "There is only one place left to go."
    if view.offers[0] in KEEPSAKES:
        return "Choose a keepsake, for the rest of the run."
    if view.offers[0].startswith("drop "):
        return f"You can carry only {SLOTS} gadgets."
    return "Choose your supplies."


def offers(view: View) -> list[tuple[str, str]]:
    """The name of each, and what it does."""
    return [(gift.label(view), gift.about) for gift in (offer(view, key) for key in view.offers)]


def recap_line(number: int, night: NightSummary) -> str:
    outcome, stolen = "done" if night.is_won else "not done", plural(night.stolen, "can")
    return (
        f"Night {number}, {night.district}: {night.goal.lower()}, {outcome}. "
        f"{night.bagged} bagged and {stolen} stolen in {plural(night.turns, 'turn')}."
    )
