"""Time a program in a pseudo-terminal, without the cost of emulating its screen. Linux only."""

import os
import select
import time
from itertools import pairwise
from pathlib import Path

from kats_and_dogs.term.escape_codes import END_FRAME
from tests.support.terminal import Terminal

QUIET = 0.012  # seconds without output that end a frame
STILL = 0.1  # seconds; a longer gap between frames is a pause, and not a slow animation


class Timed(Terminal):
    def __init__(self, command, ready, **environment):
        started = time.perf_counter()
        super().__init__([str(part) for part in command], **environment)
        seen = b""
        while ready.encode() not in seen:
            data, ended = self.frame(patience=60)
            assert data, f"{command} never showed {ready!r}: {seen[-300:]!r}"
            seen += data
        self.launch_ms = 1000 * (ended - started)

    def frame(self, patience):
        """The next burst of output, and when its last byte came."""
        data, ended = b"", None
        while select.select([self.master], [], [], QUIET if data else patience)[0]:
            data += os.read(self.master, 65536)
            ended = time.perf_counter()
        return data, ended

    def time_key(self, key):
        """Milliseconds and bytes; None if the key drew nothing."""
        sent = time.perf_counter()
        self.press(key)
        data, ended = self.frame(patience=2)
        return (1000 * (ended - sent), len(data)) if data else None

    def frame_gaps(self, key, seconds=1.5):
        """The times between the frames of the animation that a key starts."""
        self.press(key)
        ends, deadline = [], time.perf_counter() + seconds
        while time.perf_counter() < deadline:
            if select.select([self.master], [], [], STILL)[0]:
                data = os.read(self.master, 65536)
                ends += [time.perf_counter()] * (END_FRAME.encode() in data)
        return [after - before for before, after in pairwise(ends) if after - before < STILL]

    def drain(self, seconds):
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            self.frame(left)

    def idle_percent(self, seconds=5):
        before = self.cpu_seconds()
        self.drain(seconds)
        return 100 * (self.cpu_seconds() - before) / seconds

    def memory_mib(self):
        resident = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return resident * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
