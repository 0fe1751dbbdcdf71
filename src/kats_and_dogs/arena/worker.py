"""A process for bots to play in, which can be stopped whatever a bot is doing.

It is always a new Python, started in the same way on every system. A fork would inherit this
program's hash seed, and with it an order for sets of strings that differs on every run.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import traceback
import weakref
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from kats_and_dogs.arena.console import Console, Link
from kats_and_dogs.arena.contest import Fault, Fixture, Terms
from kats_and_dogs.arena.players import Host
from kats_and_dogs.arena.stopwatch import EMPTY_LOG, fault_in_log
from kats_and_dogs.core.errors import UserError, reason

Order = Callable[[Host], Iterable[object]]  # the worker calls it, and sends back what it yields


class Ended:
    """The last message from every worker."""


class Inbox(SimpleQueue[tuple["Worker", Any]]):
    """The messages of one or more workers, each with its sender."""

    def next_message(self) -> tuple["Worker", Any]:
        while True:
            with suppress(Empty):  # on Windows, Ctrl-C cannot break a wait that has no end
                worker, message = self.get(timeout=0.1)
                break
        if isinstance(message, Exception):
            raise message
        return worker, message


class Worker:
    """The program's handle on such a process."""

    def __init__(self, terms: Terms, inbox: Inbox) -> None:
        self._time_limit = terms.time_limit
        try:
            with tempfile.NamedTemporaryFile(prefix="bot-", delete=False) as log:
                log.write(EMPTY_LOG)
            self._log, self._process = Path(log.name), _start(log.name)
        except OSError as error:
            raise UserError(f"cannot start a process for the bots: {reason(error)}") from None
        self.stop = weakref.finalize(self, _stop, self._process, self._log)  # or else at exit
        threading.Thread(target=self._listen, args=[inbox], daemon=True).start()
        self.send(terms)

    def send(self, message: Order | Terms | str) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has ended, as the inbox will say
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def why_it_ended(self, fixture: Fixture) -> Fault:
        """Call this on `Ended`. If no bot was to blame, another worker would fare no better."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        fault = fault_in_log(self._log.read_bytes(), fixture, self._time_limit)
        self.stop()
        if not fault:
            status = self._process.returncode
            raise UserError(f"the process for the bots ended with status {status}")
        return fault

    def _listen(self, inbox: Inbox) -> None:
        assert self._process.stdout
        with self._process.stdout as messages, suppress(Exception):  # it may end in mid-message
            while True:
                inbox.put((self, pickle.load(messages)))
        inbox.put((self, Ended()))


def _start(log: str) -> subprocess.Popen[bytes]:
    # The current folder goes last, or a pupil's `select.py` would be taken for Python's own.
    import_path = sorted(map(os.path.abspath, sys.path), key=lambda folder: folder == os.getcwd())
    settings = {
        "PYTHONPATH": os.pathsep.join(import_path),
        "PYTHONHASHSEED": "0",
        "OMP_NUM_THREADS": "1",  # numpy's spare threads would spin, and be counted as thinking
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()", log],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
        # These keep Ctrl-C for the program: the first on Linux and macOS, the second on Windows.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _stop(process: subprocess.Popen[bytes], log: Path) -> None:
    assert process.stdin
    process.kill()
    process.wait()
    with suppress(OSError):
        process.stdin.close()
    with suppress(OSError):
        log.unlink()


def serve() -> None:
    """The worker's own main program."""
    link = Link()
    terms = link.receive()
    host = Host(terms, Console(link, terms), log=Path(sys.argv.pop()))
    while True:
        try:
            for message in link.receive()(host):
                link.send(message)
        except Exception as error:  # not a bot's, so it is for the program to report
            if not isinstance(error, UserError):
                error.add_note(traceback.format_exc())
            link.send(error)
