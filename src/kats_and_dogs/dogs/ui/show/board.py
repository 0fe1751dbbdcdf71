"""The grid of all the marks: a row for each dog, and a column for each round of the programme.

Between shows it has a column for each category instead.
"""

from itertools import accumulate

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.show.ring import RIVAL, YOU, Ring
from kats_and_dogs.dogs.show.rivals import SHOWS
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show.cards import VICTORS
from kats_and_dogs.dogs.ui.show.flow import Row, ShowFlow
from kats_and_dogs.dogs.ui.show.words import column_title, standing, trick_line
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import BLACK, CREAM, NAVY, NIGHT, PLUM, WINE
from kats_and_dogs.term.style import (
    ACCENT,
    BAD,
    FAINT,
    GOOD,
    HINT,
    QUIET,
    SELECTED,
    STRONG,
    TEXT,
    Style,
)

LEAST_LINE, WHOLE_LINE = 28, 35  # columns; in fewer than the least, tricks are left to the cards
KEY, STARS, LEAST_NAME, WIDEST_NAME = 3, 3, 14, 23  # columns
NARROW_CELL, WIDE_CELL, WIDEST_CELL = 4, 9, 16  # a wide one has room for a word beside the mark


def board_height(flow: ShowFlow) -> int:
    return 2 + len(flow.rows(YOU)) + len(flow.rows(RIVAL))


