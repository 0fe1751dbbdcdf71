"""A place in a recording, which both front ends move forwards and backwards.

Events cannot be undone, so going back means replaying from an earlier snapshot of the game. The
keyframes are snapshots spread evenly over the recording. A jump also takes snapshots on its way,
closer together near its target, so that the single steps back that often follow are quick.
"""

from bisect import bisect_left
from typing import Any, NamedTuple

from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.session import AnySession, Witness
from kats_and_dogs.shell.snapshot import snapshot

MOST_KEYFRAMES = 32  # however long the recording, since each holds the whole log so far
NEAR = 4  # replaying this many steps takes about as long as a snapshot


class Snapshot(NamedTuple):
    shown: int
    session: AnySession  # it is copied before use, and never played on


class Playhead:
    def __init__(self, saves: SavedGames, recording: Recording) -> None:
        """It goes through the whole recording once, so any damage is a `UserError` here."""
        self._recording = recording
        self.session = saves.rewound(recording, 0)  # `seek` may replace it with a copy
        self.shown = 0  # how many steps have been replayed, counting the opening
        self.length = len(recording.steps)
        self._turns: list[int] = []  # the turn number after each step
        self._spacing = NEAR + self.length // MOST_KEYFRAMES
        self._keyframes: list[Snapshot] = []
        self._recent: list[Snapshot] = []
        for index in range(self.length):
            self.step()
            self._turns.append(self.session.game.turn)
            if index % self._spacing == 0:
                self._keyframes.append(self._take_snapshot())
        self.last_turn, self.is_finished = self._turns[-1], self.session.game.is_over
        self.seek(1)

    @property
    def at_end(self) -> bool:
        return self.shown == self.length

    @property
    def next_action(self) -> Any:
        return None if self.at_end else self._recording.steps[self.shown].action

    def start_of(self, turn: int) -> int:
        """The target to give `seek`, to reach the start of a turn."""
        return bisect_left(self._turns, turn) + 1

    def step(self, witness: Witness[Any] | None = None) -> None:
        self.session.retrace(self._recording.steps[self.shown], self._recording.path, witness)
        self.shown += 1

    def seek(self, target: int) -> None:
        """Go to just after so many steps, or as near as the recording allows."""
        target = max(1, min(target, self.length))
        keyframe = self._keyframes[(target - 1) // self._spacing]
        self._recent = [taken for taken in self._recent if keyframe.shown < taken.shown <= target]
        nearest = self._recent[-1] if self._recent else keyframe
        if not nearest.shown <= self.shown <= target:
            self.shown, self.session = nearest.shown, snapshot(nearest.session)
        while target - self.shown > NEAR:
            self._run_to((self.shown + target) // 2)
            self._recent.append(self._take_snapshot())
        self._run_to(target)

    def _run_to(self, target: int) -> None:
        while self.shown < target:
            self.step()

    def _take_snapshot(self) -> Snapshot:
        return Snapshot(self.shown, snapshot(self.session))
