"""Win rates, and whether the gaps between them mean anything."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from kats_and_dogs.arena.contest import Outcome

Z = 1.96  # standard errors, for 95%


class Standing(NamedTuple):
    bot: str
    games: int
    wins: int
    forfeits: int
    win_rate: float
    interval: tuple[float, float]
    is_clear_of_next: bool  # by more than luck would often give
    first_fault: str


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate. Unlike the textbook one, it is sound at 0% and 100%."""
    if not games:
        return 0.0, 1.0
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    reach = Z * (wins * (games - wins) / games + Z * Z / 4) ** 0.5 / (games + Z * Z)
    return max(0.0, middle - reach), min(1.0, middle + reach)


class Table:
    def __init__(self, bots: Sequence[str]) -> None:
        self._bots = bots
        self._games, self._forfeits = Counter[str](), Counter[str]()
        self._wins = {bot: Counter[int]() for bot in bots}  # by seed
        self._played: dict[str, set[int]] = {bot: set() for bot in bots}
        self._faults: dict[str, str] = {}

    def add(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            bots, seed = outcome.fixture
            for seat, bot in enumerate(bots):
                self._games[bot] += 1
                self._played[bot].add(seed)
                self._wins[bot][seed] += outcome.winner == seat
            for fault in outcome.faults:
                self._forfeits[bots[fault.seat]] += 1
                self._faults.setdefault(bots[fault.seat], fault.words)

    def standings(self) -> list[Standing]:
        """The best first. Of two that are level, the one with fewer forfeits."""
        ranked = sorted(self._bots, key=lambda bot: (-self._rate(bot), self._forfeits[bot], bot))
        return [self._standing(bot, below) for bot, below in zip_longest(ranked, ranked[1:])]

    def _rate(self, bot: str) -> float:
        return self._wins[bot].total() / max(1, self._games[bot])

    def _standing(self, bot: str, below: str | None) -> Standing:
        games, wins = self._games[bot], self._wins[bot].total()
        low, high = wilson_interval(wins, games)
        return Standing(
            bot,
            games,
            wins,
            self._forfeits[bot],
            round(self._rate(bot), 4),
            (round(low, 4), round(high, 4)),
            below is None or self._is_clear(bot, below),
            self._faults.get(bot, ""),
        )

    def _is_clear(self, bot: str, other: str) -> bool:
        """Both had the same seeds, so it is the differences seed by seed that count."""
        seeds = self._played[bot] & self._played[other]
        gaps = [self._wins[bot][seed] - self._wins[other][seed] for seed in seeds]
        return bool(sum(gaps) > Z * sum(gap * gap for gap in gaps) ** 0.5)
