"""A place in a recording, which both front ends move forwards and backwards.

Events cannot be undone, so going back means going forward from a snapshot. Some are spread over
the whole recording. Each jump leaves a trail of others, ever closer together, for the steps back
that are likely to follow.
"""

from bisect import bisect_left
from typing import Any, NamedTuple

from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.session import AnySession, Witness
from kats_and_dogs.shell.snapshot import snapshot

MOST_LANDMARKS = 32  # however long the recording, since each holds the whole log so far
NEAR = 4  # steps that are about as quick to repeat as a snapshot is to take


class Mark(NamedTuple):
    shown: int
    session: AnySession  # only ever copied


class Playhead:
    def __init__(self, saves: SavedGames, recording: Recording) -> None:
        """It goes through the whole recording once, so any damage is a `UserError` here."""
        self._recording = recording
        self.session = saves.rewound(recording, 0)  # a jump may put another in its place
        self.shown = 0  # how many steps, the opening included
        self.length = len(recording.steps)
        self._turns: list[int] = []  # after each step
        self._spacing = NEAR + self.length // MOST_LANDMARKS
        self._landmarks: list[Mark] = []
        self._trail: list[Mark] = []
        for index in range(self.length):
            self.step()
            self._turns.append(self.session.game.turn)
            if index % self._spacing == 0:
                self._landmarks.append(self._mark())
        self.last_turn, self.is_finished = self._turns[-1], self.session.game.is_over
        self.seek(1)

    @property
    def at_end(self) -> bool:
        return self.shown == self.length

    def start_of(self, turn: int) -> int:
        """Where to seek for a turn."""
        return bisect_left(self._turns, turn) + 1

    def step(self, witness: Witness[Any] | None = None) -> None:
        self.session.retrace(self._recording.steps[self.shown], self._recording.path, witness)
        self.shown += 1

    def seek(self, target: int) -> None:
        """Go to just after so many steps, or as near as the recording allows."""
        target = max(1, min(target, self.length))
        landmark = self._landmarks[(target - 1) // self._spacing]
        self._trail = [mark for mark in self._trail if landmark.shown < mark.shown <= target]
        nearest = self._trail[-1] if self._trail else landmark
        if not nearest.shown <= self.shown <= target:
            self.shown, self.session = nearest.shown, snapshot(nearest.session)
        while target - self.shown > NEAR:
            self._run_to((self.shown + target) // 2)
            self._trail.append(self._mark())
        self._run_to(target)

    def _run_to(self, target: int) -> None:
        while self.shown < target:
            self.step()

    def _mark(self) -> Mark:
        return Mark(self.shown, snapshot(self.session))
