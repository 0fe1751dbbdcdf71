"""The built-in bots for a season. Like anyone's, they are given only the view."""

from collections import Counter
from collections.abc import Callable

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.show.habits import HABITS, Habit
from kats_and_dogs.dogs.show.judging import judge, show_winner, team_for
from kats_and_dogs.dogs.show.ring import RIVAL, ROUNDS, TEAM, YOU, Dog, Ring, Verdict
from kats_and_dogs.dogs.show.state import KENNEL
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import (
    MOST_STARS,
    Action,
    Enter,
    Send,
    ShowView,
    Take,
    Train,
    as_recruit,
)

Bot = Callable[[ShowView], Action]
PLANS_KEPT = 5  # after each round that the planner looks ahead


def random_bot(dice: Dice) -> Bot:
    return lambda view: dice.pick(view.legal_actions())


def sharp_bot(dice: Dice) -> Bot:
    """It enters and sends the best dog for each round, and takes prizes as the planner does."""

    def act(view: ShowView) -> Action:
        if view.stage == "round":
            return Send(max(view.yours, key=view.mark).number)
        return _between_rounds(view)

    return act


def worth(dog: Dog) -> tuple[int, int]:
    """Stars come first, since a dog with poor marks has a better trick to make up for them."""
    return dog.stars, sum(dog.marks)


def _between_rounds(view: ShowView) -> Action:
    if view.stage == "entry":
        return Enter(team_for(view.ring.programme, view.kennel))
    return _prize(view) if view.stage == "prize" else view.legal_actions()[0]


def _prize(view: ShowView) -> Action:
    """Take a dog that brings two more stars than the fifth best, or train one with room to grow."""
    ranked = sorted(view.kennel, key=worth, reverse=True)
    offered = max(map(as_recruit, view.ring.teams[RIVAL]), key=worth)
    pupils = [dog for dog in ranked if dog.stars < MOST_STARS - 1]
    if pupils and offered.stars < ranked[TEAM - 1].stars + 2:
        return Train(pupils[0].number)
    return Take(offered.number, ranked[-1].number if len(ranked) == KENNEL else None)


class Planner:
    """It plays the rest of the show out against the rival's habit, following a few good plans.

    If the habit is only hinted at, it goes by the one that best fits this rival's choices so far.
    """

    def __init__(self, dice: Dice) -> None:
        self._fits: dict[str, Counter[str]] = {}  # by rival, how often each habit was right
        self._asked_in: Ring | None = None

    def __call__(self, view: ShowView) -> Action:
        if view.stage not in ("entry", "round"):
            return _between_rounds(view)
        plan = _best_plan(view.ring, HABITS[view.habit or self._guess(view)], view.coming)
        if view.stage == "round":
            return Send(plan[0])
        reserves = team_for(view.ring.programme, view.kennel)  # in case a dog is to go in twice
        return Enter(tuple(dict.fromkeys([*plan, *reserves]))[:TEAM])

    def _guess(self, view: ShowView) -> str:
        fits = self._fits.setdefault(view.rival, Counter())
        before, self._asked_in = self._asked_in, view.ring
        if before and view.ring.rounds:
            sent = view.ring.rounds[-1].dogs[RIVAL]
            seen = {dog.number for dog in before.waiting[RIVAL]}
            for key, habit in HABITS.items():
                expected = habit.dog_for(before)
                fits[key] += expected.number == sent if sent in seen else not expected.is_known
        return max(HABITS, key=lambda key: fits[key])


def _best_plan(ring: Ring, habit: Habit, coming: Dog | None) -> list[int]:
    """The dog to send in each of the rounds that are left."""
    now, plans = ring.round, [(0.0, ring)]
    for _ in range(now, ROUNDS):
        longer = []
        for value, position in plans:
            theirs = coming if coming and position is ring else habit.dog_for(position)
            for dog in position.waiting[YOU]:
                verdict = judge(position, dog, theirs)
                longer.append((value + _value_of(verdict, theirs), position.after(verdict)))
        longer.sort(key=lambda plan: -plan[0] - _promise(plan[1]))
        plans = longer[:PLANS_KEPT]
    return [verdict.dogs[YOU] for verdict in plans[0][1].rounds[now:]]


def _value_of(verdict: Verdict, theirs: Dog) -> float:
    """The points, trusted less when the margin is thin or the other dog is only a guess."""
    margin = abs(verdict.marks[YOU] - verdict.marks[RIVAL])
    trust = min(1.0, 0.7 + margin / 15 if theirs.is_known else 0.1 + margin / 6)
    return (verdict.points[YOU] - verdict.points[RIVAL]) * trust


def _promise(ring: Ring) -> float:
    """What the rounds to come may bring, in points."""
    if ring.is_over:
        return 1.0 if show_winner(ring) == YOU else -1.0
    marks = ring.next_boosts[YOU] - ring.next_boosts[RIVAL]
    for round_ in range(ring.round, ROUNDS):
        category = ring.programme[round_]
        best = max(
            dog.marks[category] + dog.stars + TRICKS[dog.trick].billing(ring.programme, round_)
            for dog in ring.waiting[YOU]
        )
        marks += (best + ring.team_boosts[YOU]) * ring.stakes[round_]
    return marks / 6


SHOW_BOTS: dict[str, Callable[[Dice], Bot]] = {
    "random": random_bot,
    "sharp": sharp_bot,
    "planner": Planner,
}
