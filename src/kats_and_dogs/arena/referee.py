"""Play one game between bots, and say how it went or who broke the rules."""

import random
import reprlib
import time
from collections.abc import Callable, Mapping, MutableSequence, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kats_and_dogs.arena.bot_files import Bot, BotFile, BotMaker, what_it_raised
from kats_and_dogs.arena.console import Notes
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError, reason
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.saves.recording import line_for
from kats_and_dogs.core.saves.save_folder import free_names

BOT_STREAM = 2**40  # and one more for each seat; far from the streams of the game's own actions
MOST_ACTIONS = 20_000  # after which a game counts as stalled, and lost
LOADING_SECONDS = 10  # since a bot's imports are not its thinking
EXAMPLES_SHOWN = 12


class Contest(NamedTuple):
    """What is being played. It is sent to other processes, so it holds no bot of a user's."""

    new_game: Callable[[int], AnyGame]
    built_in: Mapping[str, BotMaker]
    adapt: Callable[[Bot], Bot] | None = None  # is put round each bot from a file
    time_limit: float = 0  # seconds of thinking for each bot in each game; 0 for none
    keep: Path | None = None  # a folder for the recordings of lost games
    watched: Path | None = None  # a folder for `Notes`
    is_league: bool = False  # so bots are silenced, and loaded afresh for each batch


class Fixture(NamedTuple):
    bots: tuple[str, ...]  # by seat
    seed: int


class Fault(NamedTuple):
    seat: int
    words: str
    advice: str = ""
    is_in_play: bool = True  # False if the bot could not even be loaded


class Outcome(NamedTuple):
    fixture: Fixture
    winner: int | None = None  # the seat, if a bot won
    actions: int = 0
    turns: int = 0
    score: int = 0
    cause_of_loss: str = ""
    fault: Fault | None = None


def forfeit(fixture: Fixture, fault: Fault) -> Outcome:
    winner = 1 - fault.seat if len(fixture.bots) == 2 else None
    return Outcome(fixture, winner, cause_of_loss="forfeit", fault=fault)


# The places in a stopwatch, which another process may be watching.
GAME, SEAT, DEADLINE, IS_LOADING = range(4)


