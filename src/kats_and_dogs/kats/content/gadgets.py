"""Every gadget, each with its own rule, words and forecast."""

from kats_and_dogs.kats.content.ambush import is_faking
from kats_and_dogs.kats.content.gadget import Forecast, Gadget
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import MoodChanged, TimedMood
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tables import by_key
from kats_and_dogs.kats.content.tricks import ActionsGained, KatLeapt, leap_away
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.content.viewing import view_of
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Events, KatEvent
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.sight import in_sight


def _is_clear(view: View, at: Square, ground: Area) -> bool:
    return at in view.lit and at in ground and at != view.hunter and not view.kat_at(at)


def _kats_within(hunt: Hunt, radius: int, of: Square) -> list[Kat]:
    return [kat for kat in hunt.state.kats.values() if distance(kat.at, of) <= radius]


def _afflicted(hunt: Hunt, kat: Kat, mood: str, turns: int) -> MoodChanged:
    return MoodChanged(kat.id, mood, turns + hunt.rules.extra_gadget_turns)


class Dazzled(TimedMood):
    key, mark, is_helpless = "dazzled", "*", True
    cue = Cue("good", ["{who} is dazzled.", "{who} is seeing spots."])


class LaserPointer(Gadget):
    key, name, reach, radius = "laser", "Laser pointer", 3, 3
    about = "The nearest Kat in the light pounces on the dot and is dazzled. Put it by your feet."
    needs = f"a lit, empty square within {reach} of you and of a Kat"
    effect = "pounces here, dazzled"

    def can_aim(self, view: View, at: Square) -> bool:
        return _is_clear(view, at, view.known.prowlable) and bool(self.caught(view, at))

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return sorted(super().caught(view, at), key=lambda kat: distance(kat.at, at))[:1]

    def use(self, hunt: Hunt, at: Square) -> Events:
        (seen,) = self.caught(view_of(hunt), at)
        kat = hunt.state.kats[seen.id]
        yield KatLeapt(kat.id, at)
        yield _afflicted(hunt, kat, Dazzled.key, 1)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(kat_to=at, idle_turns=1, is_helpless=True)


class Blissful(TimedMood):
    key, mark, is_helpless = "blissful", "*", True
    cue = Cue("good", ["{who} can taste colours.", "{who} forgives everyone."])


class Catnip(Gadget):
    key, name, reach, radius, turns = "catnip", "Catnip", 3, 1, 3
    about = f"Every Kat on or beside the square rolls about, helpless, for {turns} turns."
    needs, effect = f"a lit square within {reach}", "will be blissful"

    def can_aim(self, view: View, at: Square) -> bool:
        return at in view.lit and at in view.known.prowlable

    def use(self, hunt: Hunt, at: Square) -> Events:
        for kat in _kats_within(hunt, self.radius, of=at):
            yield _afflicted(hunt, kat, Blissful.key, self.turns)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(idle_turns=self.turns, is_helpless=True)


class Chasing(TimedMood):
    key, mark = "chasing", "'"
    cue = Cue("good", ["{who} is off after the mouse."])

    def take_turn(self, hunt: Hunt, kat: Kat) -> Events:
        if quarry := kat.heading_for:
            for _ in range(hunt.breed(kat).actions):
                yield from minds.step_towards(hunt, kat, quarry)
        yield from super().take_turn(hunt, kat)


class ClockworkMouse(Gadget):
    key, name, reach, radius, turns = "mouse", "Clockwork mouse", 4, 7, 2
    about = f"Kats within {radius} of it, seen or not, chase it for {turns} turns and forget you."
    needs, effect = f"open ground that you have seen, within {reach}", "will chase it"

    def can_aim(self, view: View, at: Square) -> bool:
        return at in view.known.walkable and at != view.hunter

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return [kat for kat in super().caught(view, at) if view.legend.moods[kat.mood].is_alert]

    def preference(self, view: View, at: Square) -> int:
        return -distance(at, view.hunter)

    def use(self, hunt: Hunt, at: Square) -> Events:
        for kat in _kats_within(hunt, self.radius, of=at):
            if hunt.mood(kat).is_alert:
                yield HeadingChanged(kat.id, at)
                yield _afflicted(hunt, kat, Chasing.key, self.turns)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(idle_turns=1)  # after which nobody knows where they will be


class Startled(TimedMood):
    key, mark = "startled", "'"
    cue = Cue("good", ["{who} was not ready for that.", "{who} is appalled."])


