"""The clock of a live night. It turns seconds into ticks, and stops whenever he is not playing."""

from math import ceil

from kats_and_dogs.kats.content.beat import TICKS_A_TURN

TURN_SECONDS = {"slow": 1.5, "normal": 1.0, "fast": 0.75}
COUNT_FROM, SECONDS_A_COUNT = 3, 0.5
MOST_TICKS_AT_ONCE = 2  # time beyond this is let go, so a slow terminal gives the Kats no burst


class Clock:
    def __init__(self, pace: str) -> None:
        self.pace = pace
        self.is_waiting = True  # for a key
        self._count_in = 0.0  # seconds that are left of it
        self._since_tick = 0.0

    @property
    def turn_seconds(self) -> float:
        return TURN_SECONDS[self.pace]

    @property
    def tick_seconds(self) -> float:
        return self.turn_seconds / TICKS_A_TURN

    @property
    def count(self) -> int:
        """The number to show while he is being counted back in, or else 0."""
        return ceil(self._count_in / SECONDS_A_COUNT - 1e-6)

    @property
    def is_running(self) -> bool:
        return not (self.is_waiting or self.count)

    def start(self, with_count: bool) -> None:
        self.is_waiting, self._since_tick = False, 0.0
        self._count_in = COUNT_FROM * SECONDS_A_COUNT if with_count else 0.0

    def interrupt(self) -> None:
        """He will be counted back in, once time reaches this screen again."""
        if not self.is_waiting:
            self.start(with_count=True)

    def wake_in(self) -> float | None:
        if self.is_waiting:
            return None
        if self.count:
            return self._count_in - (self.count - 1) * SECONDS_A_COUNT
        return self.tick_seconds - self._since_tick

    def advance(self, seconds: float) -> int:
        """Return how many ticks have passed."""
        if not self.is_running:
            self._count_in = max(0.0, self._count_in - seconds)
            return 0
        self._since_tick += seconds
        ticks = int(self._since_tick / self.tick_seconds + 1e-6)
        self._since_tick = max(0.0, self._since_tick - ticks * self.tick_seconds)
        return min(ticks, MOST_TICKS_AT_ONCE)
