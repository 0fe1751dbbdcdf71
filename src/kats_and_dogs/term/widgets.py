"""Small pieces that many screens draw."""

from collections.abc import Sequence
from functools import cache, lru_cache

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.core.text import width, wrap
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.keymap import label
from kats_and_dogs.term.style import ACCENT, QUIET, Style

# The key (or several, as they should read) and what it does.
Hint = tuple[str, str]


def draw_hints(canvas: Canvas, hints: Sequence[Hint], lead: Span = ("", QUIET)) -> None:
    """Draw the bottom line of clickable hints. Some are left out to fit, but never the last."""
    y, line = canvas.height - 1, _hint_line(tuple(hints), lead, canvas.width)
    canvas.paste(0, y, line.cells[0], line.styles[0])
    canvas.buttons += [(Rect(rect.x, y, rect.width, 1), key) for rect, key in line.buttons]


@lru_cache(maxsize=16)
def _hint_line(hints: tuple[Hint, ...], lead: Span, columns: int) -> Canvas:
    line, shown = Canvas(columns, 1), [(key, text) for key, text in hints if key]
    while sum(width(key) + len(text) + 3 for key, text in shown) > columns - len(lead[0]):
        del shown[-2]
    x = line.put(0, 0, *lead) + 1
    for key, text in shown:
        is_one_key = key == key.lower() and (len(key) == 1 or key.isalpha())
        end = line.put(x, 0, label(key) if is_one_key else key, ACCENT)
        end = line.put(end + 1, 0, text, QUIET)
        if is_one_key:
            line.button(Rect(x, 0, end - x, 1), key)
        x = end + 2
    return line


def draw_paragraph(
    canvas: Canvas, rect: Rect, text: str, style: Style, *, centred: bool = False
) -> int:
    """Wrap text into `rect`, as much as fits, and return the row after it."""
    lines = wrap(text, rect.width)
    first, stop, rest = text.partition(". ")
    if centred and len(lines) == 2 and stop and max(width(first) + 1, width(rest)) <= rect.width:
        lines = [f"{first}.", rest]  # a sentence to a line reads better than a stray word
    del lines[rect.height :]
    for y, line in enumerate(lines, rect.y):
        canvas.put(rect.x + ((rect.width - width(line)) // 2 if centred else 0), y, line, style)
    return rect.y + len(lines)


@cache
def art(name: str) -> tuple[str, ...]:
    """The lines of a drawing in `assets/art`, padded to one width."""
    lines = asset(f"art/{name}.txt").read_text(encoding="utf-8").splitlines()
    widest = max(map(len, lines))
    return tuple(line.ljust(widest) for line in lines)
