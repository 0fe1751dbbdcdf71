"""Real recordings, made by playing."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.kats.content.setup import Setup as KatsSetup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.app import KatsApp
from tests.support.rig import settings

GAMES = ["kats", "dogs"]


def app_for(name, seed=1):
    if name == "kats":
        return KatsApp(settings(), KatsSetup(), seed)
    return DogsApp(settings(), DogsSetup(), seed)


def new_session(app):
    return app.new_game(app.setup if isinstance(app, KatsApp) else "10")


def play_on(session, count, first=0):
    """Up to `count` legal actions, which depend only on their number and the position."""
    for number in range(first, first + count):
        if session.game.is_over:
            break
        game = session.game
        is_waiting = isinstance(game, KatsGame) and game.forced_action()  # in a live night
        session.play(is_waiting or Dice(99, number).pick(game.view().legal_actions()))
    return session


def saved(name, actions, seed=1):
    """The app, and the path of a game that was put away after so many actions."""
    app = app_for(name, seed)
    session = play_on(new_session(app), actions)
    app.saves.put_away(session)
    return app, session.saved_at
