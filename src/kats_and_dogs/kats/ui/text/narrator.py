"""What the log says about each percept: what happened, and then perhaps a joke."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.core.log import Message
from kats_and_dogs.kats.campaign.events import DISTRICT_ENTERED
from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.engine.cues import Cue, Percept

JOKE_FILES = ("hunter", "kats")
JOKE_STREAM = 2**41  # far from the streams of the game and of the bots
CHATTER_EVERY = 3  # a cue that is all joke is told only once in so many times, or it would nag


class Joke(NamedTuple):
    tag: str  # the breed or district that it needs, or "again"; empty if it suits any occasion
    text: str


@cache
def pools() -> dict[str, tuple[Joke, ...]]:
    """The jokes in assets/lines, by the heading that each is under."""
    found = {}
    for name in JOKE_FILES:
        for section in asset(f"lines/{name}.txt").read_text(encoding="utf-8").split("\n# ")[1:]:
            pool, *lines = section.strip().splitlines()
            parts = (line[1:].split("] ", 1) if line[0] == "[" else ("", line) for line in lines)
            found[pool] = tuple(Joke(*part) for part in parts)
    return found


class Narrator:
    """The same game is always told in the same words, so a resumed log reads as it did."""

    def __init__(self, seed: int) -> None:
        self._seed, self._dice = seed, Dice(seed, JOKE_STREAM)
        self._told: Counter[Cue] = Counter()
        self._used: dict[str, frozenset[Joke]] = {}
        self._last_about: dict[str, str] = {}  # the Kat that each pool's latest joke was about
        self._district = ""

    def __call__(self, percept: Percept) -> Message | None:
        cue = percept.cue
        if cue is DISTRICT_ENTERED:
            district = district_of(percept.detail.partition(". ")[0])
            self._district = district.key if district else ""
        self._told[cue] += 1
        if not cue.phrases and (not cue.jokes or self._told[cue] % CHATTER_EVERY != 1):
            return None
        phrases = cue.phrases or [""]
        phrase = phrases[(self._seed + self._told[cue]) % len(phrases)]
        joke = self._joke(percept) if cue.jokes else ""
        names = {"who": percept.who or "A hidden Kat", "detail": percept.detail}
        text = f"{phrase} {joke}".strip().format(**names)
        return Message(text, cue.tone, "" if cue.is_minor else phrase.format(**names))

    def _joke(self, percept: Percept) -> str:
        """Prefer a joke whose tag fits the occasion. None is repeated until all have been told."""
        pool = percept.cue.jokes
        is_again = percept.who and self._last_about.get(pool) == percept.who
        tags = {"", percept.breed, self._district, "again" if is_again else ""}
        apt = [joke for joke in pools()[pool] if joke.tag in tags]
        if (used := self._used.get(pool, frozenset())).issuperset(apt):
            used = frozenset()
        fresh = [joke for joke in apt if joke not in used]
        joke = self._dice.pick([joke for joke in fresh if joke.tag] or fresh)
        self._used[pool], self._last_about[pool] = used | {joke}, percept.who
        return joke.text
