"""One run of one game's program: what its two front ends share, and what each game supplies."""

import os
from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.session import AnySession, Narrator
from kats_and_dogs.shell.command_table import CommandTable
from kats_and_dogs.shell.commentary import Commentary
from kats_and_dogs.shell.pages import Menu, Page, Step
from kats_and_dogs.term.keymap import Bindings, Keymap
from kats_and_dogs.term.pager import Pager, markup
from kats_and_dogs.term.screen import Screen
from kats_and_dogs.term.sound.speaker import Speaker
from kats_and_dogs.term.style import TEXT


class Opening(NamedTuple):
    """What a command shows first. With nothing set, that is the title menu."""

    session: AnySession | None = None
    recording: Recording | None = None
    tutorial: bool = False
    warnings: tuple[str, ...] = ()
    commentary: Commentary | None = None  # for the recording of a bot's game


class App(ABC):
    title: ClassVar[str]
    farewell: ClassVar[str]
    game_type: ClassVar[type[AnyGame]]
    commands: ClassVar[CommandTable]
    default_keys: ClassVar[Bindings]  # the same as `commands.default_keys`
    replay_pause: ClassVar[float]  # seconds between actions

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self.settings = settings
        self.keymap = self._keymap()
        self.saves = SavedGames(self.game_type, self.narrator)
        self.speaker = Speaker(settings)
        self.complaint = ""  # an error to show on the title screen until the next key
        self.seed = seed  # for the next game only

    def next_seed(self) -> int:
        """The seed that was asked for, or else a new one short enough to read out to a friend."""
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

    def give_key(self, command: str, key: str) -> None:
        """Bind a key. If that takes another command's only key, the two commands swap keys."""
        given_up, loser = self.keymap.key(command), self.keymap.command(key)
        if loser in self.own_keys:
            self.bind(loser, [other for other in self.own_keys[loser] if other != key])
        self.bind(command, [key])
        if loser and given_up and not self.keymap.key(loser):
            self.bind(loser, [given_up])

    def _keymap(self) -> Keymap:
        return self.commands.keymap(self.settings.keyboard, self.own_keys)

    # For both front ends.

    @abstractmethod
    def narrator(self, game: AnyGame) -> Narrator[Any]: ...

    @abstractmethod
    def title_menu(self) -> Menu: ...

    @abstractmethod
    def play_again(self, session: AnySession) -> Step: ...

    @abstractmethod
    def help_text(self, controls: str, session: AnySession | None = None) -> str:
        """How to play, in markup, with a front end's own section on its keys or commands.

        During a game it gives the rules that are in force there.
        """

    # For plain mode.

    @abstractmethod
    def run_plain(self, opening: Opening) -> None: ...

    # For the full screen.

    @abstractmethod
    def keys_text(self) -> str: ...

    @abstractmethod
    def title_screen(self) -> Screen: ...

    @abstractmethod
    def play_screen(self, session: AnySession) -> Screen: ...

    @abstractmethod
    def replay_screen(self, recording: Recording, from_turn: int = 0) -> Screen: ...

    def tutorial(self) -> Screen | None:
        return None

    def page_screen(self, page: Page) -> Screen:
        """Show a page in a pager. A game overrides this to give some page its own screen."""
        if page.is_markup:
            return Pager(page.title, markup(page.text))
        return Pager(page.title, [(line, TEXT) for line in page.text.split("\n")])

    def help_screen(self, session: AnySession | None = None) -> Screen:
        text = self.help_text(self.keys_text(), session)
        return self.page_screen(Page(f"How to play {self.title}", text))
