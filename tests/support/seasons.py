"""Seasons of Best in Show, and rings set out by hand."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card, Entry, Pack
from kats_and_dogs.dogs.show.bots import SHOW_BOTS
from kats_and_dogs.dogs.show.celebrities import CELEBRITIES
from kats_and_dogs.dogs.show.judging import judge
from kats_and_dogs.dogs.show.ring import Dog, Ring
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.show.state import KENNEL

PACK = Pack(tuple(map(Entry, CELEBRITIES)))
PROGRAMME = (0, 1, 2, 3, 0)


def season(seed, pack=PACK, **setup):
    return Season(ShowSetup(seed, **setup), pack)


def play_until(player, is_done=lambda view: False, bot="planner"):
    """`player` is a season that has begun, or a session of one."""
    game, act = getattr(player, "game", player), SHOW_BOTS[bot](Dice(0))
    while not (game.is_over or is_done(game.view())):
        player.play(act(game.view()))
    return player


def with_full_kennel(player):
    """The first prizes are all dogs, which the planner would seldom choose."""
    game = getattr(player, "game", player)
    while len(game.view().kennel) < KENNEL:
        play_until(player, lambda view: view.stage == "prize")
        player.play(game.view().legal_actions()[-1])
    return player


def dog(marks=5, trick="", stars=0, is_face_down=False):
    """One number stands for the same mark in every category."""
    marks = (marks,) * 4 if isinstance(marks, int) else marks
    return Dog(0, Card("Dog", (1, 1, 1, 1)), marks, trick, stars, 0, is_face_down)


def ring_of(yours=(), theirs=()):
    """Yours are numbered 0 to 4, and theirs 5 to 9. Plain dogs with marks of 5 fill the teams."""
    teams = tuple(
        tuple(each._replace(number=first + n) for n, each in enumerate([*team, *[dog()] * 5][:5]))
        for first, team in ((0, yours), (5, theirs))
    )
    return Ring(DOG_CATEGORIES, PROGRAMME, teams, teams)


def after_rounds(ring, count):
    """The dogs go in in order."""
    for number in range(count):
        ring = ring.after(judge(ring, ring.dog(number), ring.dog(5 + number)))
    return ring