class Board:
    def __init__(self, flow: ShowFlow, rect: Rect, pointed: Row | None) -> None:
        self._flow, self._rect, self._pointed = flow, rect, pointed
        self._ring: Ring = flow.view.ring
        self._foe = flow.foe(pointed.dog if pointed else None)
        self._lit = flow.lit_round
        self._titles = [column_title(flow, column) for column in range(flow.columns)]
        room = rect.width - KEY - STARS
        self._has_tricks = not flow.is_between_shows or room >= 100
        self._has_tricks &= room - LEAST_NAME - WIDE_CELL - 4 * NARROW_CELL >= LEAST_LINE
        room -= WHOLE_LINE * self._has_tricks
        self._cells = _cell_widths(self._titles, self._lit, room - LEAST_NAME)
        self._name = max(LEAST_NAME, min(WIDEST_NAME, room - sum(self._cells)))
        *self._xs, end = accumulate(self._cells, initial=rect.x + KEY + self._name + STARS)
        self._words_x = end + 1

    def draw(self, canvas: Canvas) -> None:
        y = self._rect.y
        for side in (RIVAL, YOU):
            self._draw_heading(canvas, y, side)
            for row in self._flow.rows(side):
                y += 1
                self._draw_row(canvas, y, row)
                canvas.button(self._rect._replace(y=y, height=1), f"row {row.key}")
            y += 1

    def _draw_heading(self, canvas: Canvas, y: int, side: int) -> None:
        rect, view = self._rect, self._flow.view
        paper = NAVY if side == YOU else PLUM if view.show == SHOWS else WINE
        bar = Style(CREAM, paper, bold=True, solid=True)
        canvas.put(rect.x, y, " " * rect.width, bar)
        score = shorten(standing(self._flow, side), self._xs[0] - rect.x - 1)
        canvas.put(rect.x + 1, y, score, bar)
        for column, x in enumerate(self._xs):
            label = _centred(self._label(column, side), self._cells[column])
            canvas.put(x, y, label, SELECTED if column == self._lit else bar)
        if self._has_tricks and self._ring.rounds and not self._flow.is_between_shows:
            canvas.put(self._words_x, y, f"{self._ring.total_marks(side)} marks so far", bar)

    def _label(self, column: int, side: int) -> str:
        """A round that has no room for its category is numbered, as in the programme above."""
        flow, room = self._flow, self._cells[column] - 1
        if side == YOU:
            return "mark" * (room >= len("mark"))
        if flow.is_between_shows or width(self._titles[column]) <= room:
            return column_title(flow, column, room)
        return f"Round {column + 1}" if room >= len("Round 1") else f"R{column + 1}"

    def _draw_row(self, canvas: Canvas, y: int, row: Row) -> None:
        flow, rect, dog = self._flow, self._rect, row.dog
        is_pointed = row == self._pointed
        is_in = flow.is_open(row) and dog.number not in flow.resting
        canvas.put(rect.x, y, " " * rect.width)
        key = row.key if flow.can_choose(row) else " "
        canvas.put(rect.x, y, f"{'►' if is_pointed else ' '}{key}", ACCENT)
        name = short_name(dog.name, self._name)
        style = SELECTED if is_pointed else FAINT if not is_in else TEXT if dog.is_known else QUIET
        canvas.put(rect.x + KEY, y, name + " " * (self._name - width(name)), style)
        if dog.stars:
            canvas.put_right(self._xs[0], y, f"{min(9, dog.stars)}★", ACCENT if is_in else FAINT)
        for column in range(len(self._xs)):
            self._draw_cell(canvas, y, row, column)
        if not self._has_tricks:
            return
        words = shorten(self._words(row).removesuffix("."), rect.right - self._words_x)
        is_on_show = is_pointed or dog in (self._foe, flow.wanted)
        canvas.put(self._words_x, y, words, HINT if is_on_show else QUIET if is_in else FAINT)

    def _draw_cell(self, canvas: Canvas, y: int, row: Row, column: int) -> None:
        x, cell = self._xs[column], self._cells[column]
        text, style = self._mark(row, column)
        if column != self._lit:
            canvas.put(x, y, _centred(text, cell), style)
            return
        margin = (cell - WIDE_CELL) // 2 + 1
        canvas.put(x, y, (" " * margin + text).ljust(cell), _on_lit_paper(style))
        word = self._flow.status(row, self._foe).removesuffix(" tie")
        style = {"wins": GOOD, "loses": BAD}.get(word, VICTORS[RIVAL])
        canvas.put(x + margin + 3, y, word, _on_lit_paper(style))

    def _words(self, row: Row) -> str:
        if row.dog.number in self._flow.resting:
            return "Sits out"
        if row.dog == self._flow.wanted:
            return "Joining you"
        return trick_line(self._flow, row)

    def _mark(self, row: Row, column: int) -> Span:
        flow, ring, dog = self._flow, self._ring, row.dog
        if flow.is_between_shows:
            marks = [other.dog.marks[column] + other.dog.stars for other in flow.rows(row.side)]
            return _figure(dog.marks[column] + dog.stars, marks)
        if column < ring.round:
            verdict = ring.rounds[column]
            if verdict.dogs[row.side] != dog.number:
                return "", TEXT
            figure = f"{verdict.marks[row.side]:2}"
            return figure, VICTORS[row.side] if verdict.winner == row.side else QUIET
        if not flow.is_open(row):
            return "", TEXT
        if dog.number in flow.resting:
            return f"{flow.view.mark(dog, column):2}", FAINT
        if not dog.is_known:
            return " ?", QUIET
        mark = flow.view.mark(dog, column)
        if column == self._lit:
            return f"{mark:2}", STRONG
        team = (other for other in ring.waiting[row.side] if other.is_known)
        return _figure(mark, [flow.view.mark(other, column) for other in team])


def _cell_widths(titles: list[str], lit: int | None, room: int) -> list[int]:
    """This round's column is always wide. All have whole words if there is room for that."""
    whole = [min(WIDEST_CELL, max(WIDE_CELL, width(title) + 1)) for title in titles]
    if sum(whole) <= room:
        spare = min(3, max(0, room - WIDEST_NAME + LEAST_NAME - sum(whole)) // len(whole))
        return [cell + spare for cell in whole]
    cells = [max(NARROW_CELL, (room - WIDE_CELL * (lit is not None)) // len(titles))] * len(titles)
    if lit is not None:
        cells[lit] = max(WIDE_CELL, min(whole[lit], room - sum(cells) + cells[lit]))
    return cells


def _on_lit_paper(style: Style) -> Style:
    return style._replace(paper=NIGHT) if style.paper == BLACK else style


def _figure(mark: int, team_marks: list[int]) -> Span:
    """Each side's best for a round is brighter, so that a plan or a habit can be seen at once."""
    return f"{mark:2}", TEXT if mark == max(team_marks) else QUIET


def _centred(text: str, columns: int) -> str:
    spare = columns - width(text)
    return " " * (spare - spare // 2) + text + " " * (spare // 2)
