"""Run a program, and leave the terminal in good order however it ends."""

import argparse
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import TypeVar

from kats_and_dogs.cli.crash import report_crash
from kats_and_dogs.cli.streams import OutputLost, PipeClosed, guarded_streams
from kats_and_dogs.core.errors import INTERRUPTED, UserError
from kats_and_dogs.core.text import printable
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.commentary import Commentary
from kats_and_dogs.term.abilities import has_unicode, is_a_terminal
from kats_and_dogs.term.manager import Manager
from kats_and_dogs.term.menu import notice
from kats_and_dogs.term.screen import Screen

FAILED, BAD_INPUT = 1, 2
AppT = TypeVar("AppT", bound=App)


def run_program(
    name: str,
    parse: Callable[[], argparse.Namespace],
    make_app: Callable[[argparse.Namespace], AppT],
    run: Callable[[AppT, argparse.Namespace], None],
) -> int:
    """Turn each way that a program can end into a line of text and an exit status."""
    for stop in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, ValueError):  # Windows has no SIGHUP, and a thread no signals
            signal.signal(getattr(signal, stop), _stop)
    app = None
    with guarded_streams():
        try:
            options = parse()
            app = make_app(options)
            if "record" in options:
                app.saves.folder.copy_to(options.record)
            try:
                run(app, options)
            finally:
                for loss in app.saves.close():
                    print(f"{name}: {printable(loss)}", file=sys.stderr)
            sys.stdout.flush()
        except PipeClosed:
            return 0
        except OutputLost as error:
            print(f"{name}: cannot write to standard output: {error}", file=sys.stderr)
            return FAILED
        except UserError as error:
            lines = [f"{name}: {error}", *getattr(error, "__notes__", ())]
            print(*map(printable, lines), sep="\n", file=sys.stderr)
            return BAD_INPUT
        except KeyboardInterrupt:
            return INTERRUPTED
        except Exception as error:
            report_crash(name, error, app.saves.latest if app else None)
            return FAILED
        finally:
            if app:
                app.speaker.close()
    return 0


def _stop(number: int, frame: FrameType | None) -> None:
    """Exit by raising, so that the game is saved and the terminal is restored on the way out."""
    if sys.platform != "win32":  # a hang-up comes twice, and must not cut the last save short
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    raise SystemExit(128 + number)


def present(app: App, opening: Opening) -> None:
    """Run the game on the full screen if that is possible and wanted, or else in plain mode."""
    opening = opening._replace(warnings=(*filter(None, [app.settings.warning]), *opening.warnings))
    if is_a_terminal():
        app.speaker.switch_on()
        if not app.settings.plain and _full_screen(app, opening):
            return
    app.run_plain(opening)


def _full_screen(app: App, opening: Opening) -> bool:
    """Run the game. Return False at once if curses is missing or the terminal is too simple."""
    try:
        from kats_and_dogs.term import curses_terminal
    except ImportError:
        return False
    if not curses_terminal.find_description():
        return False
    screens: list[Screen | None] = [app.title_screen()]
    if opening.session:
        screens.append(app.play_screen(opening.session))
    if opening.recording:
        screens.append(_replay_screen(app, opening.recording, opening.commentary))
    if opening.tutorial:
        screens.append(app.tutorial())
    screens += [notice("Before you play", warning) for warning in opening.warnings]
    if not has_unicode():
        app.settings.ascii = True
    with curses_terminal.open_terminal(app.settings) as terminal:
        farewell = Manager(terminal, list(filter(None, screens))).run()
    if (last := app.saves.latest) and last.game.is_over:
        # The end screen may have had to wrap it, and only one unbroken line can be pasted.
        print(f"For the same game: {printable(last.game.setup.command)}")
    print(farewell)
    return True


def _replay_screen(app: App, recording: Recording, commentary: Commentary | None) -> Screen:
    from kats_and_dogs.shell.bot_replay import BotReplay
    from kats_and_dogs.shell.replay import Replay

    replay = app.replay_screen(recording)
    assert isinstance(replay, Replay)
    return BotReplay(replay, commentary) if commentary else replay
