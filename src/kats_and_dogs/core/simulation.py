"""Let a bot play many games with no screen."""

import random
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stdout
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.core.game import AnyGame

Bot = Callable[[Any], Any]  # from a view to an action
BotMaker = Callable[[Dice], Bot]
BOT_STREAM = 2**40  # far from the streams that the game's own actions use
MOST_ACTIONS = 20_000  # after which a game counts as stalled, and lost
GAMES_PER_BATCH = 20


class Outcome(NamedTuple):
    won: bool
    actions: int
    turns: int
    cause_of_loss: str  # empty for a win


class Trial(NamedTuple):
    """What to play. It is sent to other processes, so it names the bot instead of holding it."""

    new_game: Callable[[int], AnyGame]
    bot: str
    built_in: Mapping[str, BotMaker]
    adapt: Callable[[Bot], Bot] | None = None  # is put round a bot from a file

    def play(self, seeds: range) -> list[Outcome]:
        with redirect_stdout(sys.stderr):  # a bot's own printing must not spoil the report
            return [self._play_one(seed) for seed in seeds]

    def _play_one(self, seed: int) -> Outcome:
        game, actions, action = self.new_game(seed), 0, None
        game.begin()
        bot = self._make_bot(seed)
        try:
            while not game.is_over and actions < MOST_ACTIONS:
                game.play(action := game.forced_action() or bot(game.view()))
                actions += 1
        except Refused as refusal:
            where = f"on turn {game.turn} of seed {seed}"
            raise UserError(f"the bot chose {action!r} {where}. {refusal}") from None
        result = game.result()
        won = bool(result and result.won)
        return Outcome(
            won, actions, game.turn, "" if won else game.cause_of_loss() if result else "stalled"
        )

    def _make_bot(self, seed: int) -> Bot:
        if self.bot in self.built_in:
            return self.built_in[self.bot](Dice(seed, BOT_STREAM))
        file, _, name = self.bot.rpartition(":")
        if not file:
            names = ", ".join(self.built_in)
            raise UserError(f"there is no bot {self.bot!r}; use one of {names}, or FILE.py:NAME")
        found = getattr(_load(file), name, None)
        if not callable(found):
            raise UserError(f"{file} has no function or class called {name!r}")
        random.seed(seed)  # so that a bot which uses `random` repeats too
        when = f"in seed {seed}"
        bot = _guarded(found, file, when)() if isinstance(found, type) else found
        return _guarded(self.adapt(bot) if self.adapt else bot, file, when)


@cache
def _load(file: str) -> ModuleType:
    if not Path(file).is_file():
        raise UserError(f"there is no file {file}")
    module = sys.modules["users_bot"] = ModuleType("users_bot")
    module.__file__ = file
    sys.path.insert(0, str(Path(file).parent))  # for its own imports, as if it were run
    random.seed(0)
    _guarded(SourceFileLoader("users_bot", file).exec_module, file, "as it was loaded")(module)
    return module


def _guarded(function: Callable[..., Any], file: str, when: str) -> Callable[..., Any]:
    """Turn whatever the user's code raises into one line that points into their file."""

    def call(*arguments: Any) -> Any:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = "".join([f", line {f.lineno}" for f in frames if f.filename == file][-1:])
            problem = f"{type(error).__name__} {when}: {error}"
            raise UserError(f"{file}{place}: the bot raised {problem}") from None

    return call


def run(trial: Trial, seeds: range, jobs: int = 1) -> Iterator[list[Outcome]]:
    """Batches of outcomes in the order of their seeds, however many processes play them."""
    size = max(GAMES_PER_BATCH, min(len(seeds) // 500, 1000))
    batches = [seeds[first : first + size] for first in range(0, len(seeds), size)]
    if jobs == 1 or len(batches) == 1:
        yield from map(trial.play, batches)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(jobs, len(batches)), initializer=_leave_ctrl_c_to_the_parent)
    try:
        yield from pool.map(trial.play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate. Unlike the textbook one, it is sound at 0% and 100%."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * (wins * (games - wins) / games + z * z / 4) ** 0.5 / (games + z * z)
    return max(0.0, middle - reach), min(1.0, middle + reach)
