"""Ways of playing that are measured beside `careful`, to show what each tool is worth."""

from kats_and_dogs.kats.bots import BOTS, Wait, Wear, go_after
from kats_and_dogs.kats.bots.careful import Careful


def one_line(dice):
    """Glasses on; wait at three squares; otherwise charge."""

    def choose(view):
        if view.wearing != "glasses":
            return Wear("glasses")
        return Wait() if view.kats and view.kats[0].distance == 3 else go_after(view)

    return choose


class CallsEveryKat(Careful):
    sure_enough = 0.0


class NeverCalls(Careful):
    sure_enough = 2.0


class OnlyGlasses(Careful):
    defences = ("glasses",)


class OnlyEarmuffs(Careful):
    defences = ("earmuffs",)


HABITS = {
    **BOTS,
    "the one-line habit": one_line,
    "calling every Kat": CallsEveryKat,
    "never calling": NeverCalls,
    "glasses alone": OnlyGlasses,
    "earmuffs alone": OnlyEarmuffs,
}


class PicksAtRandom(Careful):
    def choose(self, view):
        return self._dice.pick(view.offers)


class Stylist(Careful):
    """It goes wherever one style of keepsake is to be had."""

    def __init__(self, style, dice):
        super().__init__(dice)
        self._style = style

    def choose(self, view):
        liked = [route.district for route in view.campaign.routes if route.reward == self._style]
        return liked[0] if liked else super().choose(view)
