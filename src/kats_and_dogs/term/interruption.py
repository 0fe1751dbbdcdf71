"""Keys that were meant for the game, pressed just as another screen came up by itself."""

PAUSE_SECONDS = 0.7  # longer than the gap between taps


class Leftovers:
    """Space, which is tapped to wait, never chooses. The key last played needs a pause first."""

    def __init__(self, last_key: str = "") -> None:
        self._key, self._quiet = last_key, 0.0

    def swallows(self, key: str) -> bool:
        self._quiet = 0.0
        if key != self._key:
            self._key = ""
        return key in ("space", self._key)

    def wake_in(self) -> float | None:
        return max(0.0, PAUSE_SECONDS - self._quiet) if self._key else None

    def advance(self, seconds: float) -> None:
        self._quiet += seconds
        if self._quiet >= PAUSE_SECONDS - 1e-6:
            self._key = ""
