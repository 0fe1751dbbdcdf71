"""Menus, pages and questions, described once as data.

Choosing an option gives a `Step`. `menu_screens` shows each kind of step on the full screen and
`plain_flow` in plain mode, so a new option needs only its entry in a menu.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from kats_and_dogs.saves.session import AnySession


class Choice(NamedTuple):
    """The values that an option can have."""

    values: Mapping[str, str]  # each value, with a note about it or an empty string
    take: Callable[[str], None]  # is called with the value chosen


class Option(Struct, frozen=True):
    """One line of a menu."""

    label: str
    choose: Callable[[], "Step"] | None = None
    key: str = ""  # its shortcut
    note: str = ""
    key_hint: str = ""  # shown on the full screen only, if there is no `note`
    value: str = ""
    choice: Choice | None = None
    nudge: Callable[[int], None] | None = None  # changes the value on Left (-1) or Right (1)
    overflow: "Menu | None" = None  # a submenu on screen; plain mode lists its options here
    is_suggested: bool = False  # on the first menu, the first of these is already chosen
    number: int | None = None  # a fixed place in plain mode's numbered list


class Menu(Struct, frozen=True):
    """Options under a title."""

    title: str
    options: Callable[[], Sequence[Option]]  # called each time, so that the list is up to date
    text: str = ""
    columns: int = 44  # the width that its longest option needs


class Page(Struct, frozen=True):
    """Something to read."""

    title: str
    text: str
    is_markup: bool = True  # see `term.pager.markup`; never for text from a user's file


class Help(Struct, frozen=True):
    """How to play, with the keys or with the typed commands."""

    session: AnySession | None = None  # the game in progress, whose rules it should give


class Notice(Struct, frozen=True):
    """Something the user must be told before going on."""

    title: str
    text: str


class Question(Struct, frozen=True):
    """Ask for a line of text. If `accept` raises a `UserError`, that is shown as a notice."""

    title: str
    text: str
    accept: Callable[[str], "Step"]


class KeyQuestion(Struct, frozen=True):
    """Ask which key to bind to a command."""

    command: str


class Play(Struct, frozen=True):
    """Go to a game."""

    session: AnySession


class Watch(Struct, frozen=True):
    """Go to a replay."""

    path: Path  # of the recording
    from_turn: int = 0


class Log(Struct, frozen=True):
    """Show all that has been said in a game."""

    session: AnySession


class StartTutorial(Struct, frozen=True):
    """Start the tutorial."""


class Back(Struct, frozen=True):
    """Close this menu."""


class ToTitle(Struct, frozen=True):
    """Close everything but the first menu."""

    complaint: str = ""  # an error to show there


class Exit(Struct, frozen=True):
    """End the program."""


# What choosing an option leads to. None stays in the menu.
Step = (
    Menu | Page | Help | Notice | Question | KeyQuestion
    | Play | Watch | Log | StartTutorial | Back | ToTitle | Exit | None
)  # fmt: skip

LAST = 99  # the `number` of an option that comes and goes, so that it renumbers no other
HOW_TO_PLAY = Option("How to play", Help, "?")
QUIT = Option("Quit", Exit, "q", number=2)
