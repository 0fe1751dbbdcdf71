"""The tutorial's lessons: a tiny town each, what to say, and when it has been learnt."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.core.saved_games import SavedGames
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.event import Event
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.rules import CLASSIC
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.staged import StagedGame

GRADUATION = (
    "That is all there is to it. A real town is big and dark: follow the giggles, or let {explore} "
    "explore for you. Keep your tuna, and trust nobody."
)
NAMES = ("Biscuit", "Noodle")


class Task(NamedTuple):
    words: str  # `{glasses}` and the like stand for the command's key
    is_done: Callable[[View], bool]

    def is_over(self, view: View) -> bool:
        return self.is_done(view) or view.won is not None


class Lesson(NamedTuple):
    title: str
    picture: str
    tasks: tuple[Task, ...]
    goal: Square | None = None
    then: tuple[Event, ...] = ()
    seed: int = 0

    def session(self, saves: SavedGames) -> AnySession:
        """It is not saved, and starts with nothing in the log."""
        game = StagedGame(Setup(self.seed), self.picture, self.title, NAMES, then=self.then)
        session = saves.unsaved(game)
        session.begin()
        session.log.clear()
        return session


def _is_over(view: View) -> bool:
    return view.won is not None


def _has_guessed(view: View) -> bool:
    return any(kat.suspect for kat in view.kats + view.last_seen)


def _has_watched(view: View) -> bool:
    was_attacked = any("attacked" in kat.habits for kat in view.kats)
    return view.turn > 3 or (view.turn > 2 and was_attacked) or _has_guessed(view)


# A game needs a Kat, so the first two towns have one shut away where the torch never reaches.
LESSONS = (
    Lesson(
        "Torch Street",
        """
        ^^^^^,^^^^^^^^
        ##+##,#+##^^^^
        .@........^^^k
        ,,T,,,B...^^^^
        """,
        (Task("You are the hunter, @. Walk to the {goal} with {straight}.",
              lambda view: view.hunter == (7, 2)),),
        goal=(7, 2),
        seed=355,  # with no early giggle to distract
    ),
    Lesson(
        "Crooked Lane",
        """
        ,,,T=,,,^^^^
        ,,,=.=,,^^^k
        ,,=.=,T,^^^^
        ,=.=,,,,^^^^
        .@=,,,T,^^^^
        """,
        (Task("You can go diagonally too, with {diagonal}. Go north-east to the {goal}.",
              lambda view: view.hunter == (4, 1)),),
        goal=(4, 1),
        seed=355,
    ),
    Lesson(
        "Biscuit's Yard",
        """
        ^^^^^^
        ##+###
        .@..k.
        ======
        """,
        (
            Task(f"You get {CLASSIC.actions} actions a turn, and then every "
                 f"Kat gets {CLASSIC.actions}. Take two steps towards the Kat, k.",
                 lambda view: view.turn > 1),
            Task(f"Walk into the Kat to Kapture it. It works {CLASSIC.kapture_percent}% of the "
                 "time, so keep at it.", _is_over),
        ),
    ),
    Lesson(
        "Purr Passage",
        """
        ^^^^^^
        #+####
        ..@=S=
        ======
        """,
        (
            Task(f"A Purr of Doom reaches {CLASSIC.purr.reach} squares and costs you a turn. "
                 "{press} {earmuffs} for the Earmuffs of Happiness.",
                 lambda view: view.wearing == "earmuffs"),
            Task(f"Its chance has fallen to {CLASSIC.purr.defended_percent}%. "
                 "{press} {wait} to let an action pass, and let it try.",
                 lambda view: view.turn > 1),
        ),
    ),
    Lesson(
        "Staring Corner",
        """
        ^^^^^^
        ####+#
        ..@S..
        ======
        """,
        (
            Task("From the next square, Eyes of Submission steal your tuna. {press} {glasses} "
                 "for the Reflective Glasses. You wear one defence at a time.",
                 lambda view: view.wearing == "glasses"),
            Task("That halves its chance. Now bag it: walk into it, or use {kapture}.",
                 _is_over),
        ),
    ),
    Lesson(
        "Feint Square",
        """
        ^^^^^^^
        #+###+#
        .....k.
        ..@....
        .....S.
        =======
        """,
        (
            Task("Smart Kats hunt you, but sometimes they feint: they act stupid. One of these two "
                 "is faking. Wait with {wait}, and watch who comes for you.",
                 _has_watched),
            Task("{press} {suspect} to mark the faker. It is free, and a right guess scores.",
                 _has_guessed),
            Task("Now bag them both, and the bag will tell you if you were right.", _is_over),
        ),
        then=(events.Wore("glasses"), events.FeintBegan(1, 3)),
    ),
)  # fmt: skip
