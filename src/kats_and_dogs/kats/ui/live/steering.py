"""Which step the keys ask for. A terminal never says that a key is down or has been let go.

It sends a held key once, pauses, and then repeats it. Of two held keys it repeats only the later.
"""

from kats_and_dogs.kats.engine.grid import STEPS, Direction
from kats_and_dogs.term.manager import KEY_REPEAT_GAP

TOGETHER = 0.03  # seconds, within which two arrows make a diagonal
LONGEST_PAUSE = 0.7  # before a held key begins to repeat
EARLY = 0.015  # by which a held key may step, since its repeats do not fall just on his beat

_DIRECTIONS = {offset: direction for direction, offset in STEPS.items()}


class Steering:
    def __init__(self) -> None:
        self._now = 0.0
        self._key: Direction | None = None  # the latest
        self._pressed_at = self._stepped_at = float("-inf")
        self._heading: Direction | None = None  # what that key means for as long as it is held
        self._wanted: tuple[Direction, float] | None = None  # and when to stop waiting for more

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def press(self, key: Direction, step_seconds: float) -> None:
        now, gap, before = self._now, self._now - self._pressed_at, self._key
        self._key, self._pressed_at = key, now
        if before and self._wanted and gap <= TOGETHER and (both := _diagonal(before, key)):
            self._heading, self._wanted = both, (both, now)
        elif key == before and gap < KEY_REPEAT_GAP:
            is_due = self._wanted or now - self._stepped_at >= step_seconds - EARLY
            self._wanted = (self._heading or key, now) if is_due else None
        elif key == before and self._heading != key and gap < LONGEST_PAUSE:
            self._wanted = key, now + KEY_REPEAT_GAP  # a tap, unless the diagonal is still held
        else:
            self._heading, self._wanted = key, (key, now + TOGETHER * (0 in STEPS[key]))

    def wake_in(self) -> float | None:
        return max(0.0, self._wanted[1] - self._now) if self._wanted else None

    def take(self) -> Direction | None:
        """The step that is due. If he cannot take it just now it is forgotten."""
        if not self._wanted or self._wanted[1] > self._now + 1e-6:
            return None
        self._heading, self._wanted = self._wanted[0], None
        return self._heading

    def note_step(self) -> None:
        self._stepped_at = self._now


def _diagonal(first: Direction, second: Direction) -> Direction | None:
    (x, y), (more_x, more_y) = STEPS[first], STEPS[second]
    is_a_corner = 0 in (x, y) and abs(x + more_x) == abs(y + more_y) == 1
    return _DIRECTIONS[x + more_x, y + more_y] if is_a_corner else None
