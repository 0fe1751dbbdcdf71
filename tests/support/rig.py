"""The real screen manager on a pretend terminal with a pretend clock."""

from kats_and_dogs.core.settings import Settings
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.kats.content.setup import Setup as KatsSetup
from kats_and_dogs.kats.ui.app import KatsApp
from kats_and_dogs.term.keys import RESIZE, Click
from kats_and_dogs.term.manager import Manager

KEY_GAP = 0.2  # slower than a held key repeats


class Rig:
    def __init__(self, app, *screens):
        self.app = app
        self.window = (80, 24)
        self.clock = 0.0
        self.typed = []
        self.manager = Manager(self, [app.title_screen(), *screens])
        self.manager.draw()

    # The terminal, as the manager sees it.

    pixels = true_colour = True

    def has_pixels(self):
        return self.pixels

    def is_true_colour(self):
        return self.true_colour

    def size(self):
        return self.window

    def now(self):
        return self.clock

    def show(self, canvas):
        assert not canvas.clipped, f"drawn off the edge:\n{canvas.text()}"
        self.canvas = canvas

    def read(self, timeout):
        if self.typed:
            return self.typed.pop(0)
        self.clock += self._patience if timeout is None else min(timeout, self._patience)
        return None

    def drop_typed_keys(self):
        self.typed.clear()

    # The user.

    @property
    def text(self):
        return self.canvas.text()

    @property
    def screen(self):
        return self.manager.stack[-1]

    def burst(self, *inputs):
        """Keys typed faster than the program can answer."""
        self.typed += inputs
        while self.typed and self.manager.stack:
            self._step()
        return self

    def press(self, *keys):
        for key in keys:
            self.clock += KEY_GAP
            self.manager._clock = self.clock  # animations stand still unless a test waits
            self.burst(key)
        return self

    def wait(self, seconds):
        """Let time pass, and return every different frame shown meanwhile."""
        frames, until = [self.text], self.clock + seconds
        while self.clock < until - 1e-9 and self.manager.stack:
            self._patience = until - self.clock
            self._step()
            if self.text != frames[-1]:
                frames.append(self.text)
        return frames

    def find(self, words):
        rows = ["".join(row) for row in self.canvas.cells]
        y = next((y for y, row in enumerate(rows) if words in row), None)
        assert y is not None, f"{words!r} is not on the screen:\n{self.text}"
        return Click(rows[y].index(words), y)

    def click(self, words):
        return self.press(self.find(words))

    def resize(self, width, height):
        self.window = (width, height)
        return self.burst(RESIZE)

    def _step(self):
        self.manager.wait()
        if self.manager.stack:
            self.manager.draw()


def settings(animation="off"):
    chosen = Settings()
    chosen.animation = animation
    return chosen


def _rig(app, game):
    return Rig(app, app.play_screen(app.saves.start(game))) if game else Rig(app)


class WithoutCards(KatsApp):
    def play_screen(self, session):
        screen = super().play_screen(session)
        screen._cards.is_due = lambda view: False
        return screen


def kats_rig(game=None, animation="off", seed=1, cards=False):
    """`cards` are those that open a night or a breed, which most tests would only dismiss."""
    return _rig((KatsApp if cards else WithoutCards)(settings(animation), KatsSetup(), seed), game)


def dogs_rig(game=None, animation="off", seed=1, deck=None):
    return _rig(DogsApp(settings(animation), DogsSetup(), seed, PackChoice(deck)), game)
