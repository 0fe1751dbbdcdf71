"""Every gadget, each with its own rule, words and forecast."""

from kats_and_dogs.kats.content.ambush import Exposed, is_faking
from kats_and_dogs.kats.content.cover import DAZED_TURNS, push
from kats_and_dogs.kats.content.gadget import Effect, Forecast, Gadget
from kats_and_dogs.kats.content.ground import slide
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import Dazed, MoodChanged, Startled, TimedMood
from kats_and_dogs.kats.content.state import Kat
from kats_and_dogs.kats.content.tables import by_key
from kats_and_dogs.kats.content.tricks import ActionsGained, KatLeapt
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.content.viewing import view_of
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import Square, distance, neighbours
from kats_and_dogs.kats.engine.sight import in_sight


def _is_clear(view: View, at: Square, ground: Area) -> bool:
    return at in view.lit and at in ground and at != view.hunter and not view.kat_at(at)


def _kats_within(hunt: Hunt, radius: int, of: Square) -> list[Kat]:
    return [kat for kat in hunt.state.kats.values() if distance(kat.at, of) <= radius]


def _afflicted(hunt: Hunt, kat: Kat, mood: str, turns: int) -> MoodChanged:
    return MoodChanged(kat.id, mood, turns + hunt.rules.extra_gadget_turns)


def _where_they_are(kats: list[SeenKat], turns: int, is_helpless: bool = False) -> Forecast:
    return Forecast(tuple(Effect(kat.id, kat.at, turns, is_helpless) for kat in kats))


class Dazzled(TimedMood):
    key, mark, is_helpless = "dazzled", "*", True
    cue = Cue("good", ["{who} is dazzled.", "{who} is seeing spots."])


class LaserPointer(Gadget):
    key, name, reach, radius = "laser", "Laser pointer", 3, 3
    about = "The nearest Kat in the light pounces on the dot, and is dazzled. Try it on a box."
    needs = f"a lit, empty square within {reach} of you and of a Kat"
    effect = "pounces here, dazzled"

    def can_aim(self, view: View, at: Square) -> bool:
        return _is_clear(view, at, view.known.prowlable) and bool(self.caught(view, at))

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return sorted(super().caught(view, at), key=lambda kat: distance(kat.at, at))[:1]

    def use(self, hunt: Hunt, at: Square) -> Events:
        (seen,) = self.caught(view_of(hunt), at)
        kat = hunt.state.kats[seen.id]
        yield _afflicted(hunt, kat, Dazzled.key, 1)
        yield KatLeapt(kat.id, at)

    def forecast(self, view: View, at: Square) -> Forecast:
        return Forecast(tuple(Effect(kat.id, at, 1, True) for kat in self.caught(view, at)))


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

    def forecast(self, view: View, at: Square) -> Forecast:
        return _where_they_are(self.caught(view, at), self.turns, is_helpless=True)


class ClockworkMouse(Gadget):
    key, name, reach, radius = "mouse", "Clockwork mouse", 3, 2
    about = f"Kats within {radius} of it rush in and lose their turn. Two or more bang heads."
    needs, effect = f"a lit, empty square within {reach}", "will rush at it"
    may_daze = True

    def can_aim(self, view: View, at: Square) -> bool:
        return _is_clear(view, at, view.known.prowlable)

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        return [kat for kat in super().caught(view, at) if kat.apparent_mood.is_alert]

    def use(self, hunt: Hunt, at: Square) -> Events:
        for effect in self.forecast(view_of(hunt), at).effects:
            kat = hunt.state.kats[effect.kat]
            yield _afflicted(
                hunt, kat, Dazed.key if effect.is_helpless else Startled.key, effect.turns
            )
            if effect.at != kat.at:
                yield KatLeapt(kat.id, effect.at)

    def forecast(self, view: View, at: Square) -> Forecast:
        kats, effects = self.caught(view, at), []
        free = [to for to in (at, *neighbours(at)) if _is_clear(view, to, view.known.prowlable)]
        for kat in kats:
            to = min(free, key=lambda to: distance(to, kat.at), default=kat.at)
            to = kat.at if distance(kat.at, at) == 1 else to
            free = [square for square in free if square != to]
            effects.append(Effect(kat.id, to, 1 + (len(kats) > 1), is_helpless=len(kats) > 1))
        return Forecast(tuple(effects))


