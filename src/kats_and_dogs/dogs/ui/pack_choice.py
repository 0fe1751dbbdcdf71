"""Which pack is being played with, and the menu options that show or change it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from msgspec.structs import replace

from kats_and_dogs.core.files.folders import asset, typed_path
from kats_and_dogs.core.text import printable, shorten
from kats_and_dogs.dogs.deck.location import FILE_NAME, deck_path, shareable_name
from kats_and_dogs.dogs.deck.reader import Deck, Unreadable, read_deck
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.dogs.ui.deck_page import deck_page
from kats_and_dogs.dogs.ui.pack_menus import FEWEST, about, category_menu, pack_label, pack_menu
from kats_and_dogs.dogs.ui.pack_notes import faults_page, notes_menu, summary
from kats_and_dogs.shell.pages import Back, Option, Step


class PackChoice:
    def __init__(self, asked_for: Path | None = None, categories: tuple[str, ...] = ()) -> None:
        self._asked_for, self._categories = asked_for, categories
        self._latest: Deck | None = None  # for the menus, which are drawn too often to read it
        self._told: tuple[Path, list[str]] | None = None  # the warnings that have been shown

    @classmethod
    def of_game(cls, setup: Setup) -> "PackChoice":
        """The pack that `named_in` wrote there. With no name, that is the bundled dogs."""
        return cls(typed_path(setup.deck) if setup.deck else asset(FILE_NAME), setup.categories)

    @cached_property
    def path(self) -> Path:
        return deck_path(self._asked_for)

    def read(self) -> Deck:
        """Afresh each time, so that an edit shows in the very next game."""
        return self._use(self.path, self._categories)

    def _use(self, path: Path, categories: Sequence[str]) -> Deck:
        """Nothing changes unless it can be read."""
        self._latest = deck = read_deck(path, categories)
        self.path = path
        self._categories = tuple(c.name for c in deck.pack.categories) if categories else ()
        return deck

    def _known(self) -> Deck:
        return self._latest or self.read()

    def named_in(self, setup: Setup) -> Setup:
        """So that the command for the same game finds this pack."""
        return replace(setup, deck=shareable_name(self.path), categories=self._categories)

    def before_play(self, start: Callable[[], Step]) -> Step:
        """Every game begun from a menu goes through here. The same notes are shown only once."""
        try:
            deck = self.read()
        except Unreadable as error:
            return faults_page(error)
        if not deck.warnings or self._told == (deck.path, deck.warnings):
            return start()

        def accept() -> Step:
            self._told = deck.path, deck.warnings
            return start()

        return notes_menu(deck, accept)

    def warnings(self, deck: Deck) -> tuple[str, ...]:
        """To be shown before a game that is begun from the command line."""
        self._told = deck.path, deck.warnings
        return (summary(deck, ", which `dogs deck` lists"),) if deck.warnings else ()

    def set_up_options(self) -> list[Option]:
        """Its rows of the set-up screen."""
        picker = partial(pack_menu, self.path, self._take_pack)
        try:
            deck = self._known()
        except Unreadable:
            name = shorten(printable(self.path.name), 24)
            return [Option("Pack", picker, note="This one cannot be read.", value=name)]
        options = [Option("Pack", picker, note=about(deck), value=shorten(pack_label(deck), 24))]
        if len(deck.offered) > FEWEST:
            chooser = partial(category_menu, self._known, self._take_categories)
            count = f"{len(deck.pack.categories)} of {len(deck.offered)}"
            options.append(Option("Categories", chooser, note="Which columns play.", value=count))
        return options

    def _take_pack(self, path: Path) -> Step:
        try:
            self._use(path, self._categories if path == self.path else ())
        except Unreadable as error:
            return faults_page(error)
        return Back()

    def _take_categories(self, names: list[str]) -> Step:
        try:
            self._use(self.path, names)
        except Unreadable as error:
            return faults_page(error)
        return None

    def browse_option(self) -> Option:
        note = "See the cards, and where to edit them."
        return Option(
            "The deck",
            self._browse,
            note=note,
        )

    def _browse(self) -> Step:
        try:
            return deck_page(self.read())
        except Unreadable as error:
            return faults_page(error)