class Forfeited(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Referee:
    def __init__(self, contest: Contest, stopwatch: MutableSequence[float] | None = None) -> None:
        self._contest, self._stopwatch = contest, stopwatch or [0.0] * 4
        self.files: dict[str, BotFile] = {}

    def play(self, fixture: Fixture) -> Outcome:
        contest, game = self._contest, self._contest.new_game(fixture.seed)
        notes = Notes(contest.watched) if contest.watched else None
        lines: list[bytes] = []

        def record(action: Any, events: list[Any]) -> None:
            if notes:
                notes.add(line_for(game, action, events))
            elif contest.keep:
                lines.append(line_for(game, action, events))

        record(None, game.begin())
        try:
            outcome = self._play_out(game, fixture, record)
        except Forfeited as foul:
            outcome = forfeit(fixture, foul.fault)
        if contest.keep and outcome.winner is None:
            _keep(contest.keep / f"{game.name}-seed-{fixture.seed}.jsonl", lines)
        return outcome

    def _play_out(
        self, game: AnyGame, fixture: Fixture, record: Callable[[Any, list[Any]], None]
    ) -> Outcome:
        for seat, name in enumerate(fixture.bots):
            self._load(seat, name)
        random.seed(fixture.seed)  # so that a bot which uses `random` repeats too
        self._spent, actions = [0.0] * len(fixture.bots), 0
        bots = [self._new_bot(game, fixture, seat) for seat in range(len(fixture.bots))]
        while not game.is_over and actions < MOST_ACTIONS:
            if forced := game.forced_action():
                record(forced, game.play(forced))
            else:
                seat = game.seat_to_act if len(bots) > 1 else 0
                action = self._ask(game, fixture, seat, bots[seat], game.view())
                record(action, self._carry_out(game, fixture, seat, action))
            actions += 1
        if not (result := game.result()):
            return Outcome(fixture, None, actions, game.turn, cause_of_loss="stalled")
        winner = game.winning_seat if len(bots) > 1 else 0 if result.won else None
        cause = game.cause_of_loss() if winner is None else ""
        return Outcome(fixture, winner, actions, game.turn, result.score, cause)

    def _load(self, seat: int, name: str) -> None:
        if name in self._contest.built_in or name in self.files:
            return
        watch, limit = self._stopwatch, self._contest.time_limit
        watch[SEAT], watch[IS_LOADING] = seat, True
        watch[DEADLINE] = limit and time.monotonic() + max(limit, LOADING_SECONDS)
        try:
            self.files[name] = BotFile(name)
        except UserError as error:
            raise Forfeited(Fault(seat, str(error), is_in_play=False)) from None
        finally:
            watch[DEADLINE] = watch[IS_LOADING] = 0

    def _new_bot(self, game: AnyGame, fixture: Fixture, seat: int) -> Bot:
        name = fixture.bots[seat]
        if name in self._contest.built_in:
            return self._contest.built_in[name](Dice(fixture.seed, BOT_STREAM + seat))
        bot: Bot = self._ask(game, fixture, seat, self.files[name].new_bot)
        return self._contest.adapt(bot) if self._contest.adapt else bot

    def _ask(
        self, game: AnyGame, fixture: Fixture, seat: int, code: Callable[..., Any], *view: Any
    ) -> Any:
        """Run some of a bot's code, on its own clock."""
        name, watch, limit = fixture.bots[seat], self._stopwatch, self._contest.time_limit
        if name in self._contest.built_in:
            return code(*view)
        began = time.monotonic()
        watch[SEAT], watch[DEADLINE] = seat, limit and began + limit - self._spent[seat]
        try:
            answer = code(*view)
        except BaseException as error:
            words = what_it_raised(name, error, _when(game, fixture))
            raise Forfeited(Fault(seat, words, _list_choices(game))) from None
        finally:
            watch[DEADLINE] = 0
        self._spent[seat] += time.monotonic() - began
        if limit and self._spent[seat] > limit:
            raise Forfeited(too_slow(seat, fixture, limit))
        return answer

    def _carry_out(self, game: AnyGame, fixture: Fixture, seat: int, action: Any) -> list[Any]:
        try:
            return game.play(action)
        except (Refused, TypeError) as refusal:  # the second from an action made of odd things
            if fixture.bots[seat] in self._contest.built_in:
                raise
            words = f"the bot chose {shown(action)} {_when(game, fixture)}. {refusal!s:.300}"
            raise Forfeited(
                Fault(seat, words, _suggest_action(game, action) or _list_choices(game))
            ) from None


def too_slow(seat: int, fixture: Fixture, limit: float) -> Fault:
    return Fault(seat, f"the bot thought for over {limit:g} s in seed {fixture.seed}")


def shown(action: Any) -> str:
    """As it would be written: `Move('north')`."""
    fields = getattr(type(action), "__dataclass_fields__", None)
    if fields is None:
        return reprlib.repr(action)
    values = [reprlib.repr(getattr(action, name)) for name in fields]
    return f"{type(action).__name__}({', '.join(values)})"


def _when(game: AnyGame, fixture: Fixture) -> str:
    return f"on turn {game.turn} of seed {fixture.seed}"


def _legal(game: AnyGame) -> Sequence[Any]:
    actions: Sequence[Any] = game.view().legal_actions()
    return actions


def _list_choices(game: AnyGame) -> str:
    more = ", ..." if len(legal := _legal(game)) > EXAMPLES_SHOWN else ""
    return f"It could have chosen: {', '.join(map(shown, legal[:EXAMPLES_SHOWN]))}{more}"


def _suggest_action(game: AnyGame, answer: Any) -> str:
    """For a beginner who returns only part of an action."""
    if answer is None:
        return f"Is a `return` missing? {_list_choices(game)}"
    for action in _legal(game):
        first_field = list(vars(action).values())[:1]
        if answer is type(action) or (type(answer) in (int, str) and first_field == [answer]):
            return f"Write `return {shown(action)}`."
    return ""


def _keep(path: Path, lines: list[bytes]) -> None:
    try:
        next(free_names(path)).write_bytes(b"".join(lines))
    except OSError as error:
        raise UserError(f"cannot write to {path.parent}: {reason(error)}") from None
