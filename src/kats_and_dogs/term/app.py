"""One run of one game's program: what its screens share, and how they reach each other."""

import os
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.saves.keeper import Keeper
from kats_and_dogs.core.session import AnySession, Narrator
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.term.keymap import Bindings, Keymap
from kats_and_dogs.term.menu import Item
from kats_and_dogs.term.screen import Next, Screen
from kats_and_dogs.term.sound.speaker import Speaker

if TYPE_CHECKING:
    from kats_and_dogs.term.scene import AnyScene


class App(ABC):
    title: ClassVar[str]
    farewell: ClassVar[str]
    game_type: ClassVar[type[AnyGame]]
    default_keys: ClassVar[Bindings]
    replay_pause: ClassVar[float]  # seconds between actions

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self.settings = settings
        self.keymap = Keymap(self.default_keys)
        self.keeper = Keeper(self.game_type, self.narrator)
        self.speaker = Speaker(settings)
        self.complaint = ""  # why the title screen is back, shown on it until the next key
        self.seed = seed  # for the next game only

    def next_seed(self) -> int:
        """The one asked for, or else a new one that is short enough to read out to a friend."""
        seed, self.seed = self.seed, None
        return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed

    def sound_item(self) -> Item:
        def switch(_: int) -> None:
            self.settings.sound = not self.settings.sound
            self.speaker.play("can")

        return Item("Sound", value="on" if self.settings.sound else "off", adjust=switch)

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
