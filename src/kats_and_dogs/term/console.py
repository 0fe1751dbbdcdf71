"""Plain mode's input and output: whole lines, with no art and no control codes."""

import sys
from collections.abc import Mapping, Sequence

from kats_and_dogs.core.text import printable, whole_number

SYMBOLS = "     "  # starts a line of help that shows map symbols; plain mode skips it
LONGEST_LINE = 10_000  # characters
ENDLESS_LINE = 100_000_000  # a line as long as this is taken to have no end


class Leave(Exception):
    """The user has quit, or the input has ended."""


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line).replace("…", "..."))  # not every console has the mark for a cut
    sys.stdout.flush()


def ask(question: str) -> str:
    """The question has a line to itself, so that a screen reader speaks it at once."""
    say(question)
    while _is_cut_short(line := _read_line()):
        say(f"That line is over {LONGEST_LINE:,} characters, so it is ignored.")
        _skip_rest_of_line()
        say(question)
    answer = " ".join(line.replace("\ufeff", "").lower().split())[:200]
    if not line or answer in ("quit", "exit"):
        raise Leave
    return answer


def _read_line() -> str:
    try:
        return sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else ""
    except OSError:
        return ""


def _is_cut_short(line: str) -> bool:
    return len(line) > LONGEST_LINE and not line.endswith("\n")


def _skip_rest_of_line() -> None:
    for _ in range(ENDLESS_LINE // LONGEST_LINE):
        if not _is_cut_short(_read_line()):
            return
    raise Leave


def choose(title: str, labels: Sequence[str], names: Mapping[str, int] | None = None) -> int | None:
    """A numbered menu, which also takes the start of a label. None for `back`.

    `names` are other things to type, each with the index that it chooses.
    """
    say(title, *(f"{number}. {label}" for number, label in enumerate(labels, 1)))
    question = f"Type a number from 1 to {len(labels)}." if len(labels) > 1 else "Type 1."
    while (answer := ask(question)) != "back":
        if answer and (index := _index_chosen(answer, labels, names or {})) is not None:
            return index
    return None


def _index_chosen(answer: str, labels: Sequence[str], names: Mapping[str, int]) -> int | None:
    number = whole_number(answer)
    if number is not None and 1 <= number <= len(labels):
        return number - 1
    if answer in names:
        return names[answer]
    found = {index for index, label in enumerate(labels) if label.lower().startswith(answer)}
    found = found or {index for name, index in names.items() if name.startswith(answer)}
    return found.pop() if len(found) == 1 else None


def say_markup(text: str) -> None:
    """Print help text, without its heading marks and its key to the map's symbols."""
    lines = [line for line in text.splitlines() if not line.startswith(SYMBOLS)]
    say(*filter(None, (line.removeprefix("# ").strip() for line in lines)))
