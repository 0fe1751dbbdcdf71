"""Tricks that set up the dogs and the rounds that follow."""

from kats_and_dogs.dogs.show.ring import ROUNDS, Dog, Ring
from kats_and_dogs.dogs.show.tricks.trick import Bout, Trick


def _boost_next(bout: Bout, side: int, marks: int) -> str:
    bout.next_boosts[side] += marks
    return f"{marks:+} to the next dog"


def _boost_rest(bout: Bout, side: int, marks: int) -> str:
    bout.team_boosts[side] += marks
    return f"{marks:+} to all who follow"


def _go_again(bout: Bout, side: int) -> str | None:
    if bout.ring.has_been_in(bout.dogs[side]):
        return None
    bout.returning.append(bout.dogs[side].number)
    return "it may go in again"


class Spoonful(Trick):
    key, name, line = "spoonful", "Spoonful of Sugar", "+3 to the dog that follows it."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _boost_next(bout, side, 3)


class Pratfall(Trick):
    key, name, line = "pratfall", "Pratfall", "If it loses, +5 to the next dog."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _boost_next(bout, side, 5) if bout.winner != side else None


class BigHeart(Trick):
    key, name, line = "generous", "Big Heart", "Next dog gets its winning margin."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        margin = bout.margin(side)
        return _boost_next(bout, side, margin) if bout.winner == side and margin > 0 else None


class HardActToFollow(Trick):
    key, name, line = "showstopper", "Hard Act to Follow", "+4, but -3 to the dog that follows."

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        return 4

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _boost_next(bout, side, -3)


class Gravity(Trick):
    key, name, line = "gravity", "Gravity", "-3 to the other side's next dog."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        bout.next_boosts[1 - side] -= 3
        return "-3 to the other side's next dog"


class Rally(Trick):
    key, name, line = "rally", "Rallying Cry", "If it wins, +1 to all who follow."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _boost_rest(bout, side, 1) if bout.winner == side else None


class Unappreciated(Trick):
    key, name, line = "legacy", "Famous Too Late", "If it loses, +1 to all who follow."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _boost_rest(bout, side, 1) if bout.winner != side else None


class Radiance(Trick):
    key, name, line = "radiance", "Radiance", "Waiting face up, +1 to the others."
    aura = 1


class Engine(Trick):
    key, name, line = "engine", "Analytical Engine", "Triples any + from a teammate."
    boost_factor = 3


class Escape(Trick):
    key, name, line = "escape", "Great Escape", "Escapes a loss, to go again at +4."

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        return 4 if ring.has_been_in(dog) else 0

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _go_again(bout, side) if bout.winner != side else None


class Encore(Trick):
    key, name, line = "encore", "Encore", "If it wins, it may go in once more."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        return _go_again(bout, side) if bout.winner == side else None


class Nurse(Trick):
    key, name, line = "nurse", "Lady with the Lamp", "The dog before it may go in again."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        ring = bout.ring
        if not ring.rounds or (patient := ring.dog(ring.rounds[-1].dogs[side])) == bout.dogs[side]:
            return None
        bout.returning.append(patient.number)
        return "the dog before may go in again"


class BluePeriod(Trick):
    key, name, line = "repaint", "Blue Period", "The next round takes its category."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        now = bout.ring.round
        if bout.programme[now + 1] == bout.programme[now]:
            return None
        bout.programme[now + 1] = bout.programme[now]
        return "this category again"


class PlotTwist(Trick):
    key, name, line = "twist", "Plot Twist", "Swaps the next and last categories."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        programme, following = bout.programme, bout.ring.round + 1
        if programme[following] == programme[-1]:
            return None
        programme[following], programme[-1] = programme[-1], programme[following]
        return f"rounds {following + 1} and {ROUNDS} swap categories"


class Crescendo(Trick):
    key, name, line = "crescendo", "Da-da-da-DUM", "The next round is worth 1 more."

    def hand_on(self, bout: Bout, side: int) -> str | None:
        bout.stakes[bout.ring.round + 1] += 1
        return "the next round is worth 1 more"


ALL = (
    *(Spoonful, Pratfall, BigHeart, HardActToFollow, Gravity, Rally, Unappreciated, Radiance),
    *(Engine, Escape, Encore, Nurse, BluePeriod, PlotTwist, Crescendo),
)
