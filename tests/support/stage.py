"""Games set up by hand, so that a test can start from the position it is about."""

from itertools import takewhile

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import Dealt
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.kats.campaign.events import NightBegan
from kats_and_dogs.kats.campaign.plan import draw_plan
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken
from kats_and_dogs.kats.content.kit import GadgetTaken
from kats_and_dogs.kats.content.legend import Plan
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.plans import PlanMade
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.staged import StagedGame
from tests.support import ROOT

RELEASED = ROOT / "tests/released/recordings"
TURNS = (events.TurnBegan, events.TurnLost)
MIDDLING, BEST, WORST = (3, 50, 5, 5), (5, 100, 10, 1), (1, 1, 1, 10)


def town(picture, seed=0, tuna=5, wearing=None, classic=True, **choices):
    """`@` is the hunter, `k` a Stupid Kat, `S` a Smart one and `F` a faker: Kat0, Kat1..."""
    names, then = (
        [f"Kat{number}" for number in range(30)],
        [events.Wore(wearing)] if wearing else [],
    )
    return StagedGame(
        Setup(seed, classic=classic, **choices), picture, "Testing", names, tuna, then
    )


def night(
    picture,
    gadget="net",
    seed=0,
    asleep=False,
    smart=True,
    tuna=5,
    wearing=None,
    keepsake=None,
    goal="clear",
    also=(),
    **choices,
):
    """A campaign night. A breed's letter is a Kat of that breed."""
    rows, breeds = picture.split(), {breed.glyph: key for key, breed in BREEDS.items()}
    kats = [(c, (x, y)) for y, row in enumerate(rows) for x, c in enumerate(row) if c in breeds]
    then = [
        draw_plan(seed),
        GadgetTaken(gadget, 2),
        NightBegan(1, 1, goal),
        *([events.Wore(wearing)] if wearing else []),
    ]
    if keepsake:
        then.append(KeepsakeTaken(keepsake))
    for number, (letter, at) in enumerate(kats):
        then += [events.KatArrived(number, f"Kat{number}", smart, at, breeds[letter])]
        if asleep:
            then.append(MoodChanged(number, "asleep"))
        if breeds[letter] == "possum":
            then += [*([BeganFaking(number)] if smart else []), MoodChanged(number, "dozing")]
    then += also
    ground = picture.translate(str.maketrans(dict.fromkeys(breeds, ".")))
    return StagedGame(Setup(seed, campaign=True, **choices), ground, "Testing", [], tuna, then)


def begun(game):
    game.begin()
    return game


def staged(picture, **options):
    return begun(town(picture, **options))


def street(picture, **options):
    """A default town, begun."""
    return staged(picture, classic=False, **options)


def pass_turn(game):
    return game.play(Wait()) + game.play(Wait())


def started(picture, **options):
    return begun(night(picture, **options))


def kats_turn(game):
    """Wait out the turn, and return what the Kats did in theirs, as far as a turn that he loses."""
    happened = [event for _ in range(game.view().actions_left) for event in game.play(Wait())]
    return list(takewhile(lambda event: type(event) not in TURNS, happened))


def planned(game, kat, *deeds, aim="wandering"):
    """Give a Kat the plan that a test is about."""
    PlanMade(kat, Plan(aim, deeds)).apply(game._state)
    return game


def first_turns(picture, **options):
    """A night and its first turn, for each of several seeds."""
    games = [started(picture, seed=seed, **options) for seed in range(20)]
    return [(game, pass_turn(game)) for game in games]


def only(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def kinds(happened):
    return [type(event).__name__ for event in happened]


def table(mine, theirs, categories=DOG_CATEGORIES, **choices):
    """Two piles of values, top first. The cards are Mine0, Mine1... and Theirs0, Theirs1..."""
    cards = [Card(f"Mine{n}", values) for n, values in enumerate(mine)]
    cards += [Card(f"Theirs{n}", values) for n, values in enumerate(theirs)]
    game = DogsGame(DogsSetup(cards=len(cards), **choices))
    game._opening = lambda dice: iter([Dealt(categories, tuple(cards))])
    return game
