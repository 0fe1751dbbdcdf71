"""Lines out and lines in, with no art and no control codes."""

import sys
from collections.abc import Sequence

from kats_and_dogs.core.text import printable, whole_number


class Leave(Exception):
    """The user has quit, or the input has ended."""


def say(*lines: str) -> None:
    try:
        for line in lines:
            print(printable(line))
        sys.stdout.flush()
    except OSError:  # Windows has another name for a closed pipe, and a hang-up a third
        raise BrokenPipeError from None


def ask(question: str) -> str:
    """The question has a line to itself, so that a screen reader speaks it at once."""
    say(question)
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    except OSError:
        line = ""
    answer = " ".join(line.replace("\ufeff", "").lower().split())[:200]
    if not line or answer in ("quit", "exit"):
        raise Leave
    return answer


def choose(title: str, labels: Sequence[str], keys: Sequence[str] = ()) -> int | None:
    """A numbered menu, which also takes a key or the start of a label. None for `back`."""
    say(title, *(f"{number}. {label}" for number, label in enumerate(labels, 1)))
    question = f"Type a number from 1 to {len(labels)}." if len(labels) > 1 else "Type 1."
    while (answer := ask(question)) != "back":
        named = [i for i, label in enumerate(labels) if answer and label.lower().startswith(answer)]
        if (number := whole_number(answer)) in range(1, len(labels) + 1):
            return (number or 1) - 1
        if answer and answer in keys:
            return keys.index(answer)
        if len(named) == 1:
            return named[0]
    return None


def say_markup(text: str) -> None:
    """Help text, without its heading marks and its keys to the map's symbols."""
    lines = [line.removeprefix("# ").strip() for line in text.splitlines() if line.isascii()]
    say(*filter(None, lines))
