"""Menus, pages and questions, described once as data.

Choosing an option gives a `Step`. `menu_screens` shows each kind of step on the full screen and
`plain_flow` in plain mode, so a new option needs only its entry in a menu.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession


class Choice(NamedTuple):
    """The values that an option can have."""

    values: Mapping[str, str]  # each with a word about it, or with none
    take: Callable[[str], None]


class Option(Struct, frozen=True):
    """One line of a menu."""

    label: str
    choose: Callable[[], "Step"] | None = None
    key: str = ""  # its shortcut
    note: str = ""
    key_hint: str = ""  # stands in for `note` where there are keys to press
    value: str = ""
    choice: Choice | None = None
    nudge: Callable[[int], None] | None = None  # steps by -1 or 1 a value that `choose` asks for
    overflow: "Menu | None" = None  # options that get a menu of their own where room is short
    number: int | None = None  # its place in a numbered list, whatever else is on offer


class Menu(Struct, frozen=True):
    """Options under a title."""

    title: str
    options: Callable[[], Sequence[Option]]  # asked for each time, so they are never stale
    text: str = ""
    columns: int = 44  # the width that its longest option needs


class Page(Struct, frozen=True):
    """Something to read."""

    title: str
    text: str
    is_markup: bool = True  # see `term.pager.markup`; never for text from a user's file


class Help(Struct, frozen=True):
    """How to play, with the keys or with the typed commands."""

    session: AnySession | None = None  # the game that it is asked about


class Notice(Struct, frozen=True):
    """Something the user must be told before going on."""

    title: str
    text: str


class Question(Struct, frozen=True):
    """It closes once it is answered. A `UserError` from `accept` is shown as a notice."""

    title: str
    text: str
    accept: Callable[[str], "Step"]


class KeyQuestion(Struct, frozen=True):
    """Which key should give this command?"""

    command: str


class Play(Struct, frozen=True):
    """Go to a game."""

    session: AnySession


class Watch(Struct, frozen=True):
    """Go to a replay."""

    recording: Recording


class StartTutorial(Struct, frozen=True):
    """Start the tutorial."""


class Back(Struct, frozen=True):
    """Close this menu."""


class ToTitle(Struct, frozen=True):
    """Close everything but the first menu."""

    complaint: str = ""  # why, if something went wrong


class Exit(Struct, frozen=True):
    """End the program."""


Opened = Menu | Page | Help | Notice | Question | KeyQuestion
Step = (
    Opened | Play | Watch | StartTutorial | Back | ToTitle | Exit | None
)  # None stays in the menu

LAST = 99  # the number for an option that comes and goes, so that it moves no other
HOW_TO_PLAY = Option("How to play", Help, "?")
QUIT = Option("Quit", Exit, "q", number=2)
