"""Run a program, and leave the terminal in good order however it ends."""

import signal
import sys
from collections.abc import Callable
from types import FrameType

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import printable
from kats_and_dogs.term.app import App
from kats_and_dogs.term.manager import Manager
from kats_and_dogs.term.screen import Screen

BAD_INPUT = 2


def run_program(name: str, body: Callable[[], None]) -> int:
    """Turn each way that `body` can end into a line of text and an exit status."""
    for stop in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, stop):
            signal.signal(getattr(signal, stop), _stop)
    try:
        body()
    except UserError as error:
        print(f"{name}: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


def _stop(number: int, frame: FrameType | None) -> None:
    """Raise, so that `finally` runs. After a handler that returns, curses would spin."""
    raise SystemExit(128 + number)


def full_screen(app: App, first: Screen | None = None) -> None:
    """Show the title screen, with `first` over it."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError("this needs a terminal for its input and its output")
    from kats_and_dogs.term.curses_terminal import open_terminal

    with open_terminal(app.settings.ascii) as terminal:
        farewell = Manager(terminal, [app.title_screen(), *([first] if first else [])]).run()
    print(farewell)
