"""Real recordings of any length, for the tests and the benchmark of growth."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Entry, Pack
from kats_and_dogs.dogs.engine.view import Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.setup import Setup
from tests.support.saves import app_for, play_on
from tests.support.stage import night

WALLED_APART = """
    .........###.........
    ..,,.....###..k......
    .........###.....k...
    ....@....###.........
    .........###..k...k..
    .....,,..###.........
    .........###....k....
"""
PACK = Pack(tuple(Entry(f"Dog {number}") for number in range(30)), DOG_CATEGORIES)


def long_campaign(actions):
    """The app and the session. A wall keeps five Kats from ever ending the night."""
    app = app_for("kats")
    session = play_on(app.saves.start(night(WALLED_APART, tuna=10**6)), actions)
    app.saves.put_away(session)
    return app, session


def long_dogs(rounds, pack=PACK):
    """The app and the session. Two people peek, and keep the smaller pile from running out."""
    app, dice = app_for("dogs"), Dice(0)
    game = DogsGame(Setup(1, 30, two_player=True), pack)
    session, state = app.saves.start(game), game._state
    while game.turn < rounds and not game.is_over:
        behind = min((0, 1), key=lambda seat: len(state.piles[seat]))
        picks = dice.shuffled(range(len(state.categories)))
        kind = [
            n
            for n in picks
            if game._rules.round_winner(state.top_cards, n, state.chooser) == behind
        ]
        session.play(Pick((kind if kind and len(state.piles[behind]) < 10 else picks)[0]))
    app.saves.put_away(session)
    return app, session


LONG_GAMES = {"kats": long_campaign, "dogs": long_dogs}
