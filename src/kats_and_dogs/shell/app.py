"""One run of one game's program: what its screens share, and how they reach each other."""

import os
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.saved_games import SavedGames
from kats_and_dogs.core.saves.recording import Recording
from kats_and_dogs.core.session import AnySession, Narrator
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.term.keymap import Bindings, Keymap
from kats_and_dogs.term.menu import Item
from kats_and_dogs.term.screen import Next, Screen
from kats_and_dogs.term.sound.speaker import Speaker

if TYPE_CHECKING:
    from kats_and_dogs.shell.plain_flow import PlainFlow
    from kats_and_dogs.shell.scene import AnyScene


class Opening(NamedTuple):
    """Where a command starts; with nothing set, at the menu."""

    session: AnySession | None = None
    recording: Recording | None = None
    tutorial: bool = False
    warnings: tuple[str, ...] = ()


class App(ABC):
    title: ClassVar[str]
    farewell: ClassVar[str]
    game_type: ClassVar[type[AnyGame]]
    default_keys: ClassVar[Bindings]
    azerty_keys: ClassVar[Bindings]
    replay_pause: ClassVar[float]  # seconds between actions

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self.settings = settings
        self.keymap = self._keymap()
        self.saves = SavedGames(self.game_type, self.narrator)
        self.speaker = Speaker(settings)
        self.complaint = ""  # why the title screen is back, shown on it until the next key
        self.seed = seed  # for the next game only

    def next_seed(self) -> int:
        """The one asked for, or else a new one that is short enough to read out to a friend."""
        seed, self.seed = self.seed, None
        return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed

    @property
    def own_keys(self) -> dict[str, list[str]]:
        return self.settings.keys[self.game_type.name]

    def change_setting(self, name: str, value: object) -> None:
        self.settings.change(name, value)
        self.keymap = self._keymap()

    def bind(self, command: str, keys: list[str]) -> None:
        self.settings.bind(self.game_type.name, command, keys)
        self.keymap = self._keymap()

    def _keymap(self) -> Keymap:
        preset = self.azerty_keys if self.settings.keyboard == "azerty" else {}
        return Keymap(self.default_keys, preset, self.own_keys)

    def tutorial(self) -> Screen | None:
        return None

    @abstractmethod
    def plain_flow(self) -> "PlainFlow": ...

    @abstractmethod
    def narrator(self, game: AnyGame) -> Narrator[Any]: ...

    @abstractmethod
    def title_items(self) -> list[Item]: ...

    @abstractmethod
    def title_screen(self) -> Screen: ...

    @abstractmethod
    def scene(self, session: AnySession) -> "AnyScene": ...

    @abstractmethod
    def play_screen(self, session: AnySession) -> Screen: ...

    @abstractmethod
    def play_again(self, session: AnySession) -> Next: ...

    @abstractmethod
    def help_screen(self) -> Screen: ...
