"""The screen on which Celeb Dogs is played."""

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.session import Session
from kats_and_dogs.dogs.engine.actions import Action, GoOn, Pick
from kats_and_dogs.dogs.engine.game import DogsGame, Percept
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.felt import Felt
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.term.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.menu import CONFIRM, VERTICAL, notice
from kats_and_dogs.term.pause import pause_menu
from kats_and_dogs.term.screen import Home, Next, Push, Screen
from kats_and_dogs.term.widgets import draw_hints

DogsSession = Session[Action, Percept, View]


class Table(Screen):
    def __init__(self, app: App, session: DogsSession) -> None:
        assert isinstance(session.game, DogsGame)
        self._app, self._session = app, session
        self._view = session.game.view()
        self._narrator = Narrator(session.game)
        self._pointer = 0
        self._showing_result = False

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        felt = Felt(canvas, view, self._narrator.names)
        felt.draw_counts(len(view.rounds) + (not self._showing_result), view.piles)
        if self._showing_result:
            felt.draw_round(view.rounds[-1])
            felt.say(self._session.log[self._session.news_from])
            hints = [("enter", "go on")]
        else:
            felt.draw_hand(self._pointer)
            felt.say(Message("Your choice. Pick the category in which your card is best."))
            hints = [(f"1-{len(view.categories)}", "pick"), ("↑↓/WS", "move"), ("enter", "pick")]
        draw_hints(canvas, [*hints, ("esc", "pause"), ("?", "help")])

    def on_key(self, key: str) -> Next:
        if key in ("esc", "?"):
            return Push(pause_menu(self._app) if key == "esc" else self._app.help_screen())
        if self._showing_result:
            return self._go_on() if key in CONFIRM else None
        categories = self._view.categories
        initials = [category.name[0].lower() for category in categories]
        if key in VERTICAL:
            self._pointer = (self._pointer + VERTICAL[key]) % len(categories)
        elif key in CONFIRM:
            self._play(Pick(self._pointer))
        elif key in [str(number + 1) for number in range(len(categories))]:
            self._play(Pick(int(key) - 1))
        elif initials.count(key) == 1:
            self._play(Pick(initials.index(key)))
        return None

    def _go_on(self) -> Next:
        if self._view.winner is not None:
            return Home(notice("Game over", self._session.log[-1].text))
        self._showing_result = False
        if self._view.chooser != self._view.seat:
            self._play(GoOn())
        return None

    def _play(self, action: Action) -> None:
        self._session.play(action)
        self._view = self._session.game.view()
        self._showing_result = True
