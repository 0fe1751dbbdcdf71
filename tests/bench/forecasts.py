"""Check every forecast on the screen against the real engines, over whole games.

python -m tests.bench.forecasts [GAMES]
"""

import sys
from math import sqrt

from kats_and_dogs.kats.engine.setup import HUNTER_NAMES, Setup
from tests.support.forecasts import Audit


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


if __name__ == "__main__":
    sys.exit("\n".join(kats(int(sys.argv[1]) if sys.argv[1:] else 90)) or None)
