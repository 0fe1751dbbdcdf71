"""The table of both kennels: a row for each dog, and a column for each round of the programme.

Between shows it has a column for each category instead.
"""

from kats_and_dogs.core.text import plural, shorten, width
from kats_and_dogs.dogs.show.ring import RIVAL, ROUNDS, YOU, Dog, Ring
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.labels import name_label
from kats_and_dogs.dogs.ui.show.cards import VICTORS
from kats_and_dogs.dogs.ui.show.flow import Row, ShowFlow
from kats_and_dogs.dogs.ui.show.words import short_name, trick_line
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

LEAST_LINE = 28  # columns; in fewer, a trick has only its name
KEY, STARS, STATUS = 3, 3, 5  # columns


def board_height(flow: ShowFlow) -> int:
    return 2 + len(flow.rows(YOU)) + len(flow.rows(RIVAL))


class Board:
    def __init__(self, flow: ShowFlow, rect: Rect, pointed: Row | None) -> None:
        self._flow, self._rect, self._pointed = flow, rect, pointed
        self._ring: Ring = flow.view.ring
        self._count = len(self._ring.categories) if flow.is_between_shows else ROUNDS
        spare = max(0, rect.width - 80)
        self._name = 14 + min(9, spare)
        self._cell = 4 + min(9, max(0, spare - 10) // self._count)
        self._marks_x = rect.x + KEY + self._name + STARS
        self._status_x = self._marks_x + self._count * self._cell
        self._lit = {"round": self._ring.round, "verdict": self._ring.round - 1}.get(flow.phase)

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
        for column in range(self._count):
            style = SELECTED if column == self._lit else bar
            canvas.put(self._marks_x + column * self._cell, y, self._label(column, side), style)
        words = self._standing(side)
        room = rect.right - self._status_x - 2
        canvas.put(self._status_x + 2, y, shorten(words, room), bar._replace(ink=GOLD))

    def _label(self, column: int, side: int) -> str:
        """The rival's heading names the categories, and the player's says what each is worth."""
        ring, room = self._ring, self._cell - 1
        if side == YOU and not self._flow.is_between_shows:
            text = f"×{ring.stakes[column]}" if ring.stakes[column] > 1 else "·"
        else:
            names = [category.name for category in ring.categories]
            name = names[column if self._flow.is_between_shows else ring.programme[column]]
            text = _abbreviated(name, names, room)
        return _centred(text, self._cell)

    def _standing(self, side: int) -> str:
        if self._flow.phase == "entry":
            return ""
        if self._flow.phase == "release":
            return "Who leaves?" if side == YOU else ""
        if self._flow.phase == "prize":
            return "or train one" if side == YOU else "Take one"
        points = plural(self._ring.points[side], "point")
        has_room = self._rect.right - self._status_x > 28 and self._ring.rounds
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
            canvas.put_right(self._marks_x, y, f"{min(9, dog.stars)}★", ACCENT if is_in else FAINT)
        for column in range(self._count):
            text, style = self._mark(row, column)
            if column == self._lit and style.paper == BLACK:
                style = style._replace(paper=NIGHT)
            canvas.put(self._marks_x + column * self._cell, y, _centred(text, self._cell), style)
        canvas.put(self._status_x + 1, y, *self._status(row))
        x = self._status_x + STATUS + 1
        room = rect.right - x
        words = trick_line(flow, row) if room >= LEAST_LINE else TRICKS[dog.trick].name
        canvas.put(x, y, shorten(words.removesuffix("."), room), HINT if is_in else FAINT)

    def _mark(self, row: Row, column: int) -> Span:
        flow, ring, dog = self._flow, self._ring, row.dog
        if flow.is_between_shows:
            marks = [other.dog.marks[column] + other.dog.stars for other in flow.rows(row.side)]
            return _figure(dog.marks[column] + dog.stars, marks)
        if column < ring.round:
            verdict = ring.rounds[column]
            if verdict.dogs[row.side] != dog.number:
                return "", TEXT
            mark = f"{verdict.marks[row.side]:2}"
            return mark, VICTORS[row.side] if verdict.winner == row.side else QUIET
        if not flow.is_open(row):
            return "", TEXT
        if dog.number in flow.resting:
            return f"{flow.view.mark(dog, column):2}", FAINT
        if not dog.is_known:
            return " ?", QUIET
        team = (other for other in ring.waiting[row.side] if other.is_known)
        return _figure(flow.view.mark(dog, column), [flow.view.mark(d, column) for d in team])

    def _status(self, row: Row) -> Span:
        """Against the dog at the pointer, each of the other side's says how you would do."""
        flow, pointed = self._flow, self._pointed
        if row.dog.number in flow.resting:
            return "rest", QUIET
        if row.dog == flow.wanted:
            return "new", ACCENT
        if row.dog == flow.expected:
            return "next", SELECTED
        if flow.phase != "round" or not flow.is_open(row):
            return "", TEXT
        if flow.expected:
            return self._forecast(row.dog, flow.expected) if row.side == YOU else ("", TEXT)
        if not pointed or pointed.side == row.side:
            return "", TEXT
        yours, theirs = (row, pointed) if row.side == YOU else (pointed, row)
        return self._forecast(yours.dog, theirs.dog)

    def _forecast(self, yours: Dog, theirs: Dog) -> Span:
        if not theirs.is_known:
            return "", TEXT
        return (
            ("win", GOOD) if self._flow.view.judge(yours, theirs).winner == YOU else ("lose", BAD)
        )


def _figure(mark: int, team_marks: list[int]) -> Span:
    """Each side's best for a round stands out, so that a plan or a habit can be seen at once."""
    behind = max(team_marks) - mark
    return f"{mark:2}", STRONG if not behind else TEXT if behind <= 2 else QUIET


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
