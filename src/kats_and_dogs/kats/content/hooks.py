"""Where content meets the classic game. Left alone, every hook here changes nothing.

A hook that returns `Events | None` takes the engine's place by returning events, even none at all.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.legend import BreedFacts, Legend, MoodFacts
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.rules import Rules
from kats_and_dogs.kats.engine.state import Kat, State


class Twist:
    """Something that bends the rules while it is in force: a ruling, a keepsake, a terrain."""

    def adjust(self, rules: Rules, state: State) -> Rules:
        return rules

    def light(self, state: State, at: Square) -> Area:
        """What he can see from there besides his own torchlight."""
        return Area()

    def show(self, view: View, state: State) -> View:
        """Add what he may know of this."""
        return view

    def react(self, hunt: "Hunt", event: Event) -> Events:
        """What follows from an event that has just been applied."""
        return ()

    def perform(self, hunt: "Hunt", action: Action) -> Events | None:
        """Carry out an action of the hunter's."""
        return None

    def odds(self, hunt: "Hunt", kat: Kat, percent: int) -> int:
        """The chance of bagging a Kat. He is shown it, so it must rest on nothing hidden."""
        return percent

    def caper(self, hunt: "Hunt", kat: Kat) -> Events | None:
        """Choose the antic that a Kat is seen at."""
        return None

    def after_throw(self, hunt: "Hunt") -> Events:
        return ()

    def distract(self, hunt: "Hunt", kat: Kat) -> Events | None:
        """Spend a Kat's action, ahead of its breed's trick."""
        return None

    def think(self, hunt: "Hunt", kat: Kat) -> Events | None:
        """Spend a Kat's action, if it has no trick to play."""
        return None

    def after_kats(self, hunt: "Hunt", moved: list[Kat]) -> Events:
        return ()


class Breed(BreedFacts):
    """The Moggy of the classic game. Every other breed says only how it differs."""

    twist: Twist | None = None  # for a trick that is not one of its own actions

    def play_trick(self, hunt: "Hunt", kat: Kat, actions_left: int) -> Events | None:
        """Spend an action, instead of using its brain. Stupid and Smart Kats do this alike."""
        return None

    def after_stealing(self, hunt: "Hunt", kat: Kat) -> Events:
        return ()

    def after_throw(self, hunt: "Hunt", kat: Kat) -> Events:
        """A throw has landed, and it is either in the bag or half in."""
        return ()

    def kapture_percent(self, hunt: "Hunt", kat: Kat) -> int:
        return hunt.rules.kapture_percent


class Mood(MoodFacts):
    """Awake, as a classic Kat always is."""

    def act(self, hunt: "Hunt", kat: Kat) -> Events | None:
        """Spend an action of a Kat that is alert, ahead of everything else."""
        return None

    def idle(self, hunt: "Hunt", kat: Kat) -> Events:
        """The whole turn of a Kat that is not alert."""
        return ()


@dataclass(frozen=True, eq=False)
class Catalogue(Legend):
    """The legend, with what each breed and mood does."""

    breeds: Mapping[str, Breed]
    moods: Mapping[str, Mood]


class Hunt:
    """What every rule is given: the state, the dice of this action, and whatever is in force."""

    def __init__(
        self, catalogue: Catalogue, rules: Rules, twists: Callable[[State], Sequence[Twist]]
    ) -> None:
        self.state = State(catalogue)
        self.dice = Dice(0)
        self._catalogue, self._rules, self._twists = catalogue, rules, twists

    @property
    def twists(self) -> Sequence[Twist]:
        return self._twists(self.state)

    @property
    def rules(self) -> Rules:
        """The one place where the numbers in force are worked out."""
        rules = self._rules
        for twist in self.twists:
            rules = twist.adjust(rules, self.state)
        return rules

    def breed(self, kat: Kat) -> Breed:
        return self._catalogue.breeds[kat.breed]

    def mood(self, kat: Kat) -> Mood:
        return self._catalogue.moods[kat.mood]

    def kapture_percent(self, kat: Kat) -> int:
        if self.mood(kat).is_helpless:
            return self.rules.helpless_kapture_percent
        percent = self.breed(kat).kapture_percent(self, kat)
        for twist in self.twists:
            percent = twist.odds(self, kat, percent)
        return percent

    def first(self, hook: Callable[[Twist], Events | None]) -> Events | None:
        """The answer of the first twist that has one."""
        for twist in self.twists:
            if (events := hook(twist)) is not None:
                return events
        return None
