"""A replay with a strip beneath it for the bot's moves and printing."""

from kats_and_dogs.core.text import shorten, wrap
from kats_and_dogs.shell.commentary import Commentary
from kats_and_dogs.shell.replay import Replay
from kats_and_dogs.term.canvas import Canvas, Span
from kats_and_dogs.term.manager import MIN_HEIGHT
from kats_and_dogs.term.pager import Pager
from kats_and_dogs.term.screen import Next, Push, Screen
from kats_and_dogs.term.style import ACCENT, BAD, HINT
from kats_and_dogs.term.widgets import Hint

FEWEST_ROWS, MOST_ROWS = 3, 6


class BotReplay(Screen):
    def __init__(self, replay: Replay, commentary: Commentary) -> None:
        self._replay, self._commentary = replay, commentary
        if commentary.starts_at_end:
            replay.on_key("end")

    def _paragraphs(self) -> list[Span]:
        said, steps = self._commentary, self._replay.steps_shown
        move = said.move(steps), BAD if said.is_fault(steps) else ACCENT
        return [move, *((line, HINT) for line in said.lines(steps))]

    def draw(self, canvas: Canvas) -> None:
        """The game is drawn smaller to make room. In a low window the strip covers its log."""
        rows = max(FEWEST_ROWS, min(MOST_ROWS, (canvas.height - MIN_HEIGHT) // 3))
        game = Canvas(canvas.width, max(MIN_HEIGHT, canvas.height - rows))
        game.has_pixels, game.is_true_colour = canvas.has_pixels, canvas.is_true_colour
        self._replay.draw_scene(game)
        top = canvas.height - 1 - rows
        for y in range(top):
            canvas.paste(0, y, game.cells[y], game.styles[y])
        canvas.cursor = game.cursor
        room = canvas.width - 2
        lines = [(line, style) for text, style in self._paragraphs() for line in wrap(text, room)]
        if len(lines) > rows:
            lines[rows - 1] = shorten(lines[rows - 1][0], room - 2) + " …", lines[rows - 1][1]
        for y, (line, style) in enumerate(lines[:rows], top):
            canvas.put(1, y, line, style)
        more: list[Hint] = [("p", "printed")]
        self._replay.draw_hints(canvas, "BOT", more)

    def on_key(self, key: str) -> Next:
        if key == "p":
            return Push(Pager(shorten(self._commentary.bot, 40), self._paragraphs()))
        return self._replay.on_key(key)

    def wake_in(self) -> float | None:
        return self._replay.wake_in()

    def on_time(self, seconds: float) -> Next:
        return self._replay.on_time(seconds)
