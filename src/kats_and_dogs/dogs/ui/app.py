"""Celeb Dogs' menus and screens, tied together."""

from contextlib import ExitStack, closing, suppress
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.folders import short_path
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.seats import PERSON, is_bot_file
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.saves import DogsSaves
from kats_and_dogs.dogs.setup import MAX_CARDS, Setup, pack_size, pack_sizes
from kats_and_dogs.dogs.ui.browser import Browser
from kats_and_dogs.dogs.ui.characters import CHARACTERS
from kats_and_dogs.dogs.ui.command_table import COMMANDS, keys_text
from kats_and_dogs.dogs.ui.deck_page import DeckPage
from kats_and_dogs.dogs.ui.help import rules_text
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.dogs.ui.set_up import RULES_TITLES, SetUp
from kats_and_dogs.dogs.ui.table import Table
from kats_and_dogs.dogs.ui.title import DogsTitle
from kats_and_dogs.dogs.ui.words import Narrator
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.pages import (
    HOW_TO_PLAY,
    QUIT,
    Choice,
    Menu,
    Option,
    Page,
    Play,
    Question,
    Step,
    ToTitle,
)
from kats_and_dogs.shell.replay import Replay
from kats_and_dogs.shell.save_menus import continue_options, scores_option
from kats_and_dogs.shell.settings_menu import settings_option
from kats_and_dogs.term.screen import Screen

A_FRIEND = "two players"


class DogsApp(App):
    title = "Celeb Dogs"
    farewell = "Goodbye! Thanks for playing Celeb Dogs. Who's a good human? You are."
    game_type = DogsGame
    commands, default_keys = COMMANDS, COMMANDS.default_keys
    replay_pause = 1.5

    def __init__(
        self,
        settings: Settings,
        setup: Setup,
        seed: int | None = None,
        pack: PackChoice | None = None,
    ) -> None:
        super().__init__(settings, seed)
        self.saves: DogsSaves = DogsSaves(self.narrator)
        self.setup = setup
        self.pack = pack or PackChoice()
        self.set_up = SetUp(setup, self.pack, self.deal)
        self._latest_deal: tuple[AnySession, PackChoice] | None = None

    def pack_question(self) -> str:
        seats, dogs = len(self.setup.sitters), MAX_CARDS
        with suppress(UserError):  # which is reported when the cards are dealt
            dogs = len(self.pack.read().pack.entries)
        sizes = pack_sizes(seats, max(seats, dogs)) or pack_sizes(seats)
        kind = "An even number" if seats == 2 else "A number"
        return f"How many cards in the pack? {kind} from {sizes[0]} to {sizes[-1]}."

    def new_game(self, typed_size: str, pack: Pack | None = None) -> AnySession:
        """Give `pack` if the deck has only just been read."""
        pack = pack or self.pack.read().pack
        cards = pack_size(typed_size, len(pack.entries), len(self.setup.sitters))
        return self.deal(replace(self.setup, cards=cards), pack)

    def deal(
        self, setup: Setup, pack: Pack | None = None, choice: PackChoice | None = None
    ) -> AnySession:
        """From the pack that the menus show, unless there is another `choice`."""
        choice = choice or self.pack
        pack = pack or choice.read().pack
        pack_size(str(setup.cards), len(pack.entries), len(setup.sitters))
        setup = choice.named_in(replace(setup, seed=self.next_seed()))
        if setup.has_bot_file:
            session = self._start_with_guests(setup, pack)
        else:
            session = self.saves.start(DogsGame(setup, pack))
        self._latest_deal = session, choice
        return session

    def _start_with_guests(self, setup: Setup, pack: Pack) -> AnySession:
        """These seats are from the command line: `DogsSaves` takes bot files out of recordings."""
        from kats_and_dogs.dogs.guests import GuestBot  # other games need not wait for the arena

        warnings: list[str] = []
        with ExitStack() as processes:
            guests = {
                seat: processes.enter_context(closing(GuestBot(setup, seat, warnings)))
                for seat, sitter in enumerate(setup.sitters)
                if is_bot_file(sitter)
            }
            session = self.saves.start(DogsGame(setup, pack, guests), is_kept=False)
            self.saves.when_put_away[session] = processes.pop_all().close
        session.warnings = warnings
        return session

    def play(self, typed_size: str) -> Step:
        try:
            return Play(self.new_game(typed_size))
        except UserError as error:
            return ToTitle(str(error))

    def play_again(self, session: AnySession) -> Step:
        assert isinstance(session.game, DogsGame)
        setup = session.game.setup
        if self._latest_deal and self._latest_deal[0] is session:
            choice = self._latest_deal[1]
        else:  # it was resumed
            choice = PackChoice.of_game(setup)

        def start() -> Step:
            try:
                return Play(self.deal(setup, choice=choice))
            except UserError as error:
                return ToTitle(str(error))

        return choice.before_play(start)

    def narrator(self, game: AnyGame) -> Narrator:
        assert isinstance(game, DogsGame)
        return Narrator(game)

    def title_menu(self) -> Menu:
        return Menu("Menu", self._title_options, f"Deck: {short_path(self.pack.path)}")

    def _title_options(self) -> list[Option]:
        def ask_size() -> Question:
            return Question("Play Game", self.pack_question(), self.play)

        return [
            Option("Play Game", partial(self.pack.before_play, ask_size), "p", number=1),
            *continue_options(self),
            Option(
                "More",
                key="m",
                note=f"Other rules, opponents, scores. {self._about_rival}",
                overflow=Menu("More", self._more_options, columns=56),
            ),
            QUIT,
        ]

    def _more_options(self) -> list[Option]:
        return [
            Option(
                "Opponent",
                note=self._about_rival,
                value=self.rival,
                choice=Choice(self.rivals, self.set_rival),
            ),
            self.pack.browse_option(),
            self.set_up.option(),
            scores_option(self),
            settings_option(self),
            HOW_TO_PLAY,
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
        if self.setup.seats:
            return "as in --seats"
        return A_FRIEND if self.setup.two_player else self.setup.opponent

    @property
    def _about_rival(self) -> str:
        """Play Game is the classic game, unless the command line asked for another."""
        about = self.rivals.get(self.rival) or f"{', '.join(self.setup.names)}."
        return (
            about if self.setup.rules == "classic" else f"{RULES_TITLES[self.setup.rules]}: {about}"
        )

    def set_rival(self, name: str) -> None:
        self.setup = self.setup.seating((PERSON, PERSON if name == A_FRIEND else name))

    def help_text(self, controls: str, session: AnySession | None = None) -> str:
        setup = session.game.setup if session else None
        return f"{rules_text(setup.rules if isinstance(setup, Setup) else None)}\n{controls}"

    def run_plain(self, opening: Opening) -> None:
        DogsPlain(self).run(opening)

    def keys_text(self) -> str:
        return keys_text(self.keymap)

    def title_screen(self) -> Screen:
        return DogsTitle(self, self.pack)

    def play_screen(self, session: AnySession) -> Screen:
        return Table(self, session)

    def replay_screen(self, recording: Recording) -> Screen:
        return Replay(self, recording, partial(DogsScene, self, is_replay=True))

    def page_screen(self, page: Page) -> Screen:
        return Browser(page.deck) if isinstance(page, DeckPage) else super().page_screen(page)
