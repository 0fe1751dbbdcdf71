"""Draws a season, for the playing screen and for the replay."""

import re

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_sitter
from kats_and_dogs.dogs.engine.seats import PERSON
from kats_and_dogs.dogs.show.ring import RIVAL, SIDES, YOU
from kats_and_dogs.dogs.show.rivals import SHOWS, VENUES
from kats_and_dogs.dogs.show.story import tell_round, tell_show
from kats_and_dogs.dogs.ui.felt import draw_felt, playing_area
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show import cards, words
from kats_and_dogs.dogs.ui.show.board import Board, board_height
from kats_and_dogs.dogs.ui.show.bout import Beat, bout_places, draw_bout
from kats_and_dogs.dogs.ui.show.flow import CHOOSING, Row, ShowFlow
from kats_and_dogs.dogs.ui.show.hand import Hand, hand_width
from kats_and_dogs.dogs.ui.show.poster import draw_outcome, draw_poster, lives
from kats_and_dogs.dogs.ui.show.programme import programme_lines
from kats_and_dogs.dogs.ui.stage import draw_stage
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import Scene
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.style import ACCENT, BAD, HINT, STRONG, TEXT, TONES, Style

WIDEST_RING, TALLEST_CARD = 152, 21
LONGEST_NAME, LONGEST_VERDICT = 14, 116  # columns, so that two of the narrowest lines hold it
LEAST_SITTER, LEAST_NAME = 16, 11  # columns, beside a hand and in a caption


def _draw_strip(canvas: Canvas, rect: Rect, lines: list[str], style: Style) -> None:
    for y in range(rect.y, rect.bottom):
        canvas.put(rect.x, y, " " * rect.width)
    for y, line in enumerate(lines, rect.y):
        canvas.put(rect.x + 1, y, shorten(line, rect.width - 1), style)


