"""What a breed, a mood and a twist can change. Left alone, every hook here changes nothing."""

from collections.abc import Mapping, Sequence

from kats_and_dogs.kats.content.legend import BreedFacts, Legend, MoodFacts
from kats_and_dogs.kats.content.progress import Progress
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.grid import neighbours
from kats_and_dogs.kats.engine.hunt import ClassicHunt


class Twist:
    """Something that bends the campaign's rules: a hunter, a district, a keepsake or a goal."""

    def adjust(self, rules: Rules, state: State) -> Rules:
        return rules

    def react(self, hunt: "Hunt", event: Event) -> Events:
        """What follows from an event that has just been applied."""
        return ()

    def after_kats(self, hunt: "Hunt", moved: list[Kat]) -> Events:
        """What happens once every Kat has had its turn."""
        return ()

    def choose_antic(self, hunt: "Hunt", kat: Kat) -> str | None:
        """The antic that a Kat is seen at, or None to leave it to chance."""
        return None

    def replace_action(self, hunt: "Hunt", action: Action) -> Events | None:
        """What comes of an action of the hunter's, or None for the usual."""
        return None


class Breed(BreedFacts):
    """The Moggy. Every other breed says only how it differs."""

    twist: Twist | None = None  # for a trick that is not one of its own actions

    def play_trick(self, hunt: "Hunt", kat: Kat, actions_left: int) -> Events | None:
        """Spend an action, or return None to use its brain. Stupid and Smart Kats do this alike."""
        return None

    def after_throw(self, hunt: "Hunt", kat: Kat) -> Events:
        """A throw has landed, and it is either in the bag or half in."""
        return ()

    def kapture_percent(self, hunt: "Hunt", kat: Kat) -> int:
        return hunt.rules.kapture_percent


class Mood(MoodFacts):
    """Awake. Every other mood says only how it differs."""

    def take_turn(self, hunt: "Hunt", kat: Kat) -> Events | None:
        """The Kat's whole turn, or None if it takes its usual actions."""
        return None


class Catalogue(Legend, frozen=True, eq=False):
    """The legend, with what each breed and mood does."""

    breeds: Mapping[str, Breed]
    moods: Mapping[str, Mood]


class Hunt(ClassicHunt):
    """What every piece of content is given. It changes no rule: `town.py` does that."""

    state: State
    rules: Rules
    twists: Sequence[Twist] = ()

    def __init__(self, state: State, rules: Rules, catalogue: Catalogue) -> None:
        super().__init__(state, rules)
        self._catalogue = catalogue

    def breed(self, kat: Kat) -> Breed:
        return self._catalogue.breeds[kat.breed]

    def mood(self, kat: Kat) -> Mood:
        return self._catalogue.moods[kat.mood]

    def alert_kats_beside(self, kat: Kat) -> list[Kat]:
        """Only those in the light, since he is shown the odds that rest on them."""
        state = self.state
        beside = [state.kat_at[at] for at in neighbours(kat.at) if at in state.kat_at]
        return [other for other in beside if other.at in state.lit and self.mood(other).is_alert]

    def progress(self) -> Progress | None:
        """How far the campaign has got, if this is one."""
        return None
