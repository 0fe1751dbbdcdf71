"""The torch's flame, which flickers by itself."""

FLICKER_SECONDS = 0.3
IDLE_SECONDS = 60  # after which the flame holds still, and the program sleeps


class Flame:
    def __init__(self) -> None:
        self._idle = 0.0

    @property
    def phase(self) -> int:
        """0 just after a key, so that a move sends no more to the terminal than it must."""
        return int(self._idle / FLICKER_SECONDS + 1e-3)

    def wake_in(self) -> float | None:
        return (
            (self.phase + 1) * FLICKER_SECONDS - self._idle if self._idle < IDLE_SECONDS else None
        )

    def advance(self, seconds: float) -> None:
        self._idle = min(IDLE_SECONDS, self._idle + seconds)

    def restart(self) -> None:
        self._idle = 0.0
