"""A bot that plays well: it reads each Kat, calls the fakers, and plans the rest of its turn."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import reading
from kats_and_dogs.kats.bots.planner import Planner, foes_in
from kats_and_dogs.kats.campaign.dawn import offer
from kats_and_dogs.kats.content.bluff import Call, call_actions
from kats_and_dogs.kats.content.kit import gadget_actions
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.content.view import Choose, SeenKat, View
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wear
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence
from kats_and_dogs.kats.wayfinding import go_after, way_to

PATIENCE = 12  # actions without a throw or a step gained, after which it grows bolder
FEW_ENOUGH_TO_RATTLE = 3


class Careful:
    """The class attributes are for measuring what each part of its play is worth."""

    sure_enough = 0.85  # that a Kat is faking, to call it
    calls_within = 3  # squares. Further off, a faker would be over it before he got there.
    detour = 5  # squares that it will go for a find
    defences: tuple[Defence, ...] = tuple(DEFENCE_NAMES)

    uses_gadgets = True

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._nearest: dict[tuple[int, Square], int] = {}  # that he has been to each night's sites
        self._since_progress = 0

    def smartness(self, view: View, kat: SeenKat) -> float:
        return reading.by_antics(view, kat) if view.has_bluffs else reading.by_habits(kat)

    def __call__(self, view: View) -> Action:
        if view.phase == "choosing":
            self._since_progress = 0
            return Choose(self.choose(view))
        if call := self._call(view):
            return call
        foes = foes_in(view, lambda kat: self.smartness(view, kat))
        goal = self._goal(view)
        if not foes and view.wearing != (everyday := self._everyday_wear(view)):
            return Wear(everyday)
        if not foes:
            action = self._with_no_kat_in_sight(view, goal)
        elif self._since_progress > 3 * PATIENCE:
            action = go_after(view)
        else:
            boldness = max(1.0, self._since_progress / PATIENCE) ** 3
            uses = gadget_actions(view) if self.uses_gadgets else []
            action = Planner(view, goal, boldness, self.defences).best(foes, uses)
        if isinstance(action, Kapture) or self._is_getting_there(view):
            self._since_progress = 0
        elif foes:
            self._since_progress += 1
        return action

    def _goal(self, view: View) -> Square | None:
        """A find, if it is close and he has the time. Otherwise where the night's goal leads."""
        is_hurried = any(site.turns_left for site in view.sites)
        finds = [find for find in view.finds if distance(find.at, view.hunter) <= self.detour]
        sites = [site for site in view.sites if not site.roughly]
        if not any(kat.kind.is_special and kat.known for kat in view.kats):
            sites += [site for site in view.sites if distance(site.at, view.hunter) > site.roughly]
        return next((site.at for site in ([] if is_hurried else finds) + sites), None)

    def _with_no_kat_in_sight(self, view: View, goal: Square | None) -> Action:
        if goal and (way := way_to(view, [goal])):
            return Move(way)
        if view.has_bluffs and not view.sites and view.loose <= FEW_ENOUGH_TO_RATTLE:
            return go_after(view) if view.rattle_turns else Rattle()
        return go_after(view)

    def _is_getting_there(self, view: View) -> bool:
        """Whether he is nearer to a site than ever, or has only to let the time pass."""
        posts = [site for site in view.sites if site.is_his_post]
        if any(distance(post.at, view.hunter) <= post.roughly for post in posts):
            return True
        for site in [site.at for site in view.sites if not site.roughly][:1]:
            if (gap := distance(site, view.hunter)) < self._nearest.get(
                (view.night, site), gap + 1
            ):
                self._nearest[view.night, site] = gap
                return True
        return False

    def _call(self, view: View) -> Call | None:
        callable_ids = [call.kat for call in call_actions(view)]
        for kat in view.kats:
            is_near = kat.distance <= self.calls_within
            if is_near and kat.id in callable_ids and self.smartness(view, kat) >= self.sure_enough:
                return Call(kat.id)
        return None

    def _everyday_wear(self, view: View) -> Defence:
        """What comes out of the dark purrs first. But a classic Kat gives time to see it coming."""
        wanted: Defence = "earmuffs" if view.has_bluffs else "glasses"
        return wanted if wanted in self.defences else self.defences[0]

    def choose(self, view: View) -> str:
        """Between nights, by what each offer says that it is worth."""
        worths = {key: offer(view, key).worth(view) for key in view.offers}
        return self._dice.pick([key for key in worths if worths[key] == max(worths.values())])


class Trusting(Careful):
    """The same, but it never reads an antic or calls a bluff."""

    sure_enough = 2.0

    def smartness(self, view: View, kat: SeenKat) -> float:
        return reading.on_trust(kat) if view.has_bluffs else reading.by_habits(kat)