class ShowScene(Scene[Beat]):
    def __init__(self, app: App, session: AnySession, is_replay: bool = False) -> None:
        super().__init__(app)
        self.flow, self._is_replay = ShowFlow(session), is_replay
        self.pointed: Row | None = None
        self.shows_grid = False  # of all the marks, in place of the two hands
        self._before = ShowFlow(session)  # the position that the score keeps during the judging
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
        room = room.inset(int(room.width > 130), 0).fitted(WIDEST_RING, room.height)
        if flow.view.show == SHOWS:
            draw_stage(canvas, room.bottom - room.height // 3, canvas.width // 14)
        else:
            draw_felt(canvas)
        self._draw_title(canvas)
        rows = 2 if flow.phase == "verdict" and room.width < LONGEST_VERDICT else 1
        self._draw_message(canvas, room._replace(y=room.bottom - rows, height=rows))
        room = room._replace(height=room.height - rows)
        if flow.phase == "verdict":
            self._draw_verdict(canvas, room)
        elif self.shows_grid:
            self._draw_grid(canvas, room)
        else:
            self._draw_hands(canvas, room)

    def _draw_hands(self, canvas: Canvas, room: Rect) -> None:
        """Under the programme the hands face each other, and each has a caption between them."""
        flow = self.flow
        rounds = programme_lines(flow, room.width - 2, self.pointed and self.pointed.dog, False)
        for y, line in enumerate(rounds, room.y):
            put_over(canvas, room, y, line, Style(CREAM))
        room = room._replace(y=room.y + len(rounds), height=room.height - len(rounds))
        habit = f" {words.standing(flow, RIVAL)}  {words.habit_words(flow.view)}"
        said = 1 + (width(habit) > room.width and not (flow.is_between_shows or flow.expected))
        down = (room.height - said - 1) // 2
        theirs = room._replace(height=down)
        self._draw_caption(canvas, room._replace(y=theirs.bottom, height=said), RIVAL)
        self._draw_caption(canvas, room._replace(y=theirs.bottom + said, height=1), YOU)
        yours = room._replace(y=theirs.bottom + said + 1, height=room.height - down - said - 1)
        spare = room.width - hand_width(yours, max(len(flow.rows(side)) for side in SIDES))
        aside = min(spare, 2 * down) if spare >= LEAST_SITTER else 0
        for side, rect in (RIVAL, theirs), (YOU, yours):
            if aside:
                seat = rect._replace(y=rect.bottom - aside // 2, width=aside, height=aside // 2)
                sitter = PERSON if side == YOU else f"rival:{flow.view.rival}"
                draw_sitter(canvas, seat, sitter, "You")
            rect = rect._replace(x=rect.x + aside, width=rect.width - aside)
            Hand(canvas, flow, self.pointed).draw(rect, side)

    def _draw_caption(self, canvas: Canvas, rect: Rect, side: int) -> None:
        """Whose hand it is, and the trick of its dog in question, or else the rival's habit."""
        flow, row = self.flow, self._row_on_show(side)
        _draw_strip(canvas, rect, [], HINT)
        x = canvas.put(rect.x, rect.y, f" {words.standing(flow, side)} ", cards.band(side)) + 1
        room = rect.right - x
        text = "" if flow.is_between_shows else words.habit_words(flow.view)
        if row:
            rule = words.trick_line(flow, row)
            name = short_name(row.dog.name, max(LEAST_NAME, room - width(rule) - 2))
            forms = f"{row.dog.name}'s trick: {rule}", f"{name}: {rule}"
            text = next((form for form in forms if width(form) <= room * rect.height), rule)
        first = wrap(text, room)[0] if rect.height > 1 and text else text
        canvas.put(x, rect.y, shorten(first, room), HINT)
        if rest := text.removeprefix(first).strip():
            canvas.put(rect.x + 1, rect.y + 1, shorten(rest, rect.width - 1), HINT)

    def _draw_grid(self, canvas: Canvas, room: Rect) -> None:
        flow, height = self.flow, board_height(self.flow)
        board = room._replace(y=room.bottom - height, height=height)
        Board(flow, board, self.pointed).draw(canvas)
        rounds = [] if flow.is_between_shows else programme_lines(flow, room.width - 2, None, True)
        top = room._replace(height=board.y - room.y - len(rounds))
        _draw_strip(canvas, room._replace(y=top.bottom, height=len(rounds)), rounds, TEXT)
        across = (top.width - 1) // 2
        for side, x in (YOU, top.x), (RIVAL, top.right - across):
            half = top._replace(x=x, width=across)
            self._draw_card(canvas, half.fitted(across, TALLEST_CARD), side)

    def _draw_verdict(self, canvas: Canvas, room: Rect) -> None:
        flow = self._before if self.beats else self.flow
        table = Rect(room.x, room.y + 2, room.width, room.height - 2)
        draw_bout(canvas, table, self.flow.view.ring, self.beats.current)
        for side, place in zip(SIDES, bout_places(table), strict=True):
            score = f" {words.standing(flow, side)} "
            canvas.put_centred(place.y - 1, score, cards.band(side), place)
        if not self.beats:
            said = shorten(f"“{words.rival_says(flow.view)}”", room.width - 2)
            x = min(place.centred(width(said), 0).x, room.right - 1 - width(said))
            put_over(canvas, Rect(x, 0, width(said), 1), place.y - 2, said, Style(CREAM))

    def _draw_title(self, canvas: Canvas) -> None:
        flow, view = self.flow, self.flow.view
        canvas.put(0, 0, " " * canvas.width)
        if flow.is_between_shows:
            middle = "Your prize"
        elif flow.phase == "entry":
            middle = "Who sits out?"
        else:
            middle = words.round_title(view, view.ring.round - (flow.phase == "verdict"))
        right = f"Show {view.show} of {SHOWS} " if canvas.width >= 76 else f"{view.show}/{SHOWS} "
        canvas.put_right(canvas.width - 5, 0, right, TEXT)
        canvas.put_right(canvas.width - 1, 0, lives(view), BAD)
        middle = shorten(middle, 38)
        canvas.put_centred(0, middle, ACCENT)
        if width(venue := VENUES[view.show - 1]) + 2 <= (canvas.width - width(middle)) // 2:
            canvas.put(1, 0, venue, STRONG)

    def _draw_message(self, canvas: Canvas, rect: Rect) -> None:
        """What is too long loses its last sentences, and then its last words."""
        message, columns = self.remark or self._message(), rect.width - 1
        sentences = re.split(r"(?<=[^A-Z][.?]) ", message.text)  # an initial does not end one
        while len(lines := wrap(" ".join(sentences), columns)) > rect.height and sentences[1:]:
            sentences.pop()
        halves = [sentences[0], " ".join(sentences[1:])]
        if len(lines) > 1 and max(map(width, halves)) <= columns:
            lines = halves
        lines[rect.height - 1 :] = [" ".join(lines[rect.height - 1 :])]
        _draw_strip(canvas, rect, lines, STRONG if message.tone == "plain" else TONES[message.tone])

    def _message(self) -> Message:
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
        for dog in map(ring.dog, verdict.dogs):
            text = text.replace(dog.name, short_name(dog.name, LONGEST_NAME))
        return Message(text + star, "good" if verdict.winner == YOU else "bad")

    def _stars_earned(self) -> int:
        kennels = zip(self._before.view.kennel, self.flow.view.kennel, strict=False)
        return sum(max(0, after.stars - before.stars) for before, after in kennels)

    def _draw_card(self, canvas: Canvas, rect: Rect, side: int) -> None:
        flow, view = self.flow, self.flow.view
        if row := self._row_on_show(side):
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
