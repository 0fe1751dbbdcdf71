"""The last few lines of the message log."""

from collections.abc import Sequence

from kats_and_dogs.core.log import Message, fold_last, fold_repeats
from kats_and_dogs.core.text import width, wrap
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import TONES, Style

OLD_NEWS = Style((118, 118, 118))
MOST_NEWS = 40  # messages; more than any box can show


def draw_log(canvas: Canvas, rect: Rect, old: Sequence[Message], news: Sequence[Message]) -> None:
    """News is bright, and shares lines when it would not otherwise fit. Old news is dim."""
    lines = _fitted_news(fold_repeats(news[-MOST_NEWS:]), rect)
    for told in reversed(fold_last(old, max(0, rect.height - len(lines)))):
        earlier = wrap(told.text, rect.width)
        if len(earlier) + len(lines) > rect.height:  # the end of a message would make no sense
            break
        lines[:0] = [[(line, OLD_NEWS)] for line in earlier]
    for y, line in enumerate(lines[-rect.height :], rect.y):
        canvas.put_spans(rect.x, y, line)


def _fitted_news(news: list[Message], rect: Rect) -> list[list[Span]]:
    """While the news does not fit, drop its line breaks, then its jokes, then neutral news."""
    whole = [(message.text, TONES[message.tone]) for message in news]
    lines = [[(line, style)] for text, style in whole for line in wrap(text, rect.width)]
    gists = [(message.brief, TONES[message.tone]) for message in news]
    vital = [(told.brief, TONES[told.tone]) for told in news if told.tone in ("good", "bad")]
    is_busy = len(news) > rect.height + 1  # so that with its jokes it would be a wall of words
    for spans in (gists if is_busy else whole, gists, vital or gists):
        if len(lines) > rect.height:
            lines = _run_together(spans, rect.width)
    return lines


def _run_together(spans: list[Span], columns: int) -> list[list[Span]]:
    lines: list[list[Span]] = []
    room = 0
    for text, style in spans:
        for word in text.split():
            if width(word) >= room:
                lines.append([])
                room = columns + 1
            lines[-1].append((f"{word} ", style))
            room -= width(word) + 1
    return lines
