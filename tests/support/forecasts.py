"""Hold what Krazy Kats says about the next turn against what the real engine then does."""

import re
from collections import Counter, defaultdict

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.content.tricks import HalfBagged
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Kapture, Move, Wait
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.text import describe, plain_words
from kats_and_dogs.shell.snapshot import snapshot


class Audit:
    def __init__(self):
        self.positions = 0
        self.broken = Counter()  # promises that something could not happen, and it did
        self.rolls = defaultdict(list)  # whether it happened, by the odds that were shown

    def play(self, setup, bot):
        game, choose = KatsGame(setup), BOTS[bot](Dice(setup.seed, 99))
        game.begin()
        while not game.is_over and game.turn < 150:
            view = game.view()
            if view.phase == "hunting" and view.actions_left == 1 and view.kats:
                self._try_ending_the_turn(game, view)
            happened = game.play(action := choose(view))
            if isinstance(action, Kapture):
                self._note_throw(view, action, happened)

    def _note_throw(self, view, action, happened):
        near = [kat for kat in view.kats if kat.distance == 1]
        (kat,) = [kat for kat in near if view.direction_to(kat.at) == action.direction]
        outcome = next(event for event in happened if not isinstance(event, events.Spent))
        has_landed = isinstance(outcome, events.Bagged | HalfBagged)
        self.rolls[f"bag {kat.kapture_percent}%"].append(has_landed)

    def _try_ending_the_turn(self, game, view):
        self.positions += 1
        seen = {kat.id: kat for kat in view.kats}
        for attack in _next_attacks(game, Wait(), seen):
            kat, word = seen[attack.kat], "eyes" if isinstance(attack, events.Stared) else "purr"
            said = describe.odds(view, kat)
            if odds := re.search(rf"{word} [\d-]+%", said):
                self.rolls[odds[0]].append(attack.outcome == "hit")
            elif not kat.apparent_mood.caption and view.hunter not in view.threat_of(kat).by_trick:
                self.broken[f"{kat.breed}, {kat.mood}: {said!r}, and then {word}"] += 1
        for way in plain_words.risks(view).get(plain_words.OUT_OF_REACH, []):
            for attack in _next_attacks(game, Wait() if way == "here" else Move(way), seen):
                kat = seen[attack.kat]
                self.broken[f"{kat.breed}, {kat.mood}: attacked a square out of reach"] += 1


def _next_attacks(game, action, kats):
    """Those that these Kats make in range, in the turn that follows the action."""
    for event in snapshot(game).play(action):
        if isinstance(event, events.TurnBegan | events.TurnLost):
            return
        is_attack = isinstance(event, events.Attacked) and event.outcome not in ("far", "wasted")
        if is_attack and event.kat in kats:
            yield event
