"""A game of Celeb Dogs as it is shown."""

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.session import Session
from kats_and_dogs.dogs.engine.actions import Action
from kats_and_dogs.dogs.engine.game import DogsGame, Percept
from kats_and_dogs.dogs.engine.state import PLAYER, Round
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.felt import Felt
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.term.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.scene import Scene

DogsSession = Session[Action, Percept, View]


class DogsScene(Scene[None]):
    def __init__(self, app: App, session: DogsSession) -> None:
        super().__init__(app)
        assert isinstance(session.game, DogsGame)
        self.session, self.game = session, session.game
        self.narrator = Narrator(self.game)
        self.pointer = 0
        self.settle()

    def witness(self, percept: Percept) -> None:
        ending = "win" if percept.winner == PLAYER else "loss"
        self.app.speaker.play("flip" if isinstance(percept, Round) else ending)

    def settle(self) -> None:
        self.view = self.game.view()
        self.showing_result = bool(self.view.rounds)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        felt = Felt(canvas, view, self.narrator.names)
        felt.draw_counts(len(view.rounds) + (not self.showing_result), view.piles)
        if self.showing_result:
            felt.draw_round(view.rounds[-1])
            felt.say(self.session.log[len(view.rounds) - 1])
        else:
            felt.draw_hand(self.pointer)
            felt.say(Message("Your choice. Pick the category in which your card is best."))
        if self.remark:
            felt.footnotes([self.remark])
        elif self.revealed:
            piles = zip(self.narrator.names, self.game.revealed_piles(), strict=True)
            felt.footnotes(
                [Message(f"{name}: {', '.join(cards)}", "hint") for name, cards in piles]
            )
