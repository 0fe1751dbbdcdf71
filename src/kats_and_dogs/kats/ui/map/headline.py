"""What one action came to, in a few words that stay above the map until the next."""

from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.cues import Cue


class Headline:
    def __init__(self) -> None:
        self._big_news: Cue | None = None
        self._cans_lost = 0
        self._bagged_himself = False
        self.lost_turn = False

    def note(self, cue: Cue) -> None:
        if cue.headline and not self._big_news:
            self._big_news = cue
        self._cans_lost += cue is cues.STARE_HIT
        self._bagged_himself |= cue is cues.BAGGED_SELF
        self.lost_turn |= cue is cues.TURN_LOST

    @property
    def is_bad(self) -> bool:
        is_bad_news = self._big_news and self._big_news.tone == "bad"
        return bool(is_bad_news or self._cans_lost or self.lost_turn)

    def __str__(self) -> str:
        parts = [self._big_news.headline] if self._big_news else []
        if self.lost_turn:
            parts.append("IN YOUR OWN BAG: TURN LOST." if self._bagged_himself else "TURN LOST.")
        if self._cans_lost:
            parts.append(f"{plural(self._cans_lost, 'can')} stolen.")
        if self.lost_turn:
            parts.append("Your move." if len(parts) > 1 else "Now it is your move.")
        return " ".join(parts)
