"""Celeb Dogs' screens, tied together."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.dogs.deck.location import deck_path, shareable_name
from kats_and_dogs.dogs.deck.reader import Deck, read_deck
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS, Setup, pack_size
from kats_and_dogs.dogs.ui import help as help_text
from kats_and_dogs.dogs.ui.browser import Browser
from kats_and_dogs.dogs.ui.characters import CHARACTERS
from kats_and_dogs.dogs.ui.keys import AZERTY_KEYS, DEFAULT_KEYS
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.table import Table
from kats_and_dogs.dogs.ui.title import DogsTitle
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.save_menus import continue_items, scores_item
from kats_and_dogs.shell.settings_menu import settings_item
from kats_and_dogs.term.menu import Item, MenuScreen, cycled, notice
from kats_and_dogs.term.pager import Pager, markup
from kats_and_dogs.term.prompt import Prompt
from kats_and_dogs.term.screen import Home, Next, Push, Quit, Screen

if TYPE_CHECKING:
    from kats_and_dogs.shell.plain_flow import PlainFlow

A_FRIEND = "two players"


class DogsApp(App):
    title = "Celeb Dogs"
    farewell = "Goodbye! Thanks for playing Celeb Dogs. Who's a good human? You are."
    game_type = DogsGame
    default_keys, azerty_keys = DEFAULT_KEYS, AZERTY_KEYS
    replay_pause = 1.5

    def __init__(
        self, settings: Settings, setup: Setup, seed: int | None = None, deck: Path | None = None
    ) -> None:
        super().__init__(settings, seed)
        self.setup = setup
        self._deck_asked_for = deck

    @cached_property
    def deck_path(self) -> Path:
        return deck_path(self._deck_asked_for)

    def deck(self) -> Deck:
        """Read afresh each time, so that an edit shows in the very next game."""
        return read_deck(self.deck_path)

    def pack_question(self) -> str:
        most = MAX_CARDS
        with suppress(UserError):  # which is reported when the cards are dealt
            most = min(most, self.deck().pack.largest_deal)
        return f"How many cards in the pack? An even number from {MIN_CARDS} to {most}."

    def new_game(self, typed_size: str, pack: Pack | None = None) -> AnySession:
        """Give `pack` if the deck has only just been read."""
        pack = pack or self.deck().pack
        cards = pack_size(typed_size, len(pack.entries))
        deck = shareable_name(self.deck_path)
        setup = replace(self.setup, seed=self.next_seed(), cards=cards, deck=deck)
        return self.saves.start(DogsGame(setup, pack))

    def play(self, typed_size: str) -> Next:
        try:
            return Home(self.play_screen(self.new_game(typed_size)))
        except UserError as error:
            self.complaint = str(error)
            return Home()

    def play_again(self, session: AnySession) -> Next:
        assert isinstance(session.game, DogsGame)
        self.setup = session.game.setup
        return self.play(str(self.setup.cards))

    def narrator(self, game: AnyGame) -> Narrator:
        assert isinstance(game, DogsGame)
        return Narrator(game)

    def scene(self, session: AnySession) -> DogsScene:
        return DogsScene(self, session)

    def play_screen(self, session: AnySession) -> Screen:
        return Table(self, session)

    def plain_flow(self) -> "PlainFlow":
        from kats_and_dogs.dogs.ui.plain import DogsPlain  # kept out of a full-screen launch

        return DogsPlain(self)

    def help_screen(self) -> Screen:
        return Pager(
            "How to play Celeb Dogs",
            markup(help_text.rules_text() + help_text.keys_text(self.keymap)),
        )

    def title_screen(self) -> Screen:
        return DogsTitle(self, self.deck_path)

    def title_items(self) -> list[Item]:
        return [
            Item(
                "Play Game", lambda: Push(Prompt("Play Game", self.pack_question(), self.play)), "p"
            ),
            *continue_items(self),
            Item(
                "More",
                lambda: Push(MenuScreen("More", self._extras, columns=56)),
                "m",
                f"Opponents, the deck, scores. {self.rivals[self.rival]}",
            ),
            Item("Quit", lambda: Quit(self.farewell), "q"),
        ]

    @property
    def rivals(self) -> dict[str, str]:
        """Who can be played against, and a word about each."""
        opponents: dict[str, str] = {
            name: character.about for name, character in CHARACTERS.items()
        }
        return {**opponents, A_FRIEND: "Two people take turns at this keyboard."}

    @property
    def rival(self) -> str:
        return A_FRIEND if self.setup.two_player else self.setup.opponent

    def set_rival(self, name: str) -> None:
        opponent = name if name in CHARACTERS else "random"
        self.setup = replace(self.setup, opponent=opponent, two_player=name == A_FRIEND)

    def _extras(self) -> list[Item]:
        def change_rival(by: int) -> None:
            self.set_rival(cycled(list(self.rivals), self.rival, by))

        return [
            Item("Opponent", note=self.rivals[self.rival], value=self.rival, adjust=change_rival),
            Item("The deck", self._browse, note="See the cards, and where to edit them."),
            scores_item(self),
            settings_item(self),
            Item("How to play", lambda: Push(self.help_screen()), "?"),
        ]

    def _browse(self) -> Next:
        try:
            return Push(Browser(self.deck()))
        except UserError as error:
            return Push(notice("The deck cannot be read", str(error)))
