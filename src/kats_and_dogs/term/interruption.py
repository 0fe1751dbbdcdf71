"""A screen that comes up by itself during play, while the player may still be pressing keys."""

from kats_and_dogs.term.screen import Screen

PAUSE_SECONDS = 0.7  # longer than the gap between two taps of a key


class Interruption(Screen):
    drop_typed_keys = True

    def __init__(self, last_key: str) -> None:
        """`last_key` is the key with which the player made the last move."""
        self._stray_key, self._seconds_since_key = last_key, 0.0

    def is_stray(self, key: str) -> bool:
        """Call this with every key. It is True for one that was probably meant for the game.

        Space always is, since players tap it to wait. So is the last move's key, until the player
        pauses or presses another.
        """
        self._seconds_since_key = 0.0
        if key != self._stray_key:
            self._stray_key = ""
        return key in ("space", self._stray_key)

    def wake_in(self) -> float | None:
        return max(0.0, PAUSE_SECONDS - self._seconds_since_key) if self._stray_key else None

    def on_time(self, seconds: float) -> None:
        self._seconds_since_key += seconds
        if self._seconds_since_key >= PAUSE_SECONDS - 1e-6:
            self._stray_key = ""
