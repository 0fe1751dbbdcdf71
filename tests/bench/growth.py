"""The growth table of docs/figures.md: python -m tests.bench.growth"""

import io
import os
import shutil
import sys
import tempfile
import time
import tracemalloc
from contextlib import redirect_stdout, suppress
from functools import cache, partial
from itertools import count
from pathlib import Path

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files import toml_file
from kats_and_dogs.core.files.folders import HOME_VARIABLE
from kats_and_dogs.core.settings import load_settings, settings_path
from kats_and_dogs.saves.recording import LARGEST_FILE, LONGEST_LINE, MEGABYTE
from kats_and_dogs.saves.scores import scores_by_mode
from kats_and_dogs.shell.app import Opening
from kats_and_dogs.term import console
from tests.support.long_games import LONG_GAMES
from tests.support.saves import app_for
from tests.support.stage import RELEASED

RUNS = 3
_homes = count()


def new_home():
    os.environ[HOME_VARIABLE] = str(Path(f"home-{next(_homes)}").resolve())


@cache
def long_game(name, steps):
    app, session = LONG_GAMES[name](steps)
    assert len(app.saves.read(session.saved_at).steps) == steps + 1
    return app, session.saved_at


def typing(text, listen):
    typed = text.encode()

    def run():
        sys.stdin = io.TextIOWrapper(io.BytesIO(typed))
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere), suppress(console.Leave):
            listen()

    return run


# Each of these sets something up at a size, and returns the work to be measured.


def stepping(name, word, steps):
    app, path = long_game(name, steps)
    keys = ("end\n" if word else "") + f"{word}\n" * steps
    return typing(keys, partial(app.run_plain, Opening(recording=app.saves.read(path))))


def opening(name, steps):
    app, path = long_game(name, steps)
    return lambda: app.saves.rewound(app.saves.read(path))


def settings_of(text):
    new_home()
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(text)
    return load_settings


def settings_file(lines):
    return settings_of("[keys.kats]\n" + "".join(f'command{n} = ["x"]\n' for n in range(lines)))


def longest_dotted_name():
    parts = toml_file.LARGEST_FILE // 6 - 3
    return f"[{'a.' * parts}a]\n{'a.' * 2 * parts}a = 1\n[b]"


def plain_line(length):
    return typing("x" * length + "\n", partial(console.ask, "Your move?"))


def scores(games, *others):
    new_home()
    saves = app_for("kats").saves
    (finished := saves.folder.path / "finished").mkdir(parents=True)
    for number, path in enumerate([RELEASED / "kats-1-finished.jsonl"] * games + list(others)):
        shutil.copy(path, finished / f"{number}.jsonl")
    return partial(scores_by_mode, saves.folder, saves.game_type)


def past_limit(name, ending, size=LARGEST_FILE - LONGEST_LINE):
    """Real lines up to that size, and then the ending: the worst place for it."""
    header, _, lines = long_game("kats", 500)[1].read_bytes().partition(b"\n")
    room = size - 2 * len(header)
    Path(name).write_bytes(header + b"\n" + lines * (room // len(lines)) + ending)
    return Path(name)


def refusing(path, words):
    def run():
        try:
            saves.read(path)
        except UserError as error:
            if words in str(error):
                return
        raise AssertionError(f"{path} was not refused as {words}")

    saves = app_for("kats").saves
    return run


def measured(work):
    """The best time, and the peak of what Python allocates in one more run."""
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return f"{min(times):,.{0 if min(times) >= 10 else 2}f} ms, {peak:.2f} MiB"


def row(what, usual, prepare, *refusals):
    cells = [measured(prepare(size)) for size in (usual, 10 * usual)]
    refused = "; ".join(f"{why}: {measured(make())}" for why, make in refusals)
    print(f"| {what.format(usual)} | {' | '.join(cells)} | {refused} |", flush=True)


def main():
    new_home()
    big = past_limit("big", b"\n" * LARGEST_FILE)
    long = past_limit("long", b"x" * LONGEST_LINE + b"\n")
    nested = b"[" * (LONGEST_LINE - 1) + b"\n"
    deep, deep_at_end = past_limit("deep", nested, MEGABYTE), past_limit("deep at end", nested)
    print("| | Usual size | Ten times it | Refusing what is past a limit |\n|---|---|---|---|")
    for name in LONG_GAMES:
        for way, word in (("forwards", ""), ("backwards", "back")):
            what = f"Plain {name.title()} replay, {{}} steps {way}"
            row(what, 100, partial(stepping, name, word))
    row("Opening a Dogs recording of {} rounds", 500, partial(opening, "dogs"))
    row(
        "Opening a Kats recording of {} actions",
        500,
        partial(opening, "kats"),
        ("file", lambda: refusing(big, "a recording's limit")),
        ("line", lambda: refusing(long, "the line is over")),
        ("nesting after 1 MB", lambda: refusing(deep, "nested too deep")),
        ("nesting after 63 MB", lambda: refusing(deep_at_end, "nested too deep")),
    )
    row(
        "A settings file of {} entries",
        30,
        settings_file,
        ("file", lambda: settings_of("#" * (toml_file.LARGEST_FILE + 1))),
        ("the slowest file within it", lambda: settings_of(longest_dotted_name())),
    )
    row(
        "A plain-mode line of {} characters",
        20,
        plain_line,
        ("50 MB", lambda: plain_line(50 << 20)),
    )
    row(
        "The scores of {} games",
        100,
        scores,
        ("with the first three of those among them", lambda: scores(100, big, long, deep)),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
        os.chdir(Path(folder).parent)  # Windows cannot remove the current folder
