"""Draws a season, for the playing screen and for the replay."""

from typing import NamedTuple

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.show.ring import RIVAL, SIDES, YOU
from kats_and_dogs.dogs.show.rivals import SHOWS, VENUES
from kats_and_dogs.dogs.show.story import tell_round, tell_show
from kats_and_dogs.dogs.ui.card_face import draw_back, draw_edge, draw_tab
from kats_and_dogs.dogs.ui.felt import draw_felt, playing_area
from kats_and_dogs.dogs.ui.show import cards, words
from kats_and_dogs.dogs.ui.show.board import Board, board_height
from kats_and_dogs.dogs.ui.show.flow import CHOOSING, Row, ShowFlow
from kats_and_dogs.dogs.ui.show.poster import draw_outcome, draw_poster, lives
from kats_and_dogs.dogs.ui.stage import draw_stage
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import Scene
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM, GOLD
from kats_and_dogs.term.style import ACCENT, BAD, STRONG, TEXT, TONES

WIDEST_RING, TALLEST_CARD = 152, 21
LEAST_CARD, LEAST_THUMBNAIL = 17, 7  # the rows for each, below which there are no thumbnails


class Beat(NamedTuple):
    """A moment in the judging of a round."""

    is_turned_up: bool = True  # the rival's dog
    notes: int = 0  # how many of the tricks have worked


