"""The tutorial: the real playing screen, with a teacher under the map."""

from kats_and_dogs.kats.ui.hints import key_phrases
from kats_and_dogs.kats.ui.lessons import LESSONS, closing_menu
from kats_and_dogs.kats.ui.screens.play import PlayScreen
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.menu_screens import follow
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.screen import Next, Push, Replace
from kats_and_dogs.term.style import ACCENT, GOOD, SELECTED, STRONG
from kats_and_dogs.term.widgets import draw_paragraph

LESSON_WIDTH = 54


class Tutorial(PlayScreen):
    def __init__(self, app: App, number: int = 0) -> None:
        self._number, self._lesson = number, LESSONS[number]
        super().__init__(app, self._lesson.session(app.saves))
        self.scene.board.reserved_rows = 5
        self._tasks = list(self._lesson.tasks)
        self.commands["help"] = lambda: Push(app.help_screen())  # all the rules, not the lesson's

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        board = self.scene.board
        if self._lesson.goal and self._lesson.goal != self.view.hunter:
            board.camera.put_over(canvas, self._lesson.goal, "►◄", SELECTED)
        box = Rect(board.frame.x + 1, board.frame.bottom - 6, board.frame.width - 2, 5)
        box = box.fitted(2 * LESSON_WIDTH, 5)
        box = box._replace(width=max(box.width, LESSON_WIDTH))  # over the panel, if need be
        canvas.box(box, ACCENT, (f"Lesson {self._number + 1} of {len(LESSONS)}", ACCENT))
        if self._tasks:
            words = self._tasks[0].words.format(**key_phrases(self.app.keymap))
            draw_paragraph(canvas, box.inset(2, 1), words, STRONG)
        else:
            praise = "Out of tuna! Press Enter to try again." if self.view.won is False else ""
            draw_paragraph(
                canvas, box.inset(2, 1), praise or "Well done. Press Enter to go on.", GOOD
            )
            canvas.button(box, "enter")

    def on_key(self, key: str) -> Next:
        if self._tasks:
            return super().on_key(key)
        if key in ("esc", "?"):
            return self.commands["esc" if key == "esc" else "help"]()
        if key != "enter":
            return None
        number = self._number if self.view.won is False else self._number + 1
        if number < len(LESSONS):
            return Replace(Tutorial(self.app, number))
        return follow(self.app, closing_menu(self.app, key_phrases(self.app.keymap)["explore"]))

    def on_click(self, x: int, y: int) -> Next:
        return super().on_click(x, y) if self._tasks else None

    def wake_in(self) -> float | None:
        return super().wake_in() if self.view.won is None else self.scene.beats.wake_in()

    def after_action(self) -> None:
        while self._tasks and self._tasks[0].is_over(self.view):
            del self._tasks[0]

    def next_screen(self) -> Next:
        return None
