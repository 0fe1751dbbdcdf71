"""The choices that are not of a category: to dare, to answer a dare, and which card to play.

Both front ends ask them from here.
"""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.actions import Action, Answer, Dare, Pick, PlayCard
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.command_table import PICKS
from kats_and_dogs.dogs.ui.words import Narrator, percent


class Reply(NamedTuple):
    command: str
    label: str
    action: Action


class Decision(NamedTuple):
    question: str
    replies: list[Reply]  # Enter gives the first
    category: int | None
    advice: tuple[str, ...] = ()  # the coach's sentences, the most useful first

    def action_for(self, command: str) -> Action | None:
        return next((reply.action for reply in self.replies if reply.command == command), None)


def decision_in(view: View, narrator: Narrator, picked: int | None) -> Decision | None:
    """`picked` is a category that has been chosen on the screen, and not yet played."""
    if view.asked == "card":
        return _which_card(view, narrator)
    if view.asked == "answer" and view.named is not None:
        return _whether_to_accept(view, narrator, view.named)
    if view.can_dare and picked is not None:
        return _whether_to_dare(view, narrator, picked)
    return None


def _which_card(view: View, narrator: Narrator) -> Decision:
    lead = f"{narrator.whose(view.seat)} choice."
    if view.named is not None:
        lead = f"{narrator.announcement(view.chooser, view.named, is_dare=False)}."
    replies = [Reply(PICKS[n], card.name, PlayCard(n)) for n, card in enumerate(view.hand)]
    return Decision(f"{lead} Which card will you play?", replies, view.named)


def _whether_to_dare(view: View, narrator: Narrator, category: int) -> Decision:
    rival = 1 - view.seat
    replies = [
        Reply("no", "Play for 1 bone", Pick(category)),
        Reply("yes", "Dare: 2 bones", Dare(category)),
    ]
    coach, advice = narrator.coach(view), ["If they back down, even a bluff wins 1."]
    if chances := coach.chances():
        if_accepted = coach.chance_if_accepted(category)
        dared = "" if if_accepted is None else f", or {percent(if_accepted)} if your dare is taken"
        advice.insert(0, f"Your chance is {percent(chances[category])}{dared}.")
    if answers := [r.backed_down for r in view.rounds if r.dared and r.chooser == view.seat]:
        advice.append(f"Backed down: {sum(answers)} of {len(answers)}.")
    question = f"{view.categories[category].name} it is. Will you dare {narrator.names[rival]}?"
    return Decision(question, replies, category, tuple(advice))


def _whether_to_accept(view: View, narrator: Narrator, category: int) -> Decision:
    replies = [
        Reply("yes", "Accept: 2 bones", Answer(True)),
        Reply("no", "Back down", Answer(False)),
    ]
    chance = narrator.coach(view).chance_if_he_accepts(category)
    advice = [
        "No odds on this one." if chance is None else f"Your chance is {percent(chance)}.",
        "Backing down costs 1, so 25% is enough to accept.",
    ]
    if choices := [played.dared for played in view.rounds if played.chooser == view.chooser]:
        advice.append(f"Has dared: {sum(choices)} of {len(choices)}.")
    dares = f"{narrator.does(view.chooser, 'dare')} you on {view.categories[category].name}"
    return Decision(f"{dares}. Will you accept?", replies, category, tuple(advice))
