"""A user's file: where it is, which bot it holds, and which code is its own."""

import inspect
import pkgutil
import sys
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from kats_and_dogs.arena.contest import BotMaker
from kats_and_dogs.core.errors import require

# Noted before any bot has added to the path.
_LIBRARY_FOLDERS = {Path(__file__).parents[1], *map(Path, sys.path)}


def file_and_name(bot: str) -> tuple[str, str]:
    """`good.py` leaves the name to be found. A Windows path has a colon of its own."""
    file, _, name = (bot, "", "") if bot.lower().endswith(".py") else bot.rpartition(":")
    return file, name


def check_exists(bot: str, built_in: Mapping[str, BotMaker]) -> None:
    """Check the name of a bot, without running anything."""
    if bot not in built_in:
        file, names = file_and_name(bot)[0], ", ".join(built_in)
        require(bool(file), f"there is no bot {bot!r}; use one of {names}, or FILE.py:NAME")
        require(Path(file).is_file(), f"there is no file {file}")


@cache
def is_library(source: str, bots_folder: Path) -> bool:
    """Whether a source file is part of Python, of this program or of an installed package."""
    path = Path(source)
    for folder in path.parents:  # the nearest first, since either kind may lie within the other
        if folder == bots_folder or folder in _LIBRARY_FOLDERS:
            return folder != bots_folder
    return not path.is_absolute()  # such as `<frozen os>`


class BotFile:
    def __init__(self, bot: str, current_folder: Path) -> None:
        self.as_typed, self._name = file_and_name(bot)
        self.path = (current_folder / self.as_typed).resolve()
        self.folder = self.path.parent

    @cached_property
    def code(self) -> CodeType:
        return compile(self.path.read_bytes(), self.path, "exec")

    @cached_property
    def modules_beside(self) -> set[str]:
        return {module.name for module in pkgutil.iter_modules([str(self.folder)])}

    def bot_in(self, module: ModuleType) -> Any:
        """The function or class that plays, once `code` has been run in `module`."""
        name = self._name = self._name or _name_of_only_bot(module, self.as_typed)
        found = vars(module).get(name)
        require(callable(found), f"{self.as_typed} has no function or class called {name!r}")
        return found

    def place(self, calls: Iterable[tuple[str, int]]) -> str:
        """`mine.py, line 4`: the first of these files and lines that is in the bot's own code."""
        for source, line in calls:
            path = Path(source)
            if path == self.path:
                return f"{self.as_typed}, line {line}"
            if path.is_relative_to(self.folder) and not is_library(source, self.folder):
                return f"{Path(self.as_typed).parent / path.relative_to(self.folder)}, line {line}"
        return self.as_typed


def _name_of_only_bot(module: ModuleType, file: str) -> str:
    """Of those that could take a view, the one that nothing else in the file uses."""
    own = {
        name: thing
        for name, thing in vars(module).items()
        if callable(thing) and getattr(thing, "__module__", "") == module.__name__
    }
    bots = [name for name, thing in own.items() if name[0] != "_" and _takes_a_view(thing)]
    used = {word for name, thing in own.items() for word in _names_in(thing) if word != name}
    bots = [name for name in bots if name not in used] or bots
    require(bool(bots), f"{file} has no bot: write a function that takes one argument, the view")
    require(len(bots) == 1, f"{file} has {' and '.join(bots)}; say which, as {file}:{bots[0]}")
    return bots[0]


def _takes_a_view(thing: Any) -> bool:
    if isinstance(thing, type):
        return any("__call__" in vars(kind) for kind in thing.__mro__)
    try:
        inspect.signature(thing).bind("view")
    except (TypeError, ValueError):
        return False
    return True


def _names_in(thing: Any) -> set[str]:
    if isinstance(thing, type):
        methods = [part for part in vars(thing).values() if inspect.isfunction(part)]
        return {base.__name__ for base in thing.__bases__}.union(*map(_names_in, methods))
    code = getattr(thing, "__code__", thing)
    if not isinstance(code, CodeType):
        return set()
    return set(code.co_names).union(*map(_names_in, code.co_consts))
