"""Find a bot by its name, or in a user's file."""

import inspect
import os
import random
import sys
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError, require

Bot = Callable[[Any], Any]  # from a view to an action
BotMaker = Callable[[Dice], Bot]


def file_and_name(bot: str) -> tuple[str, str]:
    """`good.py` leaves the name to be found. A Windows path has a colon of its own."""
    file, _, name = (bot, "", "") if bot.lower().endswith(".py") else bot.rpartition(":")
    return file, name


def check_exists(bot: str, built_in: Mapping[str, BotMaker]) -> None:
    """Without running anything."""
    if bot not in built_in:
        file, names = file_and_name(bot)[0], ", ".join(built_in)
        require(bool(file), f"there is no bot {bot!r}; use one of {names}, or FILE.py:NAME")
        require(Path(file).is_file(), f"there is no file {file}")


def what_it_raised(bot: str, error: BaseException, when: str) -> str:
    """One line that points into the user's own file."""
    file = file_and_name(bot)[0]
    frames = traceback.extract_tb(error.__traceback__)
    place = "".join([f", line {frame.lineno}" for frame in frames if frame.filename == file][-1:])
    return f"{file}{place}: the bot raised {type(error).__name__} {when}: {error!s:.300}"


class BotFile:
    """Loading it runs it. Whatever that raises is a `UserError`."""

    def __init__(self, bot: str) -> None:
        file, name = file_and_name(bot)
        try:
            module = _run(Path(file), file)
        except BaseException as error:
            raise UserError(what_it_raised(bot, error, "as it was loaded")) from None
        self._found: Any = getattr(module, name, None) if name else _only_bot(module, file)
        require(callable(self._found), f"{file} has no function or class called {name!r}")

    def new_bot(self) -> Bot:
        """A class gets a new object for each game."""
        bot: Bot = self._found() if isinstance(self._found, type) else self._found
        return bot


_folders: set[str] = set()  # of the bots loaded so far


def _run(path: Path, file: str) -> ModuleType:
    """As if it were run from its own folder. Two pupils may each have a `helpers.py`."""
    for name, other in list(sys.modules.items()):
        source = getattr(other, "__dict__", {}).get("__file__") or ""
        if os.path.dirname(source) in _folders and name != "__main__":
            del sys.modules[name]
    _folders.add(folder := str(path.resolve().parent))
    sys.path[:] = [folder, *(entry for entry in sys.path if entry != folder)]
    module = sys.modules["users_bot"] = ModuleType("users_bot")
    module.__file__ = file
    random.seed(0)
    exec(compile(path.read_bytes(), file, "exec"), vars(module))
    return module


def _only_bot(module: ModuleType, file: str) -> Any:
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
    return own[bots[0]]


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
