"""A cursor on the map, for looking at squares and for pointing at a suspect."""

from typing import Protocol

from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.grid import STEPS, Square, step
from kats_and_dogs.kats.ui.map.scene import KatsScene
from kats_and_dogs.kats.ui.suspicion import kats_to_suspect, suspect_action
from kats_and_dogs.kats.ui.text.describe import describe_square
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import SELECTED, TEXT
from kats_and_dogs.term.widgets import Hint, draw_hints, draw_paragraph


class PlayingScreen(Protocol):
    """What the screens that open over the game need from `PlayScreen`, which imports them."""

    scene: KatsScene

    def act(self, action: Action) -> None: ...


class MapCursor(Screen):
    banner = "LOOKING"

    def __init__(self, player: PlayingScreen) -> None:
        self.player, self.scene = player, player.scene
        self.keymap = self.scene.app.keymap
        view = self.scene.view
        squares = dict.fromkeys(kat.at for kat in view.kats + view.last_seen)
        self.tab_stops = list(squares) or [view.hunter]
        self.square = view.kats[0].at if view.kats else view.hunter

    def draw(self, canvas: Canvas) -> None:
        board = self.scene.board
        self.scene.draw_board(canvas, focus=self.square)
        self.draw_preview(canvas)
        board.draw_banner(canvas, self.banner, SELECTED)
        if (cell := board.camera.cell(self.square)) and (
            middle := board.camera.middle(self.square)
        ):
            canvas.cursor = middle
            canvas.put(cell[0] - 1, middle[1], "►", SELECTED)
            canvas.put(cell[0] + 2 * board.camera.scale, middle[1], "◄", SELECTED)
        draw_paragraph(canvas, board.log, self.caption(), TEXT)
        steering = [("↑↓←→", "move"), (self.keymap.key("next"), "next")]
        draw_hints(canvas, [*steering, *self.hints(), ("esc", "back")])

    def draw_preview(self, canvas: Canvas) -> None:
        """Show what confirming would do."""

    def caption(self) -> str:
        return describe_square(self.scene.view, self.square)

    def hints(self) -> list[Hint]:
        return [(self.keymap.key("suspect"), "call" if self.scene.view.has_bluffs else "suspect")]

    def on_key(self, key: str) -> Next:
        command, view = self.keymap.command(key), self.scene.view
        if command in STEPS:
            x, y = step(self.square, command)
            self.square = max(0, min(x, view.size[0] - 1)), max(0, min(y, view.size[1] - 1))
        elif command == "next":
            after = self.tab_stops.index(self.square) + 1 if self.square in self.tab_stops else 0
            self.square = self.tab_stops[after % len(self.tab_stops)]
        elif command == "suspect":
            return self.accuse()
        elif key == "enter":
            return self.confirm()
        return Pop() if key == "esc" or command == "look" else None

    def on_click(self, x: int, y: int) -> Next:
        square: Square | None = self.scene.board.camera.square(x, y)
        if square == self.square:
            return self.confirm()
        self.square = square or self.square
        return None

    def accuse(self) -> Next:
        view = self.scene.view
        if kat := next((k for k in (*view.kats, *view.last_seen) if k.at == self.square), None):
            self.player.act(suspect_action(view, kat))
            return Pop() if view.has_bluffs else None  # close, to show how the call went
        return None

    def confirm(self) -> Next:
        return Pop()


class PickSuspect(MapCursor):
    banner = "WHICH KAT IS FAKING?"

    def __init__(self, player: PlayingScreen) -> None:
        super().__init__(player)
        self.tab_stops = [kat.at for kat in kats_to_suspect(self.scene.view)]
        self.square = self.tab_stops[0]

    def hints(self) -> list[Hint]:
        return [("enter", "call its bluff" if self.scene.view.has_bluffs else "mark or unmark")]

    def accuse(self) -> Next:
        super().accuse()
        return Pop()

    def confirm(self) -> Next:
        return self.accuse()
