"""The one way in which a bot file is run: afresh for each game, timed, and inside a worker."""

import builtins
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

from kats_and_dogs.arena.actions import plain
from kats_and_dogs.arena.bot_files import BotFile
from kats_and_dogs.arena.console import Console
from kats_and_dogs.arena.contest import Bot, Fault, Forfeited, Terms
from kats_and_dogs.arena.stopwatch import LOADING, LOADING_SECONDS, THINKING, Stopwatch, too_slow
from kats_and_dogs.arena.surroundings import Surroundings
from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import Refused, UserError


class Host:
    """What a worker keeps from game to game, and the players of the game in progress."""

    def __init__(self, terms: Terms, console: Console, log: Path) -> None:
        self.terms, self.console = terms, console
        self.stopwatch = Stopwatch(log, terms.time_limit, self._tell_of_long_move)
        self.players: dict[int, Player] = {}
        self._files: dict[str, BotFile] = {}
        self._first_folder, self._has_told = Path.cwd(), False
        self._pythons_import = builtins.__import__
        vars(builtins)["__import__"], vars(time)["sleep"] = self._import, self.stopwatch.sleep

    def seat(self, bot: str, seat: int, seed: int) -> "Player":
        if bot not in self._files:
            self._files[bot] = BotFile(bot, self._first_folder)
        player = self.players[seat] = Player(self, self._files[bot], seat, seed)
        player.load()
        return player

    def end_game(self) -> None:
        while self.players:
            self.players.popitem()[1].unload()

    def _import(self, *arguments: Any, **options: Any) -> ModuleType:
        with self.stopwatch.importing():
            module = self._pythons_import(*arguments, **options)
        if Surroundings.current:
            Surroundings.current.seed_new_dice()  # in case that brought in numpy's
        return module

    def _tell_of_long_move(self, seat: int) -> None:
        if not self._has_told:
            self._has_told = True
            frames = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
            place = self.players[seat].file.place((f.f_code.co_filename, n) for f, n in frames)
            print(f"{place}: the bot is still thinking. Ctrl-C stops it.", file=sys.__stderr__)


class Player:
    """A bot file in one seat, for one game. Whatever it does wrong is raised as `Forfeited`."""

    _bot: Bot

    def __init__(self, host: Host, file: BotFile, seat: int, seed: int) -> None:
        self.file, self.seconds_left = file, host.terms.time_limit
        self._host, self._seat, self._seed = host, seat, seed
        self._module = ModuleType("users_bot")
        self._module.__file__ = str(file.path)
        self._surroundings = Surroundings(file, self._module, host.console.new_streams())

    def load(self) -> None:
        limit, adapt = self._host.terms.time_limit, self._host.terms.adapt
        self._run(self._run_file, "as it was loaded", LOADING, max(limit, LOADING_SECONDS))
        try:
            bot = self.file.bot_in(self._module)
        except UserError as error:
            raise Forfeited(Fault(self._seat, str(error), is_in_play=False)) from None
        self._surroundings.reseed(self._seed + self._seat * (MAX_SEED + 1))
        if isinstance(bot, type):
            bot = self._think(bot, f"as it was made, in seed {self._seed}")
        self._bot = adapt(bot) if adapt else bot

    def choose(self, view: Any, kinds: Iterable[type], when: str) -> Any:
        """Its answer, made plain if it is one of these kinds of action. It may not be legal."""
        return self._think(lambda: plain(self._bot(view), kinds), when)

    def unload(self) -> None:
        """Emptying its module frees its memory, and closes any file that it left open."""
        self._surroundings.leave()
        vars(self._module).clear()

    def _run_file(self) -> None:
        exec(self.file.code, vars(self._module))

    def _think(self, code: Callable[[], Any], when: str) -> Any:
        answer, self.seconds_left = self._run(code, when, THINKING, self.seconds_left)
        if self.seconds_left < 0:
            words = too_slow(self._host.terms.time_limit, self._seed)
            raise Forfeited(Fault(self._seat, f"{self.file.as_typed}: {words}"))
        return answer

    def _run(
        self, code: Callable[[], Any], when: str, activity: int, seconds: float
    ) -> tuple[Any, float]:
        """Run some of the bot's code, and return its answer and the seconds left."""
        self._surroundings.enter()
        self._host.stopwatch.start(self._seat, activity, seconds)
        try:
            answer = code()
        except BaseException as error:
            fault = Fault(self._seat, self._describe(error, when), is_in_play=activity != LOADING)
            raise Forfeited(fault) from None
        finally:
            left = self._host.stopwatch.stop()
        return answer, left

    def _describe(self, error: BaseException, when: str) -> str:
        if isinstance(error, Refused):  # by the game's own wrapper
            return f"{self.file.as_typed}, {when}: {error}"
        # This can put any error into words, even one whose `__str__` is broken.
        report = traceback.TracebackException.from_exception(error, lookup_lines=False)
        place = self.file.place((call.filename, call.lineno or 0) for call in report.stack[::-1])
        return f"{place}: the bot raised {type(error).__name__} {when}: {report!s:.300}"