class Cucumber(Gadget):
    key, name, radius, leap = "cucumber", "Cucumber", 2, 2
    about = f"Every Kat within {radius} of you leaps away in horror, and loses its turn."
    needs, effect = "your own square", "will leap away"

    def can_aim(self, view: View, at: Square) -> bool:
        return True

    def use(self, hunt: Hunt, at: Square) -> Events:
        for kat in _kats_within(hunt, self.radius, of=at):
            yield from leap_away(hunt.state, kat, self.leap)
            yield _afflicted(hunt, kat, Startled.key, 1)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(idle_turns=1, is_out_of_reach=True)


class VaultingPole(Gadget):
    key, name, charges, actions, reach = "pole", "Vaulting pole", 2, 0, 2
    about = f"Leap up to {reach} squares, over Kats and anything low. It takes no action."
    needs, effect = f"a lit, empty square within {reach}", "will be next to you"

    def can_aim(self, view: View, at: Square) -> bool:
        return _is_clear(view, at, view.known.walkable)

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return [kat for kat in view.kats if distance(kat.at, at) == 1]

    def suggestions(self, view: View) -> list[Square]:
        return sorted(self.targets(view), key=lambda at: -len(self.caught(view, at)))

    def use(self, hunt: Hunt, at: Square) -> Events:
        return hunt.arrive(at)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(hunter_to=at)


class LongNet(Gadget):
    key, name, charges, reach = "net", "Long net", 2, 3
    about = f"A Kapture from up to {reach} squares away."
    needs, effect = f"a Kat in plain sight, within {reach}", "is in reach"

    def can_aim(self, view: View, at: Square) -> bool:
        return bool(view.kat_at(at)) and in_sight(view.hunter, at, view.known.opaque)

    def use(self, hunt: Hunt, at: Square) -> Events:
        return hunt.throw(hunt.state.kat_at[at])

    def forecast(self, at: Square) -> Forecast:
        return Forecast(is_throw=True)


class Tangled(TimedMood):
    key, mark = "tangled", "&"
    cue = Cue(
        "good", ["{who} attacks the wool, and the wool wins.", "{who} has knitted itself in."]
    )


class BallOfWool(Gadget):
    key, name, charges, reach, turns = "wool", "Ball of wool", 2, 4, 3
    about = f"One Kat within {reach} is tangled up for {turns} turns."
    needs, effect = f"a Kat in the light, within {reach}", "will be tangled up"

    def can_aim(self, view: View, at: Square) -> bool:
        return bool(view.kat_at(at))

    def use(self, hunt: Hunt, at: Square) -> Events:
        yield _afflicted(hunt, hunt.state.kat_at[at], Tangled.key, self.turns)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(idle_turns=self.turns)


class Exposed(KatEvent, frozen=True):
    """He knows its brains, and it gives up any act."""

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.known, kat.feints_until = "Smart" if kat.smart else "Stupid", 0


class Posing(TimedMood):
    key, mark = "posing", "'"
    cue = Cue("good", ["{who} holds a pose.", "{who} shows its good side."])


class FlashCamera(Gadget):
    key, name, radius = "camera", "Flash camera", 4
    about = (
        f"Lit Kats within {radius} pose for a turn, fakers for two, and you see which are Smart."
    )
    needs, effect = "your own square", "will pose"

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return [kat for kat in super().caught(view, at) if view.legend.moods[kat.mood].could_act]

    def can_aim(self, view: View, at: Square) -> bool:
        return True

    def use(self, hunt: Hunt, at: Square) -> Events:
        for kat in _kats_within(hunt, self.radius, of=at):
            if kat.at in hunt.state.lit and hunt.mood(kat).could_act:
                yield _afflicted(hunt, kat, Posing.key, 2 if is_faking(hunt.state, kat) else 1)
                yield Exposed(kat.id)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(idle_turns=1)


class FlaskOfCocoa(Gadget):
    key, name, actions, gain = "cocoa", "Flask of cocoa", 0, 2
    about = f"You have {gain} more actions this turn."
    needs, effect = "your own square", ""

    def can_aim(self, view: View, at: Square) -> bool:
        return True

    def use(self, hunt: Hunt, at: Square) -> Events:
        yield ActionsGained(self.gain)

    def forecast(self, at: Square) -> Forecast:
        return Forecast(more_actions=self.gain)


GADGETS: dict[str, Gadget] = by_key(
    LaserPointer(),
    Catnip(),
    ClockworkMouse(),
    Cucumber(),
    VaultingPole(),
    LongNet(),
    BallOfWool(),
    FlashCamera(),
    FlaskOfCocoa(),
)
