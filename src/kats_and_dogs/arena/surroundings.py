"""Give each bot, in each game, what it would have if it were a program of its own.

A new process for each game would be far too slow for a league. So the two bots of a game share
one, and the state of Python that is theirs is swapped whenever the other is to move: the modules
they wrote, the import path, the current folder, the dice and the standard streams. Libraries stay
loaded, and are shared.
"""

import os
import random
import sys
from types import ModuleType
from typing import Any, ClassVar, NamedTuple

from kats_and_dogs.arena.bot_files import BotFile, is_library

Streams = tuple[Any, Any, Any]  # input, output and error


class _Settings(NamedTuple):
    folder: str
    import_path: list[str]
    recursion_limit: int
    streams: Streams

    @classmethod
    def now(cls) -> "_Settings":
        streams = sys.stdin, sys.stdout, sys.stderr
        return cls(os.getcwd(), sys.path, sys.getrecursionlimit(), streams)

    def restore(self) -> None:
        os.chdir(self.folder)
        sys.setrecursionlimit(self.recursion_limit)
        sys.path, (sys.stdin, sys.stdout, sys.stderr) = self.import_path, self.streams


_WORKERS_SETTINGS = _Settings.now()
_WORKERS_MODULES = frozenset(sys.modules)  # no file beside a bot can take the place of these
_known_libraries = set(sys.modules)


class Surroundings:
    current: ClassVar["Surroundings | None"] = None

    def __init__(self, file: BotFile, module: ModuleType, streams: Streams) -> None:
        self._folder, self._names_beside = file.folder, file.modules_beside - _WORKERS_MODULES
        self._first_streams = streams  # kept, or a bot that wraps one anew would find it closed
        _, import_path, recursion_limit, _ = _WORKERS_SETTINGS
        folder = str(file.folder)
        self._settings = _Settings(folder, [folder, *import_path], recursion_limit, streams)
        self._own_modules, self._module_count = {module.__name__: module}, 0
        self._hidden_libraries: dict[str, ModuleType] = {}
        self._seed = 0
        self._dice: dict[ModuleType, Any] = {}  # the state of each module of dice

    def enter(self) -> None:
        if Surroundings.current is self:
            return
        if Surroundings.current:
            Surroundings.current.leave()
        Surroundings.current = self
        self._settings.restore()
        # A bot's own `statistics.py` must be found even if another bot has imported Python's.
        clashes = self._names_beside & sys.modules.keys()
        self._hidden_libraries = {name: sys.modules.pop(name) for name in clashes}
        sys.modules.update(self._own_modules)
        self._module_count = len(sys.modules)
        for module, state in self._dice.items():
            (random.setstate if module is random else module.set_state)(state)
        self.seed_new_dice()

    def leave(self) -> None:
        if Surroundings.current is not self:
            return
        Surroundings.current, self._settings = None, _Settings.now()
        for module in self._dice:
            self._dice[module] = random.getstate() if module is random else module.get_state()
        own = set(self._own_modules)
        if len(sys.modules) != self._module_count:  # looking through them all is slow
            new = sys.modules.keys() - (_known_libraries - self._names_beside)
            own = set(filter(self._is_own, new))
            _known_libraries.update(new - own)
        self._own_modules = {name: sys.modules.pop(name) for name in own if name in sys.modules}
        sys.modules.update(self._hidden_libraries)
        for entry in set(sys.path).difference(_WORKERS_SETTINGS.import_path):
            if not os.path.isabs(entry):  # or Python would remember whose `lib` was meant
                sys.path_importer_cache.pop(entry, None)
        _WORKERS_SETTINGS.restore()

    def reseed(self, seed: int) -> None:
        self._seed, self._dice = seed, {}
        self.seed_new_dice()

    def seed_new_dice(self) -> None:
        """Seed `random`, and numpy's if it is loaded, unless that has been done."""
        if random not in self._dice:
            random.seed(self._seed)
            self._dice[random] = None
        numpy_dice = sys.modules.get("numpy.random")
        if numpy_dice and numpy_dice not in self._dice and hasattr(numpy_dice, "set_state"):
            self._dice[numpy_dice] = None  # first, since seeding imports, and so comes back here
            numpy_dice.seed(divmod(self._seed, 2**32))  # it takes 32 bits at a time

    def _is_own(self, name: str) -> bool:
        package = sys.modules.get(name.partition(".")[0]) or sys.modules[name]
        facts = getattr(package, "__dict__", {})
        source = facts.get("__file__") or next(iter(facts.get("__path__", ())), "")
        return not is_library(source, self._folder)
