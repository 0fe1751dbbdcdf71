"""Which pack is being played with, and the menu options that show or change it."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from kats_and_dogs.core.files.folders import asset, typed_path
from kats_and_dogs.core.text import printable, shorten
from kats_and_dogs.dogs.deck import location
from kats_and_dogs.dogs.deck.notes import Deck, Unreadable
from kats_and_dogs.dogs.rules.classic import MAX_CARDS
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.ui import pack_menus
from kats_and_dogs.dogs.ui.deck_page import deck_page
from kats_and_dogs.dogs.ui.remembered import remember
from kats_and_dogs.shell.pages import Back, Option, Step

SetupT = TypeVar("SetupT", Setup, ShowSetup)


class PackChoice:
    def __init__(self, asked_for: Path | None = None, categories: tuple[str, ...] = ()) -> None:
        self._asked_for, self._categories = asked_for, categories
        self._latest: Deck | None = None  # menus are drawn too often to read the file each time
        self._told: tuple[Path, list[str]] | None = None  # the warnings that have been shown
        self._is_remembered = False

    @classmethod
    def of_game(cls, setup: Setup | ShowSetup) -> "PackChoice":
        """The pack that a game was played with. An empty name means the bundled dogs."""
        path = typed_path(setup.deck) if setup.deck else asset(location.FILE_NAME)
        return cls(path, setup.categories)

    def for_table(self, last_name: str, last_categories: tuple[str, ...]) -> "PackChoice":
        """A separate choice, which is remembered. It starts with the last pack, if that is there.

        A pack that the command line asked for comes before that.
        """
        choice = PackChoice(self._asked_for, self._categories)
        if not (self._asked_for or self._categories):
            last = typed_path(last_name) if last_name else None
            if os.path.isfile(location.deck_path(last)):
                choice = PackChoice(last, last_categories)
        choice._is_remembered = True
        return choice

    @cached_property
    def path(self) -> Path:
        return location.deck_path(self._asked_for)

    def read(self) -> Deck:
        """The file is read afresh each time, so that an edit shows in the very next game."""
        return self._use(self.path, self._categories)

    def check(self) -> None:
        """Raise `Unreadable` if it cannot be played. The bundled dogs need no checking."""
        if self._categories or not location.holds_bundled_dogs(self.path):
            self.read()

    def size(self) -> int:
        """How many cards it had when last read. A fault is left to be reported at the deal."""
        try:
            return len(self._last_read().pack.entries)
        except Unreadable:
            return MAX_CARDS

    def _use(self, path: Path, categories: Sequence[str]) -> Deck:
        """Switch to this pack, if it can be read."""
        self._latest = deck = pack_menus.read_deck(path, categories)
        self.path = path
        self._categories = tuple(c.name for c in deck.pack.categories) if categories else ()
        return deck

    def _last_read(self) -> Deck:
        return self._latest or self.read()

    def named_in(self, setup: SetupT) -> SetupT:
        """The setup with this pack in it, so that the command for the same game finds it."""
        return replace(setup, deck=location.shareable_name(self.path), categories=self._categories)

    def before_play(self, start: Callable[[], Step]) -> Step:
        """Every game begun from a menu goes through here. The same notes are shown only once."""

        def accept(deck: Deck) -> Step:
            self._told = deck.path, deck.warnings
            return start()

        def tell(deck: Deck) -> Step:
            is_news = deck.warnings and self._told != (deck.path, deck.warnings)
            return pack_menus.notes_menu(deck, partial(accept, deck)) if is_news else start()

        return self._read_then(self.path, self._categories, tell)

    def warnings(self, deck: Deck) -> tuple[str, ...]:
        """The notes to show before a game that is begun from the command line."""
        self._told = deck.path, deck.warnings
        summary = pack_menus.notes_summary(deck, ", which `dogs deck` lists")
        return (summary,) if deck.warnings else ()

    def set_up_options(self) -> list[Option]:
        """The pack's rows of a menu."""
        picker = partial(pack_menus.pack_menu, self.path, partial(self.take, then=Back))
        try:
            deck = self._last_read()
        except Unreadable:
            name = shorten(printable(self.path.name), 24)
            return [Option("Pack", picker, note="This one cannot be read.", value=name)]
        name = shorten(pack_menus.pack_label(deck), 24)
        options = [Option("Pack", picker, note=pack_menus.about(deck), value=name)]
        if len(deck.offered) > pack_menus.FEWEST:
            chooser = partial(pack_menus.category_menu, self._last_read, self._take_categories)
            count = f"{len(deck.pack.categories)} of {len(deck.offered)}"
            options.append(Option("Categories", chooser, note="Which columns play.", value=count))
        return options

    def take(self, path: Path, then: Callable[[], Step], categories: Sequence[str] = ()) -> Step:
        """Choose this pack, if it can be read."""

        def keep(deck: Deck) -> Step:
            if self._is_remembered:
                remember(deck=location.shareable_name(path), categories=self._categories)
            return then()

        return self._read_then(path, categories, keep)

    def _take_categories(self, names: list[str]) -> Step:
        return self.take(self.path, lambda: None, names)

    def browse_option(self) -> Option:
        browse = partial(self._read_then, self.path, self._categories, deck_page)
        return Option("The deck", browse, note="See the cards, and where to edit them.")

    def _read_then(self, path: Path, names: Sequence[str], then: Callable[[Deck], Step]) -> Step:
        """Switch to this pack and go on, or else show why it cannot be read."""
        try:
            deck = self._use(path, names)
        except Unreadable as error:
            return pack_menus.faults_page(error)
        return then(deck)
