"""Play one game between bots, and say how it went or who broke the rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kats_and_dogs.arena.actions import advice_on, shown
from kats_and_dogs.arena.contest import Bot, Contest, Fault, Fixture, Forfeited, Outcome, forfeit
from kats_and_dogs.arena.players import Host, Player
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError, reason
from kats_and_dogs.saves.recording import line_for
from kats_and_dogs.saves.save_folder import free_names

BOT_STREAM = 2**40  # and one more for each seat; far from the streams of the game's own actions
MOST_ACTIONS = 20_000  # after which a game counts as stalled, and lost


def play_games(contest: Contest, fixtures: list[Fixture], host: Host) -> Iterator[Outcome]:
    """An order for a worker."""
    for fixture in fixtures:
        yield Referee(contest, fixture, host).play()


class Referee:
    """Built-in bots need no `host`, and so can play outside a worker too."""

    def __init__(self, contest: Contest, fixture: Fixture, host: Host | None = None) -> None:
        self._contest, self._fixture, self._host = contest, fixture, host
        self._game = contest.new_game(fixture.seed)
        self._lines: list[bytes] = []

    def play(self) -> Outcome:
        game, keep = self._game, self._contest.keep
        self._record(None, game.begin())
        try:
            outcome = self._play_to_the_end()
        except Forfeited as foul:
            outcome = forfeit(self._fixture, foul.fault)
        if self._host:
            self._host.end_game()
        if keep and outcome.winner is None:
            _keep(keep / f"{game.name}-seed-{self._fixture.seed}.jsonl", self._lines)
        return outcome

    def _play_to_the_end(self) -> Outcome:
        game, fixture, actions = self._game, self._fixture, 0
        bots = [self._new_bot(name, seat) for seat, name in enumerate(fixture.bots)]
        while not game.is_over and actions < MOST_ACTIONS:
            seat = game.seat_to_act if len(bots) > 1 else 0
            if forced := game.forced_action():
                self._record(forced, game.play(forced))
            elif isinstance(bot := bots[seat], Player):
                self._let_player_move(bot, seat)
            else:
                action = bot(game.view())
                self._record(action, game.play(action))
            actions += 1
        if not (result := game.result()):
            return Outcome(fixture, None, actions, game.turn, cause_of_loss="stalled")
        winner = game.winning_seat if len(bots) > 1 else 0 if result.won else None
        cause = game.cause_of_loss() if winner is None else ""
        return Outcome(fixture, winner, actions, game.turn, result.score, cause)

    def _new_bot(self, name: str, seat: int) -> Bot | Player:
        if name in self._contest.built_in:
            return self._contest.built_in[name](Dice(self._fixture.seed, BOT_STREAM + seat))
        assert self._host
        return self._host.seat(name, seat, self._fixture.seed)

    def _let_player_move(self, player: Player, seat: int) -> None:
        game = self._game
        view, when = game.view(), f"on turn {game.turn} of seed {self._fixture.seed}"
        action = player.choose(view, game.action_types, when)
        try:
            events = game.play(action)
        except (Refused, TypeError, ValueError) as refusal:  # the last two from odd values in it
            why = str(refusal) if isinstance(refusal, Refused) else "The rules cannot read that."
            words = f"the bot chose {shown(action)} {when}. {why:.300}"
            raise Forfeited(Fault(seat, words, advice_on(action, view.legal_actions()))) from None
        self._record(action, events)

    def _record(self, action: Any, events: list[Any]) -> None:
        if self._host and self._host.console.is_watched:
            self._host.console.report_step(line_for(self._game, action, events))
        elif self._contest.keep:
            self._lines.append(line_for(self._game, action, events))


def _keep(path: Path, lines: list[bytes]) -> None:
    try:
        next(free_names(path)).write_bytes(b"".join(lines))
    except OSError as error:
        raise UserError(f"cannot write to {path.parent}: {reason(error)}") from None
