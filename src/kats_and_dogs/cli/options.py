"""The parts of the command line that both games share."""

import argparse
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from kats_and_dogs import __version__
from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.folders import typed_path
from kats_and_dogs.core.settings import Settings, load_settings
from kats_and_dogs.core.text import number_within
from kats_and_dogs.term.keymap import Bindings, check_bindings

T = TypeVar("T")
Adder = Callable[[argparse.ArgumentParser], None]
Commands = dict[str, tuple[str, Sequence[Adder]]]  # each one's summary, and what adds its options


class Parser(argparse.ArgumentParser):
    """Options may come before or after the command, and one that is not given is left unset."""

    def __init__(self, prog: str, description: str | None = None, **_: object) -> None:
        # Abbreviations would stop working whenever a new option made one ambiguous.
        super().__init__(
            prog, description=description, allow_abbrev=False, argument_default=argparse.SUPPRESS
        )

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        sys.stdout.flush()  # so that failing to write the help is an error
        super().exit(status, message)

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message.removeprefix('argument ')} (see `{self.prog} --help`)")


def parse(
    program: str,
    description: str,
    own_options: Sequence[Adder],
    commands: Commands,
    arguments: Sequence[str] | None,
) -> argparse.Namespace:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = Parser(program, description)
    parser.add_argument("--version", action="version", version=f"{program} {__version__}")
    for add in own_options:
        add(parser)
    chooser = parser.add_subparsers(dest="command", metavar="COMMAND")
    if arguments and arguments[0] in commands:  # so nothing will list the others
        commands = {arguments[0]: commands[arguments[0]]}
    for name, (summary, adders) in commands.items():
        command = chooser.add_parser(name, help=summary, description=summary)
        if name in arguments:  # the other commands are only listed, which is quicker
            for add in adders:
                add(command)
    return parser.parse_args(arguments)


def checked_by(read: Callable[[str], T]) -> Callable[[str], T]:
    """Make an argparse `type` from a function that raises `UserError` at bad input."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except UserError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def number_from(low: int, high: int) -> Callable[[str], int]:
    return checked_by(lambda text: number_within(text, low, high))


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=number_from(0, MAX_SEED), metavar="N", help="the same seed, the same game"
    )


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--record", type=typed_path, metavar="FILE", help="also record to this new file"
    )


_DISPLAY_FLAGS = {
    "--plain": "lines of text, for a screen reader",
    "--ascii": "draw with ASCII characters only",
    "--mute": "play no sounds",
    "--no-animation": "show only where things end up",
}


def add_display(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("display and sound")
    for flag, about in _DISPLAY_FLAGS.items():
        group.add_argument(flag, action="store_true", help=about)


def settings_from(options: argparse.Namespace, game: str, default_keys: Bindings) -> Settings:
    """The settings from the file, overridden by the command line's flags."""
    settings = load_settings()
    _drop_wrong_bindings(settings, game, default_keys)
    settings.ascii, settings.plain = "ascii" in options, "plain" in options
    if "mute" in options:
        settings.sound = False
    if "no_animation" in options:
        settings.animation = "off"
    return settings


def _drop_wrong_bindings(settings: Settings, game: str, default_keys: Bindings) -> None:
    """Note each wrong binding as a mistake. If two commands have one key, the first keeps it."""
    kept: dict[str, list[str]] = {}
    for command, keys in settings.keys[game].items():
        distinct = list(dict.fromkeys(keys))
        try:
            check_bindings({command: distinct}, default_keys)  # alone first, which is quicker
            check_bindings({**kept, command: distinct}, default_keys)
            kept[command] = distinct
        except UserError as error:
            settings.mistakes.append(f"{error!s:.300}")
    settings.keys[game] = kept
