"""Hold what Krazy Kats says about the next turn against what the real engine then does."""

import re
from collections import Counter, defaultdict
from itertools import takewhile

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.content.ambush import Sprang
from kats_and_dogs.kats.content.breeds.brawlers import Pocketed
from kats_and_dogs.kats.content.cover import PurrIntercepted
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeWorked
from kats_and_dogs.kats.content.tricks import HalfBagged
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Kapture, Move, Wait
from kats_and_dogs.kats.engine.grid import step
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.text.next_moves import attack
from kats_and_dogs.shell.snapshot import snapshot


class Audit:
    def __init__(self):
        self.positions = 0
        self.broken = Counter()  # things that were shown, and then did not happen so
        self.rolls = defaultdict(list)  # whether it happened, by the odds that were shown

    def play(self, setup, bot):
        game, choose = KatsGame(setup), BOTS[bot](Dice(setup.seed, 99))
        game.begin()
        while not game.is_over and game.turn < 150:
            view = game.view()
            if view.phase == "hunting" and view.actions_left == 1 and view.kats:
                self.positions += 1
                self._try_waiting(game, view)
                self._try_each_safe_step(game, view)
            happened = game.play(action := choose(view))
            if isinstance(action, Kapture):
                self._note_throw(view, action, happened)

    def _note_throw(self, view, action, happened):
        kat = view.kat_at(step(view.hunter, action.direction))
        outcome = next(event for event in happened if not isinstance(event, events.Spent))
        has_landed = isinstance(outcome, events.Bagged | HalfBagged)
        self.rolls[f"bag {kat.kapture_percent}%"].append(has_landed)

    def _try_waiting(self, game, view):
        seen, forecast = {kat.id: kat for kat in view.kats}, view.forecast()
        happened = _kats_turn(game, Wait())
        for blow in _blows(happened, seen):
            said = attack(view, seen[blow.kat], forecast)
            word = "stare|eyes" if isinstance(blow, events.Stared) else "purr"
            if odds := re.search(rf"({word})( twice:|:)? ([\d-]+%)", said):
                self.rolls[f"{odds[1]} {odds[3]}"].append(blow.outcome == "hit")
            elif not said and not _is_upset(happened):
                self.broken[f"{seen[blow.kat].breed}: attacked with no warning"] += 1
        if view.has_bluffs and not _is_upset(happened):
            hidden = {kat.at for kat in _strangers(game, view)}
            ends_at = {kat.id: kat.at for kat in view.kats}
            ends_at |= {move.kat: move.to for move in happened if isinstance(move, events.KatMoved)}
            for kat in view.kats:
                is_walking = kat.plan and not kat.plan.trick and hidden.isdisjoint(kat.plan.steps)
                if is_walking and ends_at[kat.id] != forecast.places[kat.id]:
                    self.broken[f"{kat.breed}: did not go where it showed"] += 1

    def _try_each_safe_step(self, game, view):
        seen = {kat.id: kat for kat in view.kats}
        for move in view.legal_actions():
            if isinstance(move, Move) and not view.danger_at(step(view.hunter, move.direction)):
                happened = _kats_turn(game, move)
                for blow in _blows(_foreseeable(happened, _strangers(game, view)), seen):
                    self.broken[f"{seen[blow.kat].breed}: attacked an unmarked square"] += 1


def _strangers(game, view):
    """The Kats that he can neither see nor hear, which no forecast may give away."""
    known = {kat.at for kat in (*view.kats, *view.movers)}
    return [kat for kat in game._state.kats.values() if kat.at not in known]


def _foreseeable(happened, strangers):
    """Once a Kat from the dark has stunned him or dazed his cover, the others may close in."""
    for count, event in enumerate(happened, 1):
        is_stun = isinstance(event, events.Purred) and event.outcome == "hit"
        if is_stun or (
            isinstance(event, PurrIntercepted) and event.kat in (k.id for k in strangers)
        ):
            return happened[:count]
    return happened


def _kats_turn(game, action):
    happened, ends = snapshot(game).play(action), events.TurnBegan | events.TurnLost
    return list(takewhile(lambda event: not isinstance(event, ends), happened))


def _blows(happened, seen):
    attacks = [event for event in happened if isinstance(event, events.Attacked)]
    return [blow for blow in attacks if blow.kat in seen and blow.outcome not in ("far", "wasted")]


def _is_upset(happened):
    """Whether something that no plan shows has had a hand in the turn, or has ended it."""
    is_stunned = any(isinstance(e, events.Purred) and e.outcome == "hit" for e in happened)
    surprises = Sprang | KeepsakeWorked | Pocketed | events.Ended
    return is_stunned or any(isinstance(event, surprises) for event in happened)