class ShowScene(Scene[Beat]):
    def __init__(self, app: App, session: AnySession, is_replay: bool = False) -> None:
        super().__init__(app)
        self.flow, self._is_replay = ShowFlow(session), is_replay
        self.pointed: Row | None = None
        self._before = ShowFlow(session)  # the position that the board keeps during the judging
        self._has_news = False

    def witness(self, percept: Message) -> None:
        self._has_news = True

    def settle(self) -> None:
        self._before.view = self.flow.view
        self.flow.follow_replay(self.revealed)
        if self._has_news and self.flow.phase == "verdict":
            self._animate()
        self._has_news = False

    def choose(self, row: Row) -> None:
        self._before.view = self.flow.view
        self.flow.choose(row)
        if self.flow.phase == "verdict":
            self._animate()

    def _animate(self) -> None:
        verdict = self.flow.view.ring.rounds[-1]
        self._before.phase = "round"
        self.beats.add(Beat(is_turned_up=False), 0.3 * self.pace)
        self.beats.add(Beat(), 0.5 * self.pace, "flip")
        for count in range(len(verdict.notes)):
            self.beats.add(Beat(notes=count + 1), 0.55 * self.pace, "trick")
        last = Beat(notes=len(verdict.notes))
        cheer = "bell" if self._stars_earned() else "can"
        self.beats.add(last, 0.01 * self.pace, cheer if verdict.winner == YOU else "miss")

    def draw(self, canvas: Canvas) -> None:
        flow = self.flow
        if self._is_replay:
            flow.follow_replay(self.revealed)
        if flow.phase == "poster":
            draw_poster(canvas, flow)
        elif flow.phase == "outcome":
            draw_outcome(canvas, flow)
        else:
            self._draw_ring(canvas)
        if self.remark and flow.phase in ("poster", "outcome"):
            canvas.put(1, 0, shorten(self.remark.text, canvas.width - 2), TONES[self.remark.tone])

    def _draw_ring(self, canvas: Canvas) -> None:
        flow, room = self.flow, playing_area(canvas.area)
        is_roomy = room.width < canvas.width
        room = room.inset(int(room.width > 130), 0).fitted(WIDEST_RING, room.height)
        height = board_height(flow)
        board = room._replace(y=room.bottom - height - 1, height=height)
        if flow.view.show == SHOWS:
            draw_stage(canvas, board.y, canvas.width // 14)
        else:
            draw_felt(canvas)
        self._draw_title(canvas)
        Board(self._before if self.beats else flow, board, self.pointed).draw(canvas)
        self._draw_message(canvas, board._replace(y=board.bottom, height=1))
        top = room._replace(height=board.y - room.y)
        if canvas.has_pixels and top.height > LEAST_CARD + LEAST_THUMBNAIL:
            top = self._draw_thumbnails(canvas, top._replace(height=top.height - 1))
        for side, half in zip(SIDES, _halves(top, 2 if is_roomy else 1), strict=True):
            self._draw_card(canvas, half.fitted(half.width, TALLEST_CARD), side)

    def _draw_title(self, canvas: Canvas) -> None:
        flow, view = self.flow, self.flow.view
        canvas.put(0, 0, " " * canvas.width)
        if flow.is_between_shows:
            middle = "Your prize"
        elif flow.phase == "entry":
            middle = "Pick your five"
        else:
            middle = words.round_title(view, view.ring.round - (flow.phase == "verdict"))
        right = f"Show {view.show} of {SHOWS} " if canvas.width >= 76 else f"{view.show}/{SHOWS} "
        canvas.put_right(canvas.width - 5, 0, right, TEXT)
        canvas.put_right(canvas.width - 1, 0, lives(view), BAD)
        middle = shorten(middle, 38)
        canvas.put_centred(0, middle, ACCENT)
        if width(venue := VENUES[view.show - 1]) + 2 <= (canvas.width - width(middle)) // 2:
            canvas.put(1, 0, venue, STRONG)

    def _draw_message(self, canvas: Canvas, line: Rect) -> None:
        """What is too long for the line loses its last sentences, and then its last words."""
        message = self.remark or self._message(line.width - 1)
        canvas.put(line.x, line.y, " " * line.width)
        text = message.text
        if len(wrap(text, line.width - 1)) > 1 and ". " in text:
            text = text.partition(". ")[0] + "."
        style = STRONG if message.tone == "plain" else TONES[message.tone]
        canvas.put(line.x + 1, line.y, shorten(text, line.width - 1), style)

    def _message(self, columns: int) -> Message:
        flow, ring = self.flow, self.flow.view.ring
        if self.beats or (self._is_replay and flow.phase in CHOOSING):
            return Message("")
        if flow.phase in CHOOSING:
            return Message(words.question(flow, self.pointed.dog if self.pointed else None))
        if self._is_replay and ring.is_over:
            is_won = flow.view.shows[-1].is_won
            return Message(tell_show(ring, is_won), "good" if is_won else "bad")
        verdict = ring.rounds[-1]
        text, stars = tell_round(ring, verdict), self._stars_earned()
        star = {0: "", 1: " It earns a star!"}.get(stars, f" It earns {stars} stars!")
        if width(text + star) > columns:
            text = words.brief_verdict(ring)
        return Message(text + star, "good" if verdict.winner == YOU else "bad")

    def _stars_earned(self) -> int:
        kennels = zip(self._before.view.kennel, self.flow.view.kennel, strict=False)
        return sum(max(0, after.stars - before.stars) for before, after in kennels)

    def _draw_card(self, canvas: Canvas, rect: Rect, side: int) -> None:
        flow, view, beat = self.flow, self.flow.view, self.beats.current
        if flow.phase == "verdict" and side == RIVAL and beat and not beat.is_turned_up:
            draw_back(canvas, rect)
        elif flow.phase == "verdict":
            notes = view.ring.rounds[-1].notes[: beat.notes if beat else None]
            cards.draw_judged(canvas, rect, view.ring, side, notes, is_final=not beat)
        elif row := self._row_on_show(side):
            ring, mark = view.ring, None
            kept = [dog for dog in view.kennel if dog.number == row.dog.number]
            footnote = words.career(kept[0]) if kept else ""
            if flow.phase == "round":
                mark = cards.Mark(ring.programme[ring.round], view.mark(row.dog))
            if side == RIVAL and flow.expected:  # this card is covering the rival's own
                footnote = words.habit_words(view)
            cards.draw_dog(canvas, rect, row.dog, ring.categories, footnote, mark, side)
        else:
            cards.draw_rival(canvas, rect, view)

    def _row_on_show(self, side: int) -> Row | None:
        """The dog at the pointer. Otherwise your first, or the rival's that is wanted or next."""
        flow = self.flow
        if self.pointed and self.pointed.side == side:
            return self.pointed
        rows, singled_out = filter(flow.is_open, flow.rows(side)), flow.wanted or flow.expected
        return next((row for row in rows if side == YOU or row.dog == singled_out), None)

    def _draw_thumbnails(self, canvas: Canvas, room: Rect) -> Rect:
        """Line up the dogs that are waiting at the foot of `room`, and return what is left."""
        flow = self._before if self.beats else self.flow
        halves = _halves(room, 2)
        most = max(len(flow.rows(side)) for side in SIDES)
        across = min((halves[0].width + 1) // most, 2 * (room.height - LEAST_CARD) - 2, 20)
        down = across // 2 + 1
        if down < LEAST_THUMBNAIL:
            return room
        for side, half in zip(SIDES, halves, strict=True):
            rows = flow.rows(side)
            left = half.centred(across * len(rows) - 1, 0).x
            for place, row in enumerate(rows):
                if flow.is_open(row) and row.dog.number not in flow.resting:
                    frame = Rect(left + place * across, room.bottom - down, across - 1, down)
                    inside = frame.inset(1, 1)
                    edge = GOLD if row == self.pointed else CREAM
                    draw_edge(canvas, frame, edge)
                    cards.draw_dog_picture(row.dog, flow.view.ring.categories, canvas, inside)
                    if flow.can_choose(row):
                        draw_tab(canvas, frame.x, frame.bottom - 1, row.key, edge)
                    canvas.button(frame, f"row {row.key}")
        return room._replace(height=room.height - down)


def _halves(rect: Rect, gap: int) -> tuple[Rect, Rect]:
    across = (rect.width - gap) // 2
    return rect._replace(width=across), rect._replace(x=rect.right - across, width=across)
