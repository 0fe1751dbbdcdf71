"""Which pack is being played with, and the menu options that show or change it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.deck.location import deck_path, shareable_name
from kats_and_dogs.dogs.deck.reader import Deck, read_deck
from kats_and_dogs.dogs.engine.setup import Setup
from kats_and_dogs.dogs.ui.deck_page import deck_page
from kats_and_dogs.shell.pages import Notice, Option, Step


class PackChoice:
    def __init__(self, asked_for: Path | None = None, categories: tuple[str, ...] = ()) -> None:
        self._asked_for, self._categories = asked_for, categories

    @cached_property
    def path(self) -> Path:
        return deck_path(self._asked_for)

    def read(self) -> Deck:
        """Afresh each time, so that an edit shows in the very next game."""
        return read_deck(self.path)

    def named_in(self, setup: Setup) -> Setup:
        """So that the command for the same game finds this pack."""
        return replace(setup, deck=shareable_name(self.path), categories=self._categories)

    def before_play(self, start: Callable[[], Step]) -> Step:
        """Every game begun from a menu goes through here."""
        return start()

    def warnings(self, deck: Deck) -> tuple[str, ...]:
        """To be shown before a game that is begun from the command line."""
        return ()

    def set_up_options(self) -> list[Option]:
        """Its rows of the set-up screen."""
        return []

    def browse_option(self) -> Option:
        note = "See the cards, and where to edit them."
        return Option("The deck", self._browse, note=note, aliases=("d",))

    def _browse(self) -> Step:
        try:
            return deck_page(self.read())
        except UserError as error:
            return Notice("The deck cannot be read", str(error))
