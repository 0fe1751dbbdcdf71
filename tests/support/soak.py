"""Bots play whole games, while both front ends show every position."""

import io
from contextlib import redirect_stdout

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.bots import BOTS as DOGS_BOTS
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.kats.bots import BOTS as KATS_BOTS
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.plain import KatsPlain
from kats_and_dogs.kats.ui.text.describe import describe_square
from tests.support.rig import Rig
from tests.support.saves import app_for

WINDOWS = [(60, 20), (80, 23), (80, 24), (120, 30)]
MOST_ACTIONS = 1500  # `random` can wander for ever


def soak_kats(seed):
    """Return how many positions were shown."""
    dice, app = Dice(seed, 77), app_for("kats")
    setup = Setup(seed, dice.pick(["easy", "normal", "hard"]), day=dice.chance(10))
    game = KatsGame(Setup(seed, campaign=True) if dice.chance(10) else setup)
    (session := app.saves.unsaved_session(game)).begin()
    bot = KATS_BOTS[dice.pick(["reckless"] * 6 + ["careful"] * 3 + ["random"])](dice)
    rig = Rig(app, screen := app.play_screen(session)).resize(*dice.pick(WINDOWS)).press("t")
    plain = KatsPlain(app)
    for shown in range(1, MOST_ACTIONS):
        screen.act(bot(screen.view))
        view = screen.view
        rig.manager.draw()
        assert all(describe_square(view, kat.at) for kat in view.kats + view.last_seen)
        with redirect_stdout(io.StringIO()) as said:
            commands = plain.handlers(session, "")
            for name in ("status", "look", "threats"):
                commands[name]()
        assert said.getvalue().isascii()
        if view.phase == "over":
            if rig.screen is screen:  # a fatal turn is held until Enter
                rig.press("enter")
            assert ("Play again" in rig.wait(0.1)[-1], bool(plain.summary(session))) == (True, True)
            return shown
    return MOST_ACTIONS


def soak_dogs(seed):
    dice, app = Dice(seed, 77), app_for("dogs", seed)
    app.setup = DogsSetup(opponent=dice.pick(list(DOGS_BOTS)), two_player=dice.chance(20))
    session = app.new_game(str(2 * dice.between(2, 10)))
    bot, plain = DOGS_BOTS[dice.pick(list(DOGS_BOTS))](dice), DogsPlain(app)
    rig, shown = Rig(app, app.play_screen(session)).resize(*dice.pick(WINDOWS)), 0
    while "Play again" not in rig.text and (shown := shown + 1) < MOST_ACTIONS:
        assert plain.describe(session)
        is_asked = rig.screen.scene.flow.awaits_category
        rig.press(str(bot(session.game.view()).category + 1) if is_asked else "enter")
    app.saves.put_away(session)
    return shown
