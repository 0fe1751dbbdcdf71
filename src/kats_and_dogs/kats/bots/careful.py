"""A bot that plays well: it reads each Kat, calls the fakers, and plans the rest of its turn."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import reading
from kats_and_dogs.kats.bots.danger import foes_in
from kats_and_dogs.kats.bots.planner import Planner
from kats_and_dogs.kats.campaign.dawn import offer
from kats_and_dogs.kats.content.bluff import Call, call_actions
from kats_and_dogs.kats.content.kit import gadget_actions
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.content.view import Choose, SeenKat, View
from kats_and_dogs.kats.engine.actions import Action, Kapture, Wait, Wear
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence
from kats_and_dogs.kats.wayfinding import go_after

PATIENCE = 12  # actions without a throw or a step gained, after which it grows bolder
FEW_ENOUGH_TO_RATTLE = 3
SURER_IN_THE_CAMPAIGN = 1.4  # where a can lost stays lost


class Careful:
    """The class attributes are for measuring what each part of its play is worth."""

    sure_enough = 0.6  # that a Kat is faking, to call it
    harmless = 0.1  # a Kat less likely than this to be Smart is simply walked up to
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
        harmless = self.harmless if view.has_bluffs else 0.3
        is_quiet = all(foe.hunting < harmless and distance(foe.at, view.hunter) > 2 for foe in foes)
        if is_quiet and view.wearing != (everyday := self._everyday_wear(view)):
            return Wear(everyday)
        if is_quiet and view.campaign and not view.campaign.turns_to_bell and not foes:
            action: Action = Wait()  # they are coming to him, and time is on his side
        elif not foes and (luring := self._lure(view)):
            action = luring
        elif is_quiet or (self._since_progress > 3 * PATIENCE and not view.has_bluffs):
            action = go_after(view)
        else:
            boldness = max(1.0, self._since_progress / PATIENCE) ** 3
            uses = gadget_actions(view) if self.uses_gadgets else []
            action = Planner(view, boldness, self.defences).best(foes, uses)
        if isinstance(action, Kapture) or self._is_getting_there(view):
            self._since_progress = 0
        elif foes:
            self._since_progress += 1
        return action

    def _is_getting_there(self, view: View) -> bool:
        """Whether he is nearer to a site than ever, or has only to let the time pass."""
        if view.campaign and not view.campaign.turns_to_bell:
            return True
        for site in [site.at for site in view.sites if not site.roughly][:1]:
            if (gap := distance(site, view.hunter)) < self._nearest.get(
                (view.night, site), gap + 1
            ):
                self._nearest[view.night, site] = gap
                return True
        return False

    def _call(self, view: View) -> Call | None:
        needed = self.sure_enough * (SURER_IN_THE_CAMPAIGN if view.campaign else 1)
        callable_ids = [call.kat for call in call_actions(view)]
        for kat in view.kats:
            if kat.id in callable_ids and self.smartness(view, kat) >= needed:
                return Call(kat.id)
        return None

    def _everyday_wear(self, view: View) -> Defence:
        """What comes out of the dark purrs first. But in the campaign earmuffs shut out paws."""
        wanted: Defence = "earmuffs" if view.has_bluffs and not view.campaign else "glasses"
        return wanted if wanted in self.defences else self.defences[0]

    def _lure(self, view: View) -> Action | None:
        if not view.has_bluffs or view.sites or view.loose > FEW_ENOUGH_TO_RATTLE:
            return None
        return None if view.rattle_turns else Rattle()

    def choose(self, view: View) -> str:
        """Between nights, by what each offer says that it is worth."""
        worths = {key: offer(view, key).worth(view) for key in view.offers}
        return self._dice.pick([key for key in worths if worths[key] == max(worths.values())])


class Trusting(Careful):
    """The same, but it never reads an antic or calls a bluff."""

    sure_enough = 2.0

    def smartness(self, view: View, kat: SeenKat) -> float:
        return reading.on_trust(kat) if view.has_bluffs else reading.by_habits(kat)
