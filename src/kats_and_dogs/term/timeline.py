"""Animation that never blocks: a queue of frames, each shown for a time."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

FrameT = TypeVar("FrameT")
FRAME_SECONDS = 0.03  # a little over 30 frames a second


class Timeline(Generic[FrameT]):
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._queue: deque[tuple[FrameT, float, str]] = deque()
        self._elapsed = 0.0

    def __len__(self) -> int:
        return len(self._queue)

    def add(self, frame: FrameT, seconds: float, sound: str = "") -> None:
        """The sound is played as the frame comes up, or at once if the frame takes no time."""
        if not seconds:
            if sound:
                self._play_sound(sound)
            return
        self._queue.append((frame, seconds, sound))
        if len(self._queue) == 1:
            self._start_frame()

    @property
    def current(self) -> FrameT | None:
        return self._queue[0][0] if self._queue else None

    @property
    def progress(self) -> float:
        """How far through the current frame we are, from 0 up to 1."""
        return self._elapsed / self._queue[0][1] if self._queue else 0.0

    def wake_in(self) -> float | None:
        return min(FRAME_SECONDS, self._queue[0][1] - self._elapsed) if self._queue else None

    def advance(self, seconds: float) -> None:
        """Move on by at most one frame, so that a slow terminal skips none."""
        self._elapsed += seconds
        if self._queue and self._elapsed >= self._queue[0][1] - 1e-6:
            self._queue.popleft()
            self._start_frame()

    def finish(self) -> list[FrameT]:
        """Skip to the end, playing only the last sound. Return the frames that never started."""
        skipped = list(self._queue)[1:]
        self._queue.clear()
        if sounds := [sound for _, _, sound in skipped if sound]:
            self._play_sound(sounds[-1])
        return [frame for frame, _, _ in skipped]

    def _start_frame(self) -> None:
        self._elapsed = 0.0
        if self._queue and (sound := self._queue[0][2]):
            self._play_sound(sound)
