"""Run a program, and leave the terminal in good order however it ends."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from types import FrameType
from typing import TypeVar

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import printable
from kats_and_dogs.term.app import App
from kats_and_dogs.term.manager import Manager
from kats_and_dogs.term.screen import Screen

CRASHED, BAD_INPUT = 1, 2
AppT = TypeVar("AppT", bound=App)


def run_program(
    parser: argparse.ArgumentParser,
    arguments: Sequence[str] | None,
    make_app: Callable[[argparse.Namespace], AppT],
    run: Callable[[AppT, argparse.Namespace], None],
) -> int:
    """Turn each way that a program can end into a line of text and an exit status."""
    for stop in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, stop):
            signal.signal(getattr(signal, stop), _stop)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # a name that the encoding lacks is no error
            stream.reconfigure(errors="replace")
    app = None
    try:
        options = parser.parse_args(arguments)
        app = make_app(options)
        if "record" in options:
            app.keeper.shelf.copy_to(options.record)
        run(app, options)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has gone; keep Python from complaining as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except UserError as error:
        print(f"{parser.prog}: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Exception as error:
        from kats_and_dogs.term.crash import report_crash

        report_crash(parser.prog, error, app.keeper.latest if app else None)
        return CRASHED
    finally:
        if app:
            app.speaker.close()
    return 0


def _stop(number: int, frame: FrameType | None) -> None:
    """Raise, so that `finally` runs. After a handler that returns, curses would spin."""
    raise SystemExit(128 + number)


def full_screen(app: App, *screens: Screen) -> None:
    """Show the title screen, with `screens` over it."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError("this needs a terminal for its input and its output")
    from kats_and_dogs.term.curses_terminal import open_terminal

    app.speaker.switch_on()
    with open_terminal(app.settings.ascii) as terminal:
        farewell = Manager(terminal, [app.title_screen(), *screens]).run()
    print(farewell)
