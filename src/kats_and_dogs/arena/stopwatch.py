"""Time a bot's thinking, and end the worker if the bot is stuck.

Thinking is measured in processor time, so a busy machine costs a bot nothing. A stuck bot cannot
be trusted to stop when it is told, so its whole process ends. That leaves a log, from which the
program learns whose move it was, and on which line.
"""

import faulthandler
import math
import mmap
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import process_time, sleep

from kats_and_dogs.arena.bot_files import BotFile
from kats_and_dogs.arena.contest import Fault, Fixture

LOADING_SECONDS = 10  # for running the file, and for each import
WAITING_SECONDS = 2  # for which any bot may wait, as for a slow disk, without the processor
LONG_MOVE_SECONDS = 2  # after which, where there is no limit, the user is told where it has got to
TICK_SECONDS = 0.05

# A log is two bytes, the seat and what it is doing, and then the calls that it was stuck in.
NOTHING, LOADING, THINKING, WAITING = range(4)
EMPTY_LOG = bytes([0, NOTHING])


class Stopwatch:
    def __init__(self, log: Path, time_limit: float, on_long_move: Callable[[int], None]) -> None:
        self._log = log.open("r+b", buffering=0)
        # Written through memory, which is quick enough for every move and outlasts a crash.
        self._status = mmap.mmap(self._log.fileno(), len(EMPTY_LOG))
        self._log.seek(len(EMPTY_LOG))  # only now, since on Windows mapping a file rewinds it
        self._time_limit, self._on_long_move = time_limit, on_long_move
        self._began, self._deadline = 0.0, math.inf
        self._ticks, self._used_before_ticks = 0, 0.0
        self._is_paused, self._lock = False, threading.Lock()
        if sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, self._log, chain=True)
        threading.Thread(target=self._watch, daemon=True).start()

    def start(self, seat: int, activity: int, seconds: float) -> None:
        self._began = self._used_before_ticks = process_time()
        self._ticks, self._status[:] = 0, bytes([seat, activity])
        self._set_deadline(self._began + seconds)

    def stop(self) -> float:
        """The seconds that are left, which are below zero if it took too long."""
        with self._lock:  # so that the worker is never ended during the next bot's move
            left, self._status[:] = self._deadline - process_time(), EMPTY_LOG
            self._set_deadline(math.inf)
        return left

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Importing is not thinking: only the first game in each worker would pay for it."""
        if self._is_paused or not self._is_timing_this_thread() or self._status[1] == LOADING:
            yield
            return
        deadline, began, modules = self._deadline, process_time(), len(sys.modules)
        self._is_paused = True
        self._set_deadline(deadline + LOADING_SECONDS)
        try:
            yield
        finally:
            self._is_paused = False
            refund = process_time() - began if len(sys.modules) > modules else 0
            self._set_deadline(deadline + refund)

    def sleep(self, seconds: float) -> None:
        """`time.sleep` for a bot. It needs no processor, but keeps everybody waiting."""
        if self._is_timing_this_thread():
            self._set_deadline(self._deadline - seconds)
        sleep(seconds)

    def _is_timing_this_thread(self) -> bool:
        return self._status[1] != NOTHING and threading.current_thread() is threading.main_thread()

    def _set_deadline(self, deadline: float) -> None:
        """One long call, such as `10 ** 10 ** 10`, keeps `_watch` from running. So set an alarm."""
        self._deadline = deadline
        if sys.platform != "win32":
            seconds = 0 if deadline == math.inf else max(0, deadline - process_time()) + 0.5
            signal.setitimer(signal.ITIMER_PROF, seconds)

    def _watch(self) -> None:
        for tick in count():
            if sys.platform == "win32" and self._time_limit < math.inf and tick % 20 == 0:
                # Windows has no such alarm. This one goes off if the ticks stop for long.
                patience = LOADING_SECONDS + 2 * self._time_limit
                faulthandler.dump_traceback_later(patience, file=self._log, exit=True)
            sleep(TICK_SECONDS)
            with self._lock:
                if self._status[1] != NOTHING:
                    self._tick()

    def _tick(self) -> None:
        if self._time_limit == math.inf:
            if process_time() > self._began + LONG_MOVE_SECONDS:
                self._on_long_move(self._status[0])
        elif process_time() > self._deadline:
            self._end_worker()
        elif self._is_waiting():
            self._status[1] = WAITING if self._status[1] == THINKING else LOADING
            self._end_worker()

    def _is_waiting(self) -> bool:
        """True once it has used next to no processor time for as long as it may think."""
        self._ticks += 1
        seconds = self._ticks * TICK_SECONDS
        is_loading = self._is_paused or self._status[1] == LOADING
        if seconds < max(self._time_limit, LOADING_SECONDS if is_loading else WAITING_SECONDS):
            return False
        used = process_time() - self._used_before_ticks
        self._ticks, self._used_before_ticks = 0, process_time()
        return used < seconds / 100

    def _end_worker(self) -> None:
        faulthandler.dump_traceback(self._log)
        os._exit(1)


def too_slow(time_limit: float, seed: int) -> str:
    return f"the bot thought for over {time_limit:g} s in seed {seed}"


def fault_in_log(log: bytes, fixture: Fixture, time_limit: float) -> Fault | None:
    """Why a worker ended; or None if no bot was running at the time."""
    seat, activity, stuck_in = log[0], log[1], log[2:].decode(errors="replace")
    if activity == NOTHING:
        return None
    if activity == LOADING:
        words = f"the bot {'never finished' if stuck_in else 'ended its own process while'} loading"
    elif activity == WAITING:
        words = f"the bot waited for something that did not come, in seed {fixture.seed}"
    elif stuck_in:
        words = too_slow(time_limit, fixture.seed)
    else:
        words = f"the bot ended its own process in seed {fixture.seed}"
    file = BotFile(fixture.bots[seat], Path.cwd())
    for name in map(str, (file.path, file.folder)):  # the log spells `ë` as `\xeb`
        stuck_in = stuck_in.replace(name.encode("ascii", "backslashreplace").decode(), name)
    calls = re.findall(r'File "(.*)", line (\d+)', stuck_in)
    place = file.place((source, int(line)) for source, line in calls)
    return Fault(seat, f"{place}: {words}", is_in_play=activity != LOADING, ended_worker=True)
