"""A bot file that plays one game move by move, while the game itself stays with the program."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from kats_and_dogs.arena.actions import shown
from kats_and_dogs.arena.contest import Fault, Fixture, Forfeited, Terms
from kats_and_dogs.arena.players import Host
from kats_and_dogs.arena.worker import Ended, Inbox, Order, Worker
from kats_and_dogs.core.errors import UserError


class SeatedBot:
    """Its time limit is for each move. One that cannot be loaded is a `UserError`."""

    def __init__(self, terms: Terms, fixture: Fixture, seat: int) -> None:
        self._fixture, self._seat, self._inbox = fixture, seat, Inbox()
        self._worker = Worker(terms, self._inbox)
        if fault := self._ask(partial(_load, fixture, seat)):
            self.close()
            raise UserError(fault.words)

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        """One of `legal`, or a `Fault`."""
        return self._ask(partial(_choose, self._seat, view, legal))

    def close(self) -> None:
        self._worker.stop()

    def _ask(self, order: Order) -> Any:
        self._worker.send(order)
        _, answer = self._inbox.next_message()
        try:
            return self._worker.why_it_ended(self._fixture) if isinstance(answer, Ended) else answer
        except UserError as error:
            return Fault(self._seat, str(error), ended_worker=True)


def _load(fixture: Fixture, seat: int, host: Host) -> Iterator[Fault | None]:
    """An order for the worker, as is `_choose`."""
    try:
        host.seat(fixture.bots[seat], seat, fixture.seed)
        yield None
    except Forfeited as foul:
        yield foul.fault


def _choose(seat: int, view: Any, legal: Sequence[Any], host: Host) -> Iterator[Any]:
    player, kinds = host.players[seat], set(map(type, legal))
    player.seconds_left = host.terms.time_limit
    try:
        action = player.choose(view, kinds, "at the table")
    except Forfeited as foul:
        yield foul.fault
        return
    # Compared as text, since `==` may raise for whatever the bot has put into the action.
    is_legal = type(action) in kinds and shown(action) in map(shown, legal)
    complaint = f"{player.file.as_typed} chose {shown(action)}, which it cannot"
    yield action if is_legal else Fault(seat, complaint)
