"""Keepsakes: each is a twist that stays in force from the dawn on which it is chosen."""

from dataclasses import dataclass, replace

from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.content.gifts import Gift
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.hooks import Twist
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.tables import by_key
from kats_and_dogs.kats.engine.view import View

KEPT = Cue("good", ["You keep the {detail}"])


class Keepsake(Gift, Twist):
    def give(self) -> Events:
        return [Kept(self.key)]

    def show(self, view: View, state: State) -> View:
        return replace(view, keepsakes=(*view.keepsakes, self.key))


KEEPSAKES: dict[str, Keepsake] = by_key()


class Pockets:
    keepsakes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Kept(Event):
    """He has a new keepsake."""

    keepsake: str

    def check(self, state: State) -> None:
        require(self.keepsake not in state.extra(Pockets).keepsakes, "he has that keepsake already")

    def percept(self, state: State) -> Percept | None:
        kept = KEEPSAKES.get(self.keepsake)
        return Percept(KEPT, detail=f"{kept.name}. {kept.about}") if kept else None

    def apply(self, state: State) -> None:
        state.extra(Pockets).keepsakes += (self.keepsake,)


def keepsakes_held(state: State) -> list[Keepsake]:
    return [KEEPSAKES[key] for key in state.extra(Pockets).keepsakes if key in KEEPSAKES]
