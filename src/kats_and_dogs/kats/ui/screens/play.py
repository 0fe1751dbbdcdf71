"""The screen on which Krazy Kats is played."""

from collections.abc import Callable
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.ui import travel
from kats_and_dogs.kats.ui.hints import panel_hint, play_hints
from kats_and_dogs.kats.ui.map.flame import Flame
from kats_and_dogs.kats.ui.map.scene import KatsScene
from kats_and_dogs.kats.ui.screens.cards import CardDealer, CardScreen
from kats_and_dogs.kats.ui.suspicion import kats_to_suspect, suspect_action
from kats_and_dogs.kats.ui.text.notebook import notebook_text
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.saves.session import Witness
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.pager import Pager, log_pager, markup
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.style import QUIET
from kats_and_dogs.term.widgets import Hint, draw_hints

ACTIONS: dict[str, Action] = {
    **{direction: Move(direction) for direction in STEPS},
    "glasses": Wear("glasses"),
    "earmuffs": Wear("earmuffs"),
    "wait": Wait(),
    "rattle": Rattle(),
}


class PlayScreen(Screen):
    scene_type = KatsScene

    def __init__(self, app: App, session: KatsSession) -> None:
        self.app, self.session = app, session
        self.scene = self.scene_type(app, session)
        self.scene.warn(session)
        self._asking_direction = False
        self._last_key = ""
        self._flame = Flame()
        self._cards = CardDealer(self.view)
        self.commands: dict[str, Callable[[], Next]] = {
            **{name: partial(self.act, action) for name, action in ACTIONS.items()},
            "kapture": self._kapture,
            "explore": lambda: self._attempt(partial(travel.explore, session)),
            "suspect": self._suspect,
            "notebook": lambda: Push(Pager("Your notebook", markup(notebook_text(self.view)))),
            "threats": self._toggle_threats,
            "zoom": self._zoom,
            "look": self._look,
            "next": self._look,
            "gadgets": self._gadgets,
            "katalogue": self._katalogue,
            "log": lambda: Push(log_pager(session.log)),
            "help": lambda: Push(app.help_screen(session)),
            "esc": self._open_pause_menu,
        }

    @property
    def view(self) -> View:
        return self.scene.view

    def draw(self, canvas: Canvas) -> None:
        self.scene.board.flicker = self._flame.phase if self._is_flickering else 0
        self.scene.draw(canvas)
        panel, hint = self.scene.board.panel, panel_hint(self.app.keymap, self.view)
        if not canvas.has_dialog:
            canvas.put(panel.x, panel.bottom, shorten(hint, panel.width), QUIET)
        draw_hints(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        if self._is_showing_fatal_turn and not self.scene.is_moving:
            return [("enter", "go on"), (self.app.keymap.key("log"), "log")]
        return play_hints(self.app.keymap, self.view)

    def on_key(self, key: str) -> Next:
        command = key if key == "esc" else self.app.keymap.command(key)
        if self._is_showing_fatal_turn:
            return self._key_after_fatal_turn(key, command)
        if not self._finish_animation() or command is None:
            return self.next_screen()
        self._last_key = "" if key == "esc" else key
        was_asking, self._asking_direction, self.scene.remark = self._asking_direction, False, None
        if not was_asking:
            step = self.commands[command]()
            return self.next_screen() if step is None else step
        if command in STEPS:
            self.act(Kapture(command))
        return self.next_screen()

    @property
    def _is_showing_fatal_turn(self) -> bool:
        """It stays on the screen until he has had a look at it."""
        return self.view.won is False

    def _key_after_fatal_turn(self, key: str, command: str | None) -> Next:
        if self.scene.is_moving:
            self.scene.skip()
        elif key in ("enter", "esc"):
            return self._interruption()
        elif command in ("log", "look", "next"):
            return self.commands[command]()
        return None

    def on_click(self, x: int, y: int) -> Next:
        square = self.scene.board.camera.square(x, y)
        if self._finish_animation() and square and square != self.view.hunter:
            self._asking_direction, self.scene.remark = False, None
            self._attempt(partial(travel.walk_to, self.session, [square]))
        return self.next_screen()

    def _finish_animation(self) -> bool:
        """Skip the rest of the animation, and return whether the key or click may be played.

        It may not if the player has yet to see a lost turn, a card, the dawn or the ending.
        """
        self._flame.restart()
        if self.scene.skip():
            self.drop_typed_keys = True
            return False
        return not self._is_interrupted

    def _kapture(self) -> None:
        adjacent = [kat for kat in self.view.kats if kat.distance == 1]
        if len(adjacent) == 1:
            self.act(Kapture(self.view.direction_to(adjacent[0].at)))
        else:
            self._asking_direction = bool(adjacent)
            self._say(
                "Kapture in which direction? (Esc for none.)"
                if adjacent
                else "No Kat is next to you."
            )

    def _look(self) -> Next:
        from kats_and_dogs.kats.ui.screens.look import MapCursor

        return Push(MapCursor(self))

    def _open_pause_menu(self) -> Next:
        from kats_and_dogs.shell.pause import pause_menu

        return Push(pause_menu(self.app, self.session))

    def _suspect(self) -> Next:
        from kats_and_dogs.kats.ui.screens.look import PickSuspect

        kats = kats_to_suspect(self.view)
        if len(kats) > 1:
            return Push(PickSuspect(self))
        if kats or self.view.kats:  # if none can be suspected, the refusal says why
            self.act(suspect_action(self.view, (kats or self.view.kats)[0]))
        else:
            self._say("There is no Kat in sight to suspect.")
        return None

    def _gadgets(self) -> Next:
        from kats_and_dogs.kats.ui.screens.aim import gadget_menu

        if self.view.charges:
            return Push(gadget_menu(self))
        self._say("There are gadgets only in the campaign.")
        return None

    def _katalogue(self) -> Next:
        from kats_and_dogs.kats.ui.screens.katalogue import Katalogue
        from kats_and_dogs.kats.ui.text.katalogue import katalogue

        return Push(Katalogue(katalogue(self.app.saves.folder, self.view)))

    def _toggle_threats(self) -> None:
        self.scene.board.shows_threats = not self.scene.board.shows_threats

    def _zoom(self) -> None:
        if not self.scene.board.zoom():
            self._say("This window is too small for larger squares.")

    def _say(self, text: str) -> None:
        self.scene.remark = Message(text, "hint")

    def act(self, action: Action) -> None:
        self._attempt(partial(self.session.play, action))

    def _attempt(self, take_action: Callable[[Witness[Percept]], None]) -> None:
        in_sight = {kat.id for kat in self.view.kats}
        try:
            take_action(self.scene.witness)
        except Refused as refusal:
            self._say(str(refusal))
            return
        self.scene.settle()
        self.scene.warn(self.session)
        # A key that is held down must not play on past something that he needs to see.
        has_kat_appeared = any(kat.id not in in_sight for kat in self.view.kats)
        self.drop_typed_keys = has_kat_appeared or bool(self.scene.outcome.harm)
        self.after_action()

    def after_action(self) -> None:
        """The tutorial overrides this, to see whether its task is done."""

    @property
    def _is_interrupted(self) -> bool:
        """True once the game or the night has ended, or a card is waiting to be shown."""
        return self.view.phase != "hunting" or self._cards.is_due(self.view)

    @property
    def _is_flickering(self) -> bool:
        return bool(self.scene.pace) and not self.view.daylight

    def wake_in(self) -> float | None:
        if self.scene.is_moving:
            return self.scene.wake_in()
        if self._is_interrupted:
            return None if self._is_showing_fatal_turn else 0
        return self._flame.wake_in() if self._is_flickering else None

    def on_time(self, seconds: float) -> Next:
        if self.scene.is_moving:
            self.scene.advance(seconds)
        elif not self._is_interrupted:
            self._flame.advance(seconds)
        return self.next_screen()

    def next_screen(self) -> Next:
        """The dawn, card or ending that is due, once the animation has finished."""
        is_waiting = self.scene.is_moving or self._is_showing_fatal_turn
        return self._interruption() if self._is_interrupted and not is_waiting else None

    def _interruption(self) -> Next:
        from kats_and_dogs.kats.ui.screens.dawn import Dawn
        from kats_and_dogs.kats.ui.screens.ending import CampaignEnding, TownEnding

        if self.view.phase == "choosing":
            return Push(Dawn(self, self._last_key))
        if self.view.phase == "hunting":
            return Push(CardScreen(self._cards.deal(self.view), self._last_key))
        ending = CampaignEnding if self.view.campaign else TownEnding
        return Replace(ending(self.app, self.session, self._last_key))

    def on_close(self) -> None:
        self.app.saves.put_away(self.session)
        if self.view.campaign:
            from kats_and_dogs.kats.ui import unlocks

            unlocks.remember(self.app.saves.folder, unlocks.finds_in_game(self.view))
