"""The table of both kennels: a row for each dog, and a column for each round of the programme.

Between shows it has a column for each category instead.
"""

from itertools import accumulate

from kats_and_dogs.core.text import plural, shorten, width
from kats_and_dogs.dogs.show.ring import RIVAL, YOU, Ring
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.labels import name_label, short_name
from kats_and_dogs.dogs.ui.show.cards import VICTORS
from kats_and_dogs.dogs.ui.show.flow import Row, ShowFlow
from kats_and_dogs.dogs.ui.show.words import trick_line
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import BLACK, CREAM, GOLD, NAVY, NIGHT, PLUM, WINE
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

LEAST_LINE, WHOLE_LINE = 28, 35  # columns; in fewer than the least, a trick has only its name
KEY, STARS, LEAST_NAME, WIDEST_NAME = 3, 3, 14, 23  # columns
NARROW_CELL, WIDE_CELL, WIDEST_CELL = 4, 9, 16  # a wide one has room for a word beside the mark


def board_height(flow: ShowFlow) -> int:
    return 2 + len(flow.rows(YOU)) + len(flow.rows(RIVAL))


class Board:
    def __init__(self, flow: ShowFlow, rect: Rect, pointed: Row | None) -> None:
        self._flow, self._rect, self._pointed = flow, rect, pointed
        self._ring: Ring = flow.view.ring
        self._foe = flow.foe(pointed.dog if pointed else None)
        self._lit = {"round": self._ring.round, "verdict": self._ring.round - 1}.get(flow.phase)
        names = [category.name for category in self._ring.categories]
        self._titles = names if flow.is_between_shows else [names[n] for n in self._ring.programme]
        room = rect.width - KEY - STARS - WHOLE_LINE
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
        canvas.put(rect.x + 1, y, "You" if side == YOU else RIVALS[view.rival].name, bar)
        for column, x in enumerate(self._xs):
            canvas.put(x, y, self._label(column, side), SELECTED if column == self._lit else bar)
        words = shorten(self._standing(side), rect.right - self._words_x)
        canvas.put(self._words_x, y, words, bar._replace(ink=GOLD))

    def _label(self, column: int, side: int) -> str:
        """The rival's heading names the categories, and the player's says what each is worth."""
        ring, cell = self._ring, self._cells[column]
        if side == YOU and not self._flow.is_between_shows:
            text = f"×{ring.stakes[column]}" if ring.stakes[column] > 1 else ""
        else:
            names = [category.name for category in ring.categories]
            text = _abbreviated(self._titles[column], names, cell - 1)
        return _centred(text, cell)

    def _standing(self, side: int) -> str:
        if self._flow.phase == "entry":
            return ""
        if self._flow.phase == "release":
            return "Who leaves?" if side == YOU else ""
        if self._flow.phase == "prize":
            return "or train one" if side == YOU else "Take one"
        points = plural(self._ring.points[side], "point")
        has_room = self._rect.right - self._words_x > 26 and self._ring.rounds
        return f"{points}   ({self._ring.total_marks(side)} marks)" if has_room else points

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
        room = rect.right - self._words_x
        words = shorten(self._words(row, room).removesuffix("."), room)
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
        word, style = self._status(row)
        canvas.put(x + margin + 3, y, word, _on_lit_paper(style))

    def _words(self, row: Row, room: int) -> str:
        if row.dog.number in self._flow.resting:
            return "Resting"
        if row.dog == self._flow.wanted:
            return "Joining you"
        return trick_line(self._flow, row) if room >= LEAST_LINE else TRICKS[row.dog.trick].name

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

    def _status(self, row: Row) -> Span:
        """One of the rival's dogs is singled out, and each of yours says how it would do."""
        flow, foe = self._flow, self._foe
        if row.dog == flow.expected:
            return "next", SELECTED if row.dog == foe else QUIET
        if row.dog == foe and foe.is_known:
            return "vs", ACCENT
        if not (foe and foe.is_known and row.side == YOU and flow.is_open(row)):
            return "", TEXT
        verdict = flow.view.judge(row.dog, foe)
        level = "=" * (verdict.marks[YOU] == verdict.marks[RIVAL])
        return (f"win{level}", GOOD) if verdict.winner == YOU else (f"lose{level}", BAD)


def _cell_widths(titles: list[str], lit: int | None, room: int) -> list[int]:
    """This round's column is always wide. All have whole words if there is room for that."""
    whole = [min(WIDEST_CELL, max(WIDE_CELL, width(title) + 1)) for title in titles]
    if sum(whole) <= room:
        spare = min(3, max(0, room - WIDEST_NAME + LEAST_NAME - sum(whole)) // len(whole))
        return [cell + spare for cell in whole]
    cells = [NARROW_CELL] * len(titles)
    if lit is not None:
        cells[lit] = max(WIDE_CELL, min(whole[lit], room - sum(cells) + NARROW_CELL))
    return cells


def _on_lit_paper(style: Style) -> Style:
    return style._replace(paper=NIGHT) if style.paper == BLACK else style


def _figure(mark: int, team_marks: list[int]) -> Span:
    """Each side's best for a round is brighter, so that a plan or a habit can be seen at once."""
    return f"{mark:2}", TEXT if mark == max(team_marks) else QUIET


def _centred(text: str, columns: int) -> str:
    spare = columns - width(text)
    return " " * (spare - spare // 2) + text + " " * (spare // 2)


def _abbreviated(name: str, names: list[str], room: int) -> str:
    """Its first letters with no ellipsis, unless another category starts in the same way."""
    if width(name) <= room:
        return name
    start = name[:3]
    is_clear = width(start) <= room and sum(other.startswith(start) for other in names) == 1
    return start if is_clear else name_label(name, names, room)
