"""Celeb Dogs' menus and screens, tied together.

What only a game needs is imported where it is first used, so that the menu comes up sooner.
"""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.core.text import printable, shorten
from kats_and_dogs.dogs.deck.location import holds_bundled_dogs
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Pack
from kats_and_dogs.dogs.engine.seats import CHARACTERS, PERSON, Opponent
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.rules.classic import describe_sizes
from kats_and_dogs.dogs.saves import DogsSaves
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.ui.command_table import COMMANDS, keys_text
from kats_and_dogs.dogs.ui.deck_page import DeckPage
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.remembered import remember
from kats_and_dogs.dogs.ui.set_up import SetUp
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession, Narrator
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.pages import (
    HOW_TO_PLAY,
    QUIT,
    Back,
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

A_FRIEND = "A friend"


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
        self._latest_deal: tuple[AnySession, PackChoice] | None = None

    @cached_property
    def set_up(self) -> SetUp:
        """The family table. Its pack is a separate choice, so Play Game's stays as it is."""
        return SetUp(self.setup, self.pack, lambda setup, pack: self.deal(setup, choice=pack))

    def new_game(self, typed_size: str, pack: Pack | None = None) -> AnySession:
        """Give `pack` if the deck has only just been read."""
        pack = pack or self.pack.read().pack
        cards = self.setup.pack_size(typed_size, len(pack.entries))
        return self.deal(replace(self.setup, cards=cards), pack)

    def deal(
        self, setup: Setup, pack: Pack | None = None, choice: PackChoice | None = None
    ) -> AnySession:
        """Start a game with the pack that the menus show, unless there is another `choice`."""
        choice = choice or self.pack
        pack = pack or choice.read().pack
        setup.pack_size(str(setup.cards), len(pack.entries))  # the deck may have shrunk
        setup = choice.named_in(replace(setup, seed=self.next_seed()))
        if setup.has_bot_file:
            session = self._start_with_guests(setup, pack)
        else:
            session = self.saves.start(DogsGame(setup, pack))
        self._latest_deal = session, choice
        return session

    def _start_with_guests(self, setup: Setup, pack: Pack) -> AnySession:
        """Only the command line can seat a bot file: `DogsSaves` takes them out of recordings."""
        from kats_and_dogs.dogs.guests import GuestBot

        warnings: list[str] = []
        with ExitStack() as processes:
            guests = {
                seat: processes.enter_context(closing(GuestBot(setup, seat, warnings)))
                for seat in setup.players.bot_files
            }
            session = self.saves.start(DogsGame(setup, pack, guests), is_kept=False)
            self.saves.when_put_away[session] = processes.pop_all().close
        session.warnings = warnings
        return session

    def play_again(self, session: AnySession) -> Step:
        setup = session.game.setup
        if isinstance(setup, ShowSetup):
            from kats_and_dogs.dogs.ui.show.menu import play_season

            return play_season(self, replace(setup, daily=False), PackChoice.of_game(setup))
        assert isinstance(setup, Setup)
        if self._latest_deal and self._latest_deal[0] is session:
            choice = self._latest_deal[1]
        else:  # it was resumed
            choice = PackChoice.of_game(setup)
        return choice.before_play(lambda: _play(lambda: self.deal(setup, choice=choice)))

    def narrator(self, game: AnyGame) -> Narrator[Any]:
        """A season's percepts are messages already."""
        return game.tell if isinstance(game, DogsGame) else lambda message: message

    def title_menu(self) -> Menu:
        return Menu("Menu", self._title_options)

    def _title_options(self) -> list[Option]:
        def play(typed_size: str) -> Step:
            return _play(lambda: self.new_game(typed_size))

        def ask_size() -> Question:
            sizes = describe_sizes(self.setup.pack_sizes(self.pack.size()))
            return Question("Play Game", f"How many cards in the pack? Choose {sizes}.", play)

        about = self._about_play_game()
        return [
            Option("Play Game", partial(self.pack.before_play, ask_size), "p", about, number=1),
            Option("Best in Show", self._show_menu, "b", "A season with a kennel of your own."),
            Option(
                "Double Dog Dare",
                partial(self.pack.before_play, self._play_dare),
                "d",
                "Bluff your opponent for bones.",
            ),
            Option(
                "Family table",
                lambda: self.set_up.menu(),
                "f",
                "Two to six players, with any pack.",
            ),
            *continue_options(self),
            Option(
                "Opponent",
                self._opponent_menu,
                note="Whom you meet in Play Game and Double Dog Dare.",
                value=self._opponent,
            ),
            Option("Make a pack", self._starter_menu, "k", "Put your own pets on the cards."),
            Option(
                "More",
                key="m",
                note="The cards, scores, settings and how to play.",
                overflow=Menu("More", self._more_options, columns=56),
            ),
            QUIT,
        ]

    def _show_menu(self) -> Menu:
        from kats_and_dogs.dogs.ui.show.menu import ShowMenu

        return ShowMenu(self, self.set_up.pack).menu()

    def _more_options(self) -> list[Option]:
        return [self.pack.browse_option(), scores_option(self), settings_option(self), HOW_TO_PLAY]

    def _about_play_game(self) -> str:
        """It is the classic game with the celebrities, unless a flag or a dogs.txt says not."""
        about = "The classic game: win all the cards."
        if self.setup.is_chosen("rules"):
            about = f"{self.setup.rule_set.title} rules."
        return f"{about} The pack is {self._deck_name}." if self._deck_name else about

    @cached_property
    def _deck_name(self) -> str:
        path = self.pack.path
        return "" if holds_bundled_dogs(path) else shorten(printable(path.name), 40)

    def _play_dare(self) -> Step:
        seats = self.setup.all_seats
        setup = Setup(rules="dare").with_seats(seats if len(seats) == 2 else Setup().all_seats)
        return _play(lambda: self.deal(replace(setup, cards=setup.usual_cards(self.pack.size()))))

    def _starter_menu(self) -> Menu:
        from kats_and_dogs.dogs.ui.starter_pack import starter_menu

        return starter_menu(lambda path: self.set_up.pack.take(path, self.set_up.menu_for_new_pack))

    @property
    def _opponent(self) -> str:
        names = self.setup.players.names
        if self.setup.two_player:
            return A_FRIEND
        return shorten(names[1], 11) if len(names) == 2 else f"{len(names)} seats"

    def _opponent_menu(self) -> Menu:
        def take(opponent: Opponent | None) -> Step:
            self.seat_opponent(opponent)
            remember(opponent=opponent)
            return Back()

        options = [
            *(Option(c.name, partial(take, key), note=c.about) for key, c in CHARACTERS.items()),
            Option(A_FRIEND, partial(take, None), note="Two people take turns at this keyboard."),
        ]
        return Menu("Opponent", lambda: options, f"You are playing: {self._opponent}.", 56)

    def seat_opponent(self, opponent: Opponent | None) -> None:
        """None seats a second person."""
        self.setup = self.setup.with_seats((PERSON, opponent or PERSON))

    def help_text(self, controls: str, session: AnySession | None = None) -> str:
        """During a game it gives that game's rules, and otherwise all of them."""
        if session and isinstance(session.game.setup, ShowSetup):
            from kats_and_dogs.dogs.ui.show.words import HELP

            return f"{HELP}\n{controls}"
        rules, *others = RULE_SETS.values()
        if session and isinstance(session.game, DogsGame):
            rules, others = session.game.setup.rule_set, []
        categories = "".join(
            f"  {c.name:14}{c.spread[0]} to {c.spread[-1]:<6}"
            f"{'lower' if c.lower_wins else 'higher'} wins\n"
            for c in map(rules.as_played, DOG_CATEGORIES)
        )
        return "\n".join(["", rules.help, categories, *(o.help for o in others), controls])

    def run_plain(self, opening: Opening) -> None:
        from kats_and_dogs.dogs.ui.plain import DogsPlain

        DogsPlain(self).run(opening)

    def keys_text(self) -> str:
        return keys_text(self.keymap)

    def help_screen(self, session: AnySession | None = None) -> Screen:
        if not (session and isinstance(session.game.setup, ShowSetup)):
            return super().help_screen(session)
        from kats_and_dogs.dogs.ui.show import screen

        text = self.help_text(screen.keys_text(self.keymap), session)
        return self.page_screen(Page("How to play Best in Show", text))

    def title_screen(self) -> Screen:
        from kats_and_dogs.dogs.ui.title import DogsTitle

        return DogsTitle(self)

    def play_screen(self, session: AnySession) -> Screen:
        if isinstance(session.game.setup, ShowSetup):
            from kats_and_dogs.dogs.ui.show.screen import ShowScreen

            return ShowScreen(self, session)
        from kats_and_dogs.dogs.ui.table import Table

        return Table(self, session)

    def replay_screen(self, recording: Recording, from_turn: int = 0) -> Screen:
        if isinstance(recording.setup, ShowSetup):
            from kats_and_dogs.dogs.ui.show.scene import ShowScene

            return Replay(self, recording, partial(ShowScene, self, is_replay=True), from_turn)
        from kats_and_dogs.dogs.ui.scene import DogsScene

        return Replay(self, recording, partial(DogsScene, self), from_turn)

    def page_screen(self, page: Page) -> Screen:
        from kats_and_dogs.dogs.ui.browser import Browser
        from kats_and_dogs.dogs.ui.show.album import AlbumPage
        from kats_and_dogs.dogs.ui.show.album_screen import AlbumScreen

        if isinstance(page, AlbumPage):
            return AlbumScreen(page)
        return Browser(page.deck) if isinstance(page, DeckPage) else super().page_screen(page)


def _play(deal: Callable[[], AnySession]) -> Step:
    """A game that cannot be dealt gets its message, and then the menu."""
    try:
        return Play(deal())
    except UserError as error:
        return ToTitle(str(error))
