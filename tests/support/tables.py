"""Games of Celeb Dogs under any rules, for any seats."""

import re

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card, Entry, Pack
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import Dealt
from kats_and_dogs.dogs.rules.dare import Dare
from kats_and_dogs.dogs.setup import Setup

PACK = Pack(tuple(Entry(f"Dog {number:02}") for number in range(30)))
TABLES = [
    ("dare", "person memory"),
    ("dare", "random Ann"),
    ("dare", "Ann Bo"),
    ("playground", "Ann Bo"),
    ("playground", "person sharp random"),
    ("playground", "sharp Ann Bo memory"),
    ("playground", "Wolfgang-Max memory memory person random Di"),
]


def seated(rules, seats, seed=0, cards=14, **choices):
    return Setup(seed, cards, rules=rules, **choices).with_seats(tuple(seats.split()))


def dealt(rules, seats, *piles, categories=DOG_CATEGORIES, name="Seat", **choices):
    """Piles of values, top first. The cards are Seat0-0, Seat0-1..."""
    cards = [
        Card(f"{name}{seat}-{depth}", values)
        for seat, pile in enumerate(piles)
        for depth, values in enumerate(pile)
    ]
    game = DogsGame(seated(rules, seats, **choices))
    game._opening = lambda dice: iter([Dealt(categories, tuple(cards))])
    return game


def any_action(game, dice):
    view = game.view()
    dares = [Dare(number) for number in range(len(view.categories))] if view.can_dare else []
    return game.forced_action() or dice.pick(view.legal_actions() + dares)


def any_key(scene, dice):
    """One that moves the game on."""
    if decision := scene.flow.decision:
        command = dice.pick(decision.replies).command
        return scene.app.keymap.key(command)
    if scene.flow.stage == "handover":
        return "r"
    return dice.pick("1234") if scene.flow.awaits_category else "enter"


def said(rig):
    return " ".join(rig.text.replace("│", " ").split())


def named_in(anything):
    return set(re.findall(r"Dog \d\d", str(anything)))


def allowed(game, seat):
    """The cards that a seat has had a right to see; with None, those that everybody has."""
    rounds = game._state.rounds
    public = named_in([played.cards for played in rounds if not played.backed_down])
    if seat is None:
        return public
    pile = game.revealed_piles()[seat]
    hand = pile if game.setup.rules == "playground" and len(pile) <= 3 else pile[:1]
    return public | named_in([played.cards[seat] for played in rounds]) | set(hand)


def told(game, *actions):
    """Begin a game and take these actions. Return what is said of each round, and of the end."""
    messages = []
    game.begin()
    for action in actions:
        game.play(action, lambda percept: messages.append(game.tell(percept)))
    return [message.text for message in messages if message]