class Pusher(Gadget):
    """It pushes the Kats that it catches straight away from him, the furthest first."""

    squares: int
    may_daze = True

    def use(self, hunt: Hunt, at: Square) -> Events:
        for kat in reversed(self.caught(view_of(hunt), at)):
            yield from push(
                hunt, hunt.state.kats[kat.id], self.squares, hunt.rules.extra_gadget_turns
            )

    def forecast(self, view: View, at: Square) -> Forecast:
        standing, effects = {kat.at: kat.id for kat in view.kats}, {}
        for kat in reversed(self.caught(view, at)):
            to, hit = slide(kat.at, view.hunter, self.squares, view.known.prowlable, standing)
            standing[to] = standing.pop(kat.at)
            effects[kat.id] = Effect(kat.id, to, DAZED_TURNS if hit else 1, bool(hit))
            if hit and hit in standing:
                effects[standing[hit]] = Effect(standing[hit], hit, DAZED_TURNS, True)
        return Forecast(tuple(effects.values()))


class Broom(Pusher):
    key, name, charges, actions, reach, squares = "broom", "Yard broom", 2, 0, 1, 2
    about = (
        f"Push a Kat next to you {squares} squares back, for no action. It loses its turn, and if "
        "it hits anything, both are dazed."
    )
    needs, effect = "a Kat next to you", "will be swept away"

    def can_aim(self, view: View, at: Square) -> bool:
        return bool(view.kat_at(at))


class Cucumber(Pusher):
    key, name, radius, squares = "cucumber", "Cucumber", 2, 2
    about = (
        f"Every Kat within {radius} of you leaps back in horror, and loses its turn. One that hits "
        "anything is dazed."
    )
    needs, effect = "your own square", "will leap back"

    def can_aim(self, view: View, at: Square) -> bool:
        return True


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

    def forecast(self, view: View, at: Square) -> Forecast:
        return Forecast(hunter_to=at)


class LongNet(Gadget):
    key, name, charges, reach = "net", "Long net", 1, 2
    about = f"A Kapture from up to {reach} squares away."
    needs, effect = f"a Kat in plain sight, within {reach}", "is in reach"

    def can_aim(self, view: View, at: Square) -> bool:
        return bool(view.kat_at(at)) and in_sight(view.hunter, at, view.known.opaque)

    def use(self, hunt: Hunt, at: Square) -> Events:
        return hunt.throw(hunt.state.kat_at[at])

    def forecast(self, view: View, at: Square) -> Forecast:
        return Forecast(is_throw=True)


class Tangled(TimedMood):
    key, mark, is_helpless = "tangled", "&", True
    cue = Cue(
        "good", ["{who} attacks the wool, and the wool wins.", "{who} has knitted itself in."]
    )


class BallOfWool(Gadget):
    key, name, charges, reach, turns = "wool", "Ball of wool", 1, 3, 3
    about = f"One Kat within {reach} is tangled up, helpless, for {turns} turns."
    needs, effect = f"a Kat in the light, within {reach}", "will be tangled up"

    def can_aim(self, view: View, at: Square) -> bool:
        return bool(view.kat_at(at))

    def use(self, hunt: Hunt, at: Square) -> Events:
        yield _afflicted(hunt, hunt.state.kat_at[at], Tangled.key, self.turns)

    def forecast(self, view: View, at: Square) -> Forecast:
        return _where_they_are(self.caught(view, at), self.turns, is_helpless=True)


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

    def forecast(self, view: View, at: Square) -> Forecast:
        return _where_they_are(self.caught(view, at), 1)


class FlaskOfCocoa(Gadget):
    key, name, actions, gain = "cocoa", "Flask of cocoa", 0, 2
    about = f"You have {gain} more actions this turn."
    needs, effect = "your own square", ""

    def can_aim(self, view: View, at: Square) -> bool:
        return True

    def use(self, hunt: Hunt, at: Square) -> Events:
        yield ActionsGained(self.gain)

    def forecast(self, view: View, at: Square) -> Forecast:
        return Forecast(more_actions=self.gain)


GADGETS: dict[str, Gadget] = by_key(
    LaserPointer(),
    Catnip(),
    ClockworkMouse(),
    Broom(),
    Cucumber(),
    VaultingPole(),
    LongNet(),
    BallOfWool(),
    FlashCamera(),
    FlaskOfCocoa(),
)
