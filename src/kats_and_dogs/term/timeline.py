"""Animation that never blocks: a queue of frames, each shown for a time."""

from collections import deque
from typing import Generic, TypeVar

FrameT = TypeVar("FrameT")
FRAME_SECONDS = 0.04


class Timeline(Generic[FrameT]):
    def __init__(self) -> None:
        self._queue: deque[tuple[FrameT, float]] = deque()
        self._elapsed = 0.0

    def __len__(self) -> int:
        return len(self._queue)

    def add(self, frame: FrameT, seconds: float) -> None:
        if seconds > 0:
            self._queue.append((frame, seconds))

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
        if not self._queue:
            self._elapsed = 0.0
        elif self._elapsed >= self._queue[0][1] - 1e-6:
            self._queue.popleft()
            self._elapsed = 0.0

    def finish(self) -> list[FrameT]:
        """Skip to the end, and return the frames that were never started."""
        skipped = [frame for frame, _ in self._queue][1:]
        self._queue.clear()
        self._elapsed = 0.0
        return skipped
