"""The tutorial's lessons: a tiny town each, what to say, and when it has been learnt."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from kats_and_dogs.kats.content.bluff import MORTIFIED_TURNS
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.rules import CLASSIC
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tells import TippedOff
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.staged import StagedGame
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Menu, Option, Play, Step, ToTitle

NAMES = ("Biscuit", "Noodle")


def closing_menu(app: App, explore: str) -> Menu:
    """What follows the last lesson. `explore` is this front end's name for that command."""

    def play(setup: Setup) -> Step:
        return Play(app.saves.start(KatsGame(replace(setup, seed=app.next_seed()))))

    options = [
        Option("Play an easy town", lambda: play(Setup(difficulty="easy")), note="Five minutes."),
        Option("Start the campaign", lambda: play(Setup(campaign=True)), note="Seven nights."),
        Option("Back to the menu", ToTitle),
    ]
    advice = (
        f"That is all there is to it. A real town is big and dark: let {explore} explore for you. "
        "Keep your tuna, and trust nobody."
    )
    return Menu("You are a Kat hunter", lambda: options, advice)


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
    then: tuple[Event, ...] = ()  # these happen once the town is set up
    seed: int = 1  # one with which he does not bag himself while he is learning
    has_bluffs: bool = True  # False keeps antics out of the first lessons

    def session(self, saves: SavedGames) -> AnySession:
        """A new game of this lesson. It is not saved, and its log starts empty."""
        game = StagedGame(
            Setup(self.seed, classic=not self.has_bluffs),
            self.picture,
            self.title,
            NAMES,
            then=self.then,
        )
        session = saves.unsaved_session(game)
        session.begin()
        session.log.clear()
        return session


def _is_over(view: View) -> bool:
    return view.won is not None


def _knows_a_kats_brains(view: View) -> bool:
    """He has called a Kat, or walked into the ambush."""
    return any(kat.known for kat in view.kats + view.last_seen)


def _has_watched(view: View) -> bool:
    return view.turn > 2 or _knows_a_kats_brains(view)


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
        (Task("You are the hunter. Walk to the {goal} with {straight}.",
              lambda view: view.hunter == (7, 2)),),
        goal=(7, 2),
        seed=355,  # with no early giggle to distract
        has_bluffs=False,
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
        has_bluffs=False,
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
                 f"Kat gets {CLASSIC.actions}. {{approach}}.",
                 lambda view: view.turn > 1),
            Task(f"To Kapture a Kat, {{throw}}. It works {CLASSIC.kapture_percent}% of the "
                 "time, so keep at it.", _is_over),
        ),
        has_bluffs=False,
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
                 "{press} {earmuffs} for the earmuffs. One swap a turn is free.",
                 lambda view: view.wearing == "earmuffs"),
            Task("That halves its chance. But a stun knocks off what you wear. "
                 "{press} {wait} twice, and let it try.",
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
            Task("From the next square a Kat stares, and steals tuna. Earmuffs are no help here. "
                 "{press} {glasses} to swap to the glasses.",
                 lambda view: view.wearing == "glasses"),
            Task("Earmuffs at two squares, glasses at one. You still have both actions, so bag it: "
                 "{throw}.", _is_over),
        ),
        then=(events.Wore("earmuffs"),),
    ),
    Lesson(
        "Crowded Court",
        """
        ^^^^^^^^
        #+######
        =.@..=.=
        =....S.=
        =..k.=.=
        ========
        """,
        (
            Task("Kats show their next move{plans}. But Kats are cover: step south, beside "
                 "Noodle, and wait.",
                 lambda view: view.turn > 1),
            Task("A purr dazes a Kat that is next to you both. {dangers} Now bag them.", _is_over),
        ),
        then=(events.Wore("earmuffs"), MoodChanged(1, "blissful", 2)),
    ),
    Lesson(
        "Feint Square",
        """
        ^^^^^^^^^
        #+#####+#
        =k=.@.=F=
        =========
        """,
        (
            Task("One of these two is faking, and will ambush you within two squares. Fakers here "
                 "yawn too much. {press} {wait} a few times, and watch their "
                 "antics {where}.",
                 _has_watched),
            Task("Which keeps yawning? {press} {suspect} to call its bluff. Right is free, and "
                 f"costs it {MORTIFIED_TURNS} turns. Wrong is loud.", _knows_a_kats_brains),
        ),
        then=(events.Wore("earmuffs"), TippedOff("yawn", ("yawn",))),
        seed=41,  # both stay in the light, and only the faker yawns
    ),
)  # fmt: skip
