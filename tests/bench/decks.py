"""Time the deck reader on ordinary and awkward files, at one size and at ten times it."""

import json
import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

from kats_and_dogs.dogs.deck.reader import Unreadable, read_deck

ROWS = "\nA,1,2\nB,3,4\nC,5,6\nD,7,8"
SIZES = 20_000, 200_000


def lines(pattern, size):
    return "".join(pattern.format(n=n) for n in range(size // len(pattern.format(n=size))))


FILES = {
    "A table with units": lambda n: "Car,Speed,Price\n" + lines("Car {n},{n} mph,£{n}.50\n", n),
    "A list of names": lambda n: lines("Dog {n}\n", n),
    "JSON": lambda n: json.dumps([{"name": f"C{k}", "a": k, "b": 9} for k in range(n // 40)]),
    "TOML": lambda n: lines('[[cards]]\nname = "C{n}"\na = {n}\nb = 9\n', n),
    "Spaces in a heading": lambda n: f"Car,Top{' ' * n}speed,Price{ROWS}",
    "Bare CRs": lambda n: "\r" * n + ROWS,
    "Distinct `label: 1` lines": lambda n: "Rex\ndrool: 1\n" + lines("Rex\nl{n}: 1\n", n),
    "Nothing but titles": lambda n: lines("Pals {n}:\n", n),
    "A quote left open": lambda n: 'Car,Speed,Fact\nA,1,"' + lines("B,{n},2\n", n),
    "Dotted names in TOML": lambda n: "[[cards]]\n" + lines("k{n}" + ".a" * 100 + " = 1\n", n),
    "Stacked accents": lambda n: "a" + "\u0301\u0323" * (n // 4) + ROWS,
}


def read(path):
    started = time.process_time()
    with suppress(Unreadable):
        read_deck(path)
    return 1000 * (time.process_time() - started)


def cost(path, text):
    path.write_bytes(text.encode())
    milliseconds = min(read(path) for _ in range(2))
    tracemalloc.start()
    read(path)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return f"{milliseconds:.0f} ms, {peak:.1f} MiB"


if __name__ == "__main__":
    print("| File of about | 20 KB | 200 KB |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, make in FILES.items():
            costs = [cost(Path(folder, "deck.txt"), make(size)) for size in SIZES]
            print(f"| {name} | {' | '.join(costs)} |")
