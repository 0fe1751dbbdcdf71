"""Play a league: who meets whom, and what a forfeit is worth."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import combinations

from kats_and_dogs.arena.contest import Contest, Fault, Fixture, Outcome, forfeit
from kats_and_dogs.arena.pool import Pool

SEEDS_PER_BATCH = 50
TRIAL_GAMES = 10  # a bot that is stuck in every one of them is not waited for again
TRIAL_RIVAL = "random"


class League:
    """`in_pairs` has each two bots play each deal from both seats. Otherwise each plays alone."""

    def __init__(self, contest: Contest, bots: Sequence[str], seeds: range, in_pairs: bool) -> None:
        self._contest, self._bots, self._seeds, self._in_pairs = contest, bots, seeds, in_pairs
        self._groups = list(combinations(bots, 2 if in_pairs else 1))
        self.games = len(self._groups) * len(seeds) * (2 if in_pairs else 1)
        self._trial_pool = Pool(contest)
        self._trials: dict[tuple[str, int], Fault | None] = {}

    def play(self, jobs: int) -> Iterator[Outcome]:
        """Closing this stops the workers."""
        with closing(self._trial_pool), closing(Pool(self._contest, jobs)) as pool:
            out = {bot: fault for bot in self._bots if (fault := self._why_always_stuck(bot))}
            playing = [group for group in self._groups if out.keys().isdisjoint(group)]
            yield from map(self._confirmed, pool.play(self._batches(playing)))
            for batch in self._batches([group for group in self._groups if group not in playing]):
                for fixture in batch:
                    seats = enumerate(fixture.bots)
                    faults = [out[bot]._replace(seat=seat) for seat, bot in seats if bot in out]
                    yield self._confirmed(forfeit(fixture, *faults))

    def _batches(self, groups: Sequence[tuple[str, ...]]) -> Iterator[list[Fixture]]:
        for first in range(0, len(self._seeds), SEEDS_PER_BATCH):
            seeds = self._seeds[first : first + SEEDS_PER_BATCH]
            for group in groups:
                orders = [group, group[::-1]] if self._in_pairs else [group]
                yield [Fixture(bots, seed) for seed in seeds for bots in orders]

    def _confirmed(self, outcome: Outcome) -> Outcome:
        """A bot wins by its rival's forfeit only if it can itself play that deal to the end."""
        if outcome.faults and (seat := outcome.winner) is not None:
            bots, seed = outcome.fixture
            if fault := self._trial(bots[seat], seed):
                return forfeit(outcome.fixture, *outcome.faults, fault._replace(seat=seat))
        return outcome

    def _why_always_stuck(self, bot: str) -> Fault | None:
        """Such a bot would cost the time limit, and a new worker, in every game of the league."""
        first = self._trial(bot, self._seeds[0])
        if not (first and first.ended_worker):
            return None
        if not first.is_in_play:  # loading is the same for every seed
            return first
        trials = (self._trial(bot, seed) for seed in self._seeds[:TRIAL_GAMES])
        if len(self._seeds) >= TRIAL_GAMES and all(f and f.ended_worker for f in trials):
            verdict = (
                f"It got through none of {TRIAL_GAMES} trial games, so it forfeits every game."
            )
            return first._replace(words=f"{first.words}. {verdict}")
        return None

    def _trial(self, bot: str, seed: int) -> Fault | None:
        """Its fault, if any, in a game outside the table. It has the first seat, so must move."""
        if bot not in self._contest.built_in and (bot, seed) not in self._trials:
            fixture = Fixture((bot, TRIAL_RIVAL) if self._in_pairs else (bot,), seed)
            (outcome,) = self._trial_pool.play([[fixture]])
            self._trials[bot, seed] = outcome.faults[0] if outcome.faults else None
        return self._trials.get((bot, seed))
