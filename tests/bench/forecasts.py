"""Check every forecast on the screen against the real engines, over whole games.

python -m tests.bench.forecasts [GAMES]
"""

import sys
from math import sqrt

from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.deck.shelf import bundled_packs
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, Setup
from tests.support import coaching
from tests.support.forecasts import Audit

TABLES = [
    ("classic", "person memory"),
    ("classic", "Ann Bo"),
    ("dare", "person random"),
    ("dare", "person sharp"),
    ("dare", "person memory"),
    ("playground", "person sharp"),
    ("playground", "person sharp memory random"),
    ("playground", "Ann Bo sharp"),
]


def kats(games):
    audit = Audit()
    for seed in range(games):
        audit.play(Setup(seed, campaign=True, hunter=HUNTER_NAMES[seed % 3]), "careful")
        audit.play(Setup(seed, "hard"), ("careful", "reckless")[seed % 2])
        audit.play(Setup(seed, classic=True), "reckless")
    print(f"Krazy Kats: {audit.positions} positions, {audit.broken.total()} broken promises")
    faults = list(audit.broken)
    for said, rolls in sorted(audit.rolls.items()):
        ends = [int(end) / 100 for end in said.split()[1].rstrip("%").split("-")]
        rate, margin = sum(rolls) / len(rolls), 4 * sqrt(0.25 / len(rolls))
        print(f"  {said:12} came {rate:6.1%} of {len(rolls)} times")
        if not ends[0] - margin <= rate <= ends[-1] + margin:
            faults.append(said)
    return faults


def dogs(games):
    faults = []
    for name in ("dogs", "planets"):
        pack = read_deck(bundled_packs()[name]).pack
        for rules, seats in TABLES:
            for kind, pairs in coaching.audit(rules, seats, pack, range(games)).items():
                said, won = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
                row, surprise = f"{name}, {rules}, {seats}, {kind}", coaching.surprise(pairs)
                print(
                    f"{row:58} said {said:6.1%}, won {won:6.1%} of {len(pairs):5} ({surprise:.1f})"
                )
                faults += [row] if surprise > 4 else []
    return faults


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 90
    sys.exit("\n".join(dogs(3 * games) + kats(games)) or None)
