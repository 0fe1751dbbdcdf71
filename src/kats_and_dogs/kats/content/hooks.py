"""What a breed, a mood and a twist can change. Left alone, every hook here changes nothing."""

from collections.abc import Mapping, Sequence

from kats_and_dogs.kats.content.ground import is_cornered
from kats_and_dogs.kats.content.legend import BreedFacts, Deed, Legend, MoodFacts, Plan, Trick
from kats_and_dogs.kats.content.progress import Progress
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.actions import Action, Mark
from kats_and_dogs.kats.engine.events import Event, Events, KatMoved
from kats_and_dogs.kats.engine.grid import Square, distance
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


class Breed(BreedFacts):
    """The Moggy. Every other breed says only how it differs."""

    tricks: tuple[Trick, ...] = ()  # those that it may plan
    twist: Twist | None = None  # for a trick that is not one of its own actions

    def plan_trick(self, hunt: "Hunt", kat: Kat) -> Plan | None:
        """Asked as his turn begins. Stupid and Smart Kats play their tricks alike."""
        return None

    def plan_walk(self, hunt: "Hunt", kat: Kat, taken: set[Square]) -> Plan | None:
        """A way of its own to spend a turn, keeping off the squares that are `taken`."""
        return None

    def after_trick(self, hunt: "Hunt", kat: Kat, plan: Plan) -> Events:
        return ()

    def after_throw(self, hunt: "Hunt", kat: Kat) -> Events:
        """A throw has landed, and it is either in the bag or half in."""
        return ()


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

    def is_cornered(self, kat: Kat) -> bool:
        """By what he can see, since he is shown the odds that rest on it."""
        state = self.state
        if not self.rules.has_sure_catches or distance(kat.at, state.hunter) != 1:
            return False
        ground = state.town.prowlable | (state.town.whole - state.known)
        others = [at for at in state.kats_beside(kat.at) if at in state.lit]
        return self.breed(kat).can_be_cornered and is_cornered(kat.at, state.hunter, ground, others)

    def needs_no_action(self, action: Action) -> bool:
        """Whether, in a live night, he can take it with no action in hand."""
        return isinstance(action, Mark)

    def do(self, kat: Kat, deed: Deed) -> Events:
        if isinstance(deed, tuple):
            return [KatMoved(kat.id, deed)]
        return self.purr(kat) if deed == "purr" else minds.stare(self, kat)

    def purr(self, kat: Kat) -> Events:
        return minds.purr(self, kat)

    def after_kats(self, moved: list[Kat]) -> Events:
        """What happens once every Kat has had its turn."""
        return ()

    def post_near(self, kat: Kat) -> Square | None:
        """The place that a Kat is guarding, if any."""
        return None

    def special_antic(self, kat: Kat) -> str:
        """One that tonight's goal calls for, in place of the usual."""
        return ""

    def progress(self) -> Progress | None:
        """How far the campaign has got, if this is one."""
        return None
