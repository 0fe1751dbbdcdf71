"""A line on the map's frame that explains the marks on show, and no others."""

from collections.abc import Iterable
from functools import lru_cache

from kats_and_dogs.kats.content.forecast import Danger
from kats_and_dogs.kats.ui.map.marks import ARROWS, CLUE, DANGER_MARKS
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import QUIET, STRONG

_DANGERS: tuple[Danger, ...] = ("stare", "purr", "trick")
_CLUES = {"∴": "Kat heard", "♪♪": "a trickster", "ha": "a giggle", "?": "last seen"}


def draw_key(
    canvas: Canvas,
    frame: Rect,
    y: int,
    dangers: Iterable[Danger],
    moves: Iterable[Span],
    clues: Iterable[str],
) -> None:
    has_arrow = any(mark in ARROWS.values() for mark, _ in moves)
    if spans := _key(frozenset(dangers), has_arrow, frozenset(clues), frame.width - 4):
        canvas.put_spans(frame.x + 2, y, spans)


@lru_cache(maxsize=128)
def _key(
    dangers: frozenset[Danger], has_arrow: bool, clues: frozenset[str], columns: int
) -> list[Span]:
    """As much as fits, the most pressing first."""
    marked = "".join(DANGER_MARKS[danger][0] for danger in dangers)
    entries = [_entry(DANGER_MARKS[d], d) for d in _DANGERS if DANGER_MARKS[d][0] in marked]
    if entries:
        entries.append([("if you stop there ", QUIET)])
    if has_arrow:
        entries.append(_entry(("→", STRONG), "next step"))
    heard = {clue[0] for clue in clues}
    entries += [_entry((mark, CLUE), words) for mark, words in _CLUES.items() if mark[0] in heard]
    spans = []
    for entry in entries:
        columns -= sum(len(text) for text, _ in entry)
        if columns >= 0:
            spans += entry
    return spans


def _entry(mark: Span, words: str) -> list[Span]:
    return [(" ", QUIET), mark, (f" {words} ", QUIET)]
