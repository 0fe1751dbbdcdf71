"""What can be chosen between nights."""

from abc import ABC, abstractmethod

from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tricks import CansGained
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.events import Events


class Gift(ABC):
    key: str
    name: str
    about: str

    @abstractmethod
    def give(self, state: State) -> Events: ...

    def label(self, view: View) -> str:
        """As it is offered."""
        return self.name

    def worth(self, view: View) -> float:
        """For bots, against a gadget's 1."""
        return 1


class Tuna(Gift):
    key, name, about = "tuna", "A can of tuna", "One more can for the Kats to steal."

    def give(self, state: State) -> Events:
        return [CansGained(1)]

    def worth(self, view: View) -> float:
        return 2 if view.tuna < view.rules.tuna - 1 else 0.5
