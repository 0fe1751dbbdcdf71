"""An installed game in a real pseudo-terminal, with pyte for its screen."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

PROGRAMS = Path(os.environ.get("KATS_AND_DOGS_PROGRAMS") or Path(sys.executable).parent)
PATIENCE = 10  # seconds; only a failing test waits this long
KEYS = {
    "up": "\x1bOA",
    "down": "\x1bOB",
    "right": "\x1bOC",
    "left": "\x1bOD",
    "enter": "\r",
    "esc": "\x1b",
    "space": " ",
    "tab": "\t",
    "backspace": "\x7f",
}
_REPEAT = re.compile(rb"([ -~])\x1b\[(\d+)b")


class Screen(pyte.Screen):
    """pyte, with the two scrolling codes that ncurses uses and it lacks."""

    def scroll_up(self, count=1):
        self._at_margin(1, self.index, count)

    def scroll_down(self, count=1):
        self._at_margin(0, self.reverse_index, count)

    def _at_margin(self, which, move, count):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[which]
        for _ in range(count or 1):
            move()
        self.cursor.y = row


class Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"scroll_up", "scroll_down"}


def environment(**changes):
    """With only the games on its PATH, a program can find no sound player."""
    kept = {name: os.environ[name] for name in ("HOME", "KATS_AND_DOGS_HOME")}
    usual = {"PATH": str(PROGRAMS), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    return kept | usual | {"NCURSES_NO_UTF8_ACS": "1"} | changes


def run(command, *arguments, typed="", **changes):
    """A command with pipes instead of a terminal."""
    return subprocess.run(
        [*command.split(), *map(str, arguments)],
        input=typed,
        env=environment(**changes),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


class Terminal:
    def __init__(self, command, size=(80, 24), **changes):
        self.screen = Screen(*size)
        self._stream = Stream(self.screen)
        self.output = b""
        self.master, self.slave = pty.openpty()
        self._set_size(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            command.split() if isinstance(command, str) else command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment(**changes),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def send(self, data):
        os.write(self.master, data.encode())
        return self

    def press(self, *keys):
        return self.send("".join(KEYS.get(key, key) for key in keys))

    def read(self, seconds, most=10**6):
        """Take in one burst of output, if any comes in time."""
        burst = b""
        while (
            len(burst) < most
            and select.select([self.master], [], [], 0.002 if burst else seconds)[0]
        ):
            burst += os.read(self.master, 65536)
        self.feed(burst)
        return burst

    def feed(self, output):
        self.output += output
        self._stream.feed(_REPEAT.sub(lambda found: found[1] * (int(found[2]) + 1), output))

    def until(self, condition, what="it"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            self.read(0.02)
        return self

    def expect(self, words):
        return self.until(lambda: words in self.text, f"\n{words}\nbut")

    def at_rest(self):
        """Python misses a signal that lands just as it begins to read a line, until the next."""
        end = time.monotonic() + 0.3
        return self.until(lambda: time.monotonic() > end)

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None, "the program end")
        self.read(0.02)
        return self.process.returncode

    def modes_are_restored(self):
        return termios.tcgetattr(self.master) == self.modes_before

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._set_size(width, height)
        self.process.send_signal(signal.SIGWINCH)
        return self

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def _set_size(self, width, height):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
