"""What one action came to, in a few words: its biggest news, and who did what to him."""

from collections import Counter

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.cues import Cue, Percept

BIG_TURN = 3  # messages, from which the harm is worth saying first


class Outcome:
    def __init__(self) -> None:
        self._big_news: Cue | None = None
        self._stun = ""
        self._thefts: Counter[str] = Counter()
        self.thief = Percept(cues.STARE_HIT)  # the latest
        self.lost_turn = False

    def note(self, percept: Percept) -> None:
        cue, who = percept.cue, percept.who or "A hidden Kat"
        if cue.headline and not self._big_news:
            self._big_news = cue
        if cue is cues.STARE_HIT:
            self._thefts[who] += 1
            self.thief = percept
        elif cue is cues.PURR_HIT:
            self._stun = f"{who} stunned you."
        elif cue is cues.BAGGED_SELF:
            self._stun = "You bagged yourself."
        self.lost_turn |= cue is cues.TURN_LOST

    @property
    def harm(self) -> str:
        """Empty if he came to none."""
        thefts = [f"{who} took {plural(cans, 'can')}." for who, cans in self._thefts.items()]
        return " ".join(filter(None, [self._stun, *thefts]))

    @property
    def is_bad(self) -> bool:
        return bool(self.harm or (self._big_news and self._big_news.tone == "bad"))

    @property
    def headline(self) -> str:
        """It stays above the map until his next action."""
        parts = [self._big_news.headline] if self._big_news else []
        if self.lost_turn:
            parts.append("TURN LOST.")
        if self._thefts:
            parts.append(f"{plural(self._thefts.total(), 'can')} stolen.")
        if self.lost_turn:
            parts.append("Your move." if len(parts) > 1 else "Now it is your move.")
        return " ".join(parts)
