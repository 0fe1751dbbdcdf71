"""Ways of playing that are measured beside `careful`, to show what each part of it is worth."""

from kats_and_dogs.kats.bots import (
    BOTS,
    Call,
    Choose,
    Kapture,
    Move,
    Rattle,
    Wait,
    Wear,
    call_actions,
    gadget_actions,
    go_after,
)
from kats_and_dogs.kats.bots.careful import Careful
from kats_and_dogs.kats.content.forecast import DANGERS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.engine.grid import distance, step
from kats_and_dogs.kats.wayfinding import way_to


class Habit:
    """The best way found to play without thinking: ten rules, no search, and the map's warnings."""

    def __init__(self, dice, favourite="tuna"):
        self.favourite = favourite

    def __call__(self, view):
        # 1. At dawn take the favourite, or else tuna, or else the first offer.
        if view.offers:
            return Choose(min(view.offers, key=lambda key: (key != self.favourite, key != "tuna")))
        # 2. Call a Kat within 3 that has shown the likeliest tell; twice, if the tell is in doubt.
        tell = max(view.notebook, key=lambda t: (t.antic in view.suspects, t.smart - 2 * t.stupid))
        for kat in view.kats:
            has_told = kat.antics.count(tell.antic) > (len(view.suspects) > 1)
            if has_told and kat.distance <= 3 and Call(kat.id) in call_actions(view):
                return Call(kat.id)
        # 3. Use a gadget on a hunting Kat that is out of reach, or on one of several.
        hunters = [kat for kat in view.kats if kat.is_hostile and kat.apparent_mood.is_alert]
        for use in gadget_actions(view) if hunters and hunters[0].distance <= 2 else ():
            caught = [kat for kat in GADGETS[use.gadget].caught(view, use.at) if kat in hunters]
            if use.gadget != "pole" and caught and (len(hunters) > 1 or caught[0].distance > 1):
                return use
        # 4. Before the last action, put on glasses if it ends in a stare's way, or else earmuffs.
        action = self.step_or_throw(view, hunters)
        wanted = "glasses" if view.danger_at(_after(view, action)) == "stare" else "earmuffs"
        if view.actions_left == 1 and view.is_change_free and view.wearing != wanted:
            return Wear(wanted)
        return action

    def step_or_throw(self, view, hunters):
        moves = [move for move in view.legal_actions() if isinstance(move, Move)]
        moves.sort(key=lambda move: -DANGERS.index(view.danger_at(_after(view, move))))
        safe = [move for move in moves if _is_safe(view, _after(view, move))]
        is_last, is_safe_here = view.actions_left == 1, _is_safe(view, view.hunter)
        # 5. While Kats are hunting him, leave the others as cover. Take the best odds first.
        wanted = [kat for kat in view.kats if kat.kapture_percent > 10]
        wanted = [kat for kat in wanted if kat.is_hostile or not hunters]
        wanted.sort(key=lambda kat: (kat not in hunters, -kat.kapture_percent))
        target = next((kat for kat in wanted if kat.distance == 1), None)
        # 6. With the last action, step out of danger, unless one throw would end it.
        is_marked = any(kat.plan and view.hunter in kat.plan.marked for kat in view.movers)
        others = [kat for kat in hunters if kat.distance <= 2 and kat is not target]
        if is_last and safe and not is_safe_here and (is_marked or others or not target):
            return safe[0]
        # 7. Throw at a Kat in reach, or close on one by the safest square if a throw can follow.
        if target:
            return Kapture(view.direction_to(target.at))
        for kat in () if is_last else wanted:
            closer = [move for move in moves if distance(_after(view, move), kat.at) == 1]
            if closer and (kat.is_hostile or not view.sites):
                return closer[0]
        # 8. Rattle for the last three.
        if not (view.kats or view.sites or view.rattle_turns) and view.loose <= 3:
            return Rattle()
        # 9. Otherwise go after the goal, but never end a turn by stepping into danger.
        action = go_after(view)
        is_rash = is_last and is_safe_here and isinstance(action, Move) and action not in safe
        return Wait() if is_rash else action


def _after(view, action):
    return step(view.hunter, action.direction) if isinstance(action, Move) else view.hunter


def _is_safe(view, square):
    """10. Believe the map, except about an ambush by Kats that have been read as Stupid."""
    danger, unread = view.danger_at(square), [kat for kat in view.kats if len(kat.antics) < 2]
    is_doubtful = any(not kat.known and distance(kat.at, square) <= 2 for kat in unread)
    return not danger or (danger == "ambush" and not is_doubtful)


class Runner(Habit):
    """It makes for the goal, and fights only what is in the way."""

    def step_or_throw(self, view, hunters):
        for site in view.sites[:1]:
            if not site.roughly and (way := way_to(view, [site.at])):
                return Move(way)
        return super().step_or_throw(view, hunters)


class CallsEveryKat(Careful):
    sure_enough = 0.0


class NeverCalls(Careful):
    sure_enough = 2.0


class OnlyGlasses(Careful):
    defences = ("glasses",)


class OnlyEarmuffs(Careful):
    defences = ("earmuffs",)


HABITS = {
    **BOTS,
    "the habit": Habit,
    "running": Runner,
    "calling every Kat": CallsEveryKat,
    "never calling": NeverCalls,
    "glasses alone": OnlyGlasses,
    "earmuffs alone": OnlyEarmuffs,
}


class PicksAtRandom(Careful):
    def choose(self, view):
        return self._dice.pick(view.offers)


class Stylist(Careful):
    """It goes wherever one style of keepsake is to be had."""

    def __init__(self, style, dice):
        super().__init__(dice)
        self._style = style

    def choose(self, view):
        liked = [route.district for route in view.campaign.routes if route.reward == self._style]
        return liked[0] if liked else super().choose(view)
