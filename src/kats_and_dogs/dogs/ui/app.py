"""Celeb Dogs' screens, tied together."""

from functools import cached_property
from pathlib import Path

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.dogs.deck.location import deck_path, shareable_name
from kats_and_dogs.dogs.deck.reader import Deck, read_deck
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS, Setup, pack_size
from kats_and_dogs.dogs.ui import help as help_text
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.table import Table
from kats_and_dogs.dogs.ui.title import DogsTitle
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.term.app import App
from kats_and_dogs.term.keymap import Bindings
from kats_and_dogs.term.menu import Item
from kats_and_dogs.term.pager import Pager, markup
from kats_and_dogs.term.prompt import Prompt
from kats_and_dogs.term.saved_games import continue_items, scores_item
from kats_and_dogs.term.screen import Home, Next, Push, Quit, Screen

PACK_QUESTION = f"How many cards in the pack? An even number from {MIN_CARDS} to {MAX_CARDS}."
DEFAULT_KEYS: Bindings = {}


class DogsApp(App):
    title = "Celeb Dogs"
    farewell = "Goodbye! Thanks for playing Celeb Dogs. Who's a good human? You are."
    game_type = DogsGame
    default_keys = DEFAULT_KEYS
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

    def new_game(self, typed_size: str) -> AnySession:
        pack = self.deck().pack
        cards = pack_size(typed_size, len(pack.entries))
        deck = shareable_name(self.deck_path)
        setup = self.setup._replace(seed=self.next_seed(), cards=cards, deck=deck)
        return self.keeper.start(DogsGame(setup, pack))

    def play(self, typed_size: str) -> Next:
        try:
            return Home(self.play_screen(self.new_game(typed_size)))
        except UserError as error:
            self.complaint = str(error)
            return Home()

    def play_again(self, session: AnySession) -> Next:
        assert isinstance(session.game, DogsGame)
        return self.play(str(session.game.setup.cards))

    def narrator(self, game: AnyGame) -> Narrator:
        assert isinstance(game, DogsGame)
        return Narrator(game)

    def scene(self, session: AnySession) -> DogsScene:
        return DogsScene(self, session)

    def play_screen(self, session: AnySession) -> Screen:
        return Table(self, session)

    def help_screen(self) -> Screen:
        return Pager("How to play Celeb Dogs", markup(help_text.rules_text() + help_text.KEYS_TEXT))

    def title_screen(self) -> Screen:
        return DogsTitle(self, self.deck_path)

    def title_items(self) -> list[Item]:
        return [
            Item("Play Game", lambda: Push(Prompt("Play Game", PACK_QUESTION, self.play)), "p"),
            *continue_items(self),
            scores_item(self),
            Item("Quit", lambda: Quit(self.farewell), "q"),
        ]
