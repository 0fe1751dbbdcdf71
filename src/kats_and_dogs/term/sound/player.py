"""A thread that hands effects to the system's own player, which needs nothing compiled."""

import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, Popen

from msgspec import Struct

from kats_and_dogs.core.files.folders import asset

PROGRAMS = ("afplay", "pw-play", "paplay", "aplay")
DELAY = 0.015  # seconds; the frame is drawn first, and only the last of a burst is played
MOST_AT_ONCE = 3
STUCK_SECONDS = 4.0  # a player that is still running by then is killed
POLL_SECONDS = 0.1


class Playing(Struct):
    process: Popen[bytes]
    program: str
    path: str
    polled_at: float
    age: float = 0.0


def _run(program: str, path: str) -> Popen[bytes]:
    """Start it in a new session, so that Ctrl-Z does not stop it while it holds the device."""
    return Popen(
        [program, path], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
    )


class Player:
    def __init__(self) -> None:
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._programs = list(PROGRAMS)  # those not yet known to be missing or to fail
        self._playing: list[Playing] = []
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def request(self, effect: str) -> None:
        self._requests.put(effect)

    def close(self) -> None:
        """Stop whatever is playing, so that no process is left behind."""
        self._requests.put(None)
        self._thread.join(timeout=0.5)

    def _serve(self) -> None:
        while True:
            self._reap()
            with suppress(Empty):
                effect = self._requests.get(timeout=POLL_SECONDS if self._playing else None)
                time.sleep(DELAY)
                while effect and not self._requests.empty():
                    effect = self._requests.get()
                if effect is None:
                    break
                self._start(str(asset(f"sounds/{effect}.wav")))
        for playing in self._playing:
            playing.process.kill()
            playing.process.wait()

    def _start(self, path: str) -> None:
        if sys.platform == "win32":
            import winsound

            with suppress(RuntimeError):
                flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
                winsound.PlaySound(path, flags)
        else:
            while self._programs and len(self._playing) < MOST_AT_ONCE:
                program = self._programs[0]
                try:
                    process = _run(program, path)
                except OSError:
                    self._programs.remove(program)
                else:
                    self._playing.append(Playing(process, program, path, time.monotonic()))
                    return

    def _reap(self) -> None:
        """Collect finished players. If one failed, as with no sound device, try the next."""
        for playing in list(self._playing):
            now = time.monotonic()
            # A longer gap was spent suspended, and is not the player's fault.
            playing.age += min(now - playing.polled_at, 2 * POLL_SECONDS)
            playing.polled_at = now
            if playing.age > STUCK_SECONDS:
                playing.process.kill()
            if (status := playing.process.poll()) is not None:
                self._playing.remove(playing)
                if status and playing.program in self._programs:
                    self._programs.remove(playing.program)
                    self._start(playing.path)
