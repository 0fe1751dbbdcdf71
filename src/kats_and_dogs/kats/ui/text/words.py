"""What the log says about each percept."""

from collections import Counter

from kats_and_dogs.core.log import Message
from kats_and_dogs.kats.engine.percepts import Cue, Percept


class Narrator:
    """The same game is always told in the same words, so a resumed log reads as it did."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._told: Counter[Cue] = Counter()

    def __call__(self, percept: Percept) -> Message | None:
        cue = percept.cue
        if not cue.phrases:
            return None
        self._told[cue] += 1
        phrase = cue.phrases[(self._seed + self._told[cue]) % len(cue.phrases)]
        text = phrase.format(who=percept.who or "A hidden Kat", detail=percept.detail)
        return Message(text, cue.tone) if text else None
