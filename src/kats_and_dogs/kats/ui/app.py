"""Krazy Kats' menus and screens, tied together.

What a first turn does not need is imported where it is opened, to keep launch quick.
"""

import time
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.kats.content.live import Tick
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, Setup
from kats_and_dogs.kats.engine.rules import DIFFICULTIES
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.command_table import COMMANDS, keys_text
from kats_and_dogs.kats.ui.map.scene import KatsScene
from kats_and_dogs.kats.ui.screens.play import PlayScreen
from kats_and_dogs.kats.ui.text.narrator import Narrator
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.pages import (
    HOW_TO_PLAY,
    QUIT,
    Menu,
    Option,
    Page,
    Play,
    StartTutorial,
    Step,
)
from kats_and_dogs.term.menu import cycled
from kats_and_dogs.term.screen import Screen

KATALOGUE = "The Kat-alogue"


class KatsApp(App):
    title = "Krazy Kats"
    farewell = "Goodnight, hunter. Lock up your tuna."
    game_type = KatsGame
    commands, default_keys = COMMANDS, COMMANDS.default_keys
    replay_pause = 0.25

    def __init__(self, settings: Settings, setup: Setup, seed: int | None = None) -> None:
        super().__init__(settings, seed)
        self.setup = setup

    def new_game(self, setup: Setup) -> AnySession:
        if not setup.daily:
            return self.saves.start(KatsGame(replace(setup, seed=self.next_seed())))
        date = int(time.strftime("%Y%m%d", time.gmtime()))
        hunter = HUNTER_NAMES[date % len(HUNTER_NAMES)]  # unlocked or not
        return self.saves.start(KatsGame(replace(setup, seed=date, hunter=hunter)))

    def play(self, setup: Setup) -> Step:
        return Play(self.new_game(setup))

    def play_again(self, session: AnySession) -> Step:
        assert isinstance(session.game, KatsGame)
        setup = session.game.setup
        if setup.campaign:  # back to its menu, since that run may have unlocked something
            return self._campaign_menu(setup.realtime)
        return self.play(replace(setup, has_older_start=False))

    def narrator(self, game: AnyGame) -> Narrator:
        return Narrator(game.setup.seed)

    def title_menu(self) -> Menu:
        return Menu("Menu", self._title_options)

    def _title_options(self) -> list[Option]:
        """The tutorial is suggested first, then a town, and after a first game the campaign."""
        from kats_and_dogs.shell.save_menus import continue_options

        is_new = not self.saves.folder.exists()
        lesson = f"{'New here? Start with this. ' if is_new else ''}It takes three minutes."
        town = Option(
            "Play a town",
            partial(self.play, self.setup),
            "p",
            "One town, about five minutes.",
            value=self.setup.difficulty,
            nudge=self._change_difficulty,
            is_suggested=not any(self.saves.folder.each("finished")),
            number=1,
        )
        run = "Seven nights, one life, about half an hour."
        more = "Your own town, the daily run, scores and settings."
        return [
            *continue_options(self),
            Option("Tutorial", StartTutorial, "t", lesson, is_suggested=is_new, number=3),
            town,
            Option("Campaign", self._campaign_menu, "g", run, is_suggested=True),
            Option("Live night", self._live_menu, "v", "In real time: the Kats do not wait."),
            Option("More", None, "m", more, overflow=Menu("More", self._more_options)),
            QUIT,
        ]

    def _change_difficulty(self, by: int) -> None:
        difficulty = cycled(list(DIFFICULTIES), self.setup.difficulty, by)
        self.setup = replace(self.setup, difficulty=difficulty)

    def _more_options(self) -> list[Option]:
        from kats_and_dogs.shell.save_menus import scores_option
        from kats_and_dogs.shell.settings_menu import settings_option

        daily = partial(self.play, Setup(campaign=True, daily=True))
        return [
            Option(
                "Choose a town", self._town_menu, "n", "Difficulty, size, daylight, classic rules."
            ),
            Option("Daily campaign", daily, "y", "The same seven nights for everyone today."),
            Option(
                "Kat-alogue", self._katalogue, "k", "What you have met, and what is left to find."
            ),
            scores_option(self),
            settings_option(self),
            HOW_TO_PLAY,
        ]

    def _live_menu(self) -> Menu:
        towns = [
            Option(
                f"{'An' if name == 'easy' else 'A'} {name} town",
                partial(self.play, Setup(difficulty=name, realtime=True)),
            )
            for name in DIFFICULTIES
        ]
        campaign = Option("The campaign", partial(self._campaign_menu, is_live=True))
        return Menu("Live night", lambda: [*towns, campaign], "A turn passes every second or so.")

    def _campaign_menu(self, is_live: bool = False) -> Step:
        from kats_and_dogs.kats.ui.campaign_menu import CampaignMenu

        return CampaignMenu(
            self, lambda setup: self.play(replace(setup, realtime=is_live))
        ).first_step()

    def _town_menu(self) -> Menu:
        from kats_and_dogs.kats.ui.town_menu import TownMenu

        return TownMenu(self, self.setup, self.play).menu()

    def _katalogue(self) -> Page:
        from kats_and_dogs.kats.ui.text.katalogue import katalogue_text

        return Page(KATALOGUE, katalogue_text(self.saves.folder))

    def help_text(self, controls: str, session: AnySession | None = None) -> str:
        from kats_and_dogs.kats.ui.text.help import how_to_play

        return how_to_play(session.game.view() if session else None, controls)

    def run_plain(self, opening: Opening) -> None:
        from kats_and_dogs.kats.ui.plain import KatsPlain

        KatsPlain(self).run(opening)

    def keys_text(self) -> str:
        return keys_text(self.keymap)

    def title_screen(self) -> Screen:
        from kats_and_dogs.kats.ui.screens.title import KatsTitle

        return KatsTitle(self)

    def page_screen(self, page: Page) -> Screen:
        from kats_and_dogs.kats.ui.screens.katalogue import Katalogue
        from kats_and_dogs.kats.ui.text.katalogue import katalogue

        if page.title == KATALOGUE:
            return Katalogue(katalogue(self.saves.folder))
        return super().page_screen(page)

    def play_screen(self, session: AnySession) -> Screen:
        if not session.game.view().live:
            return PlayScreen(self, session)
        from kats_and_dogs.kats.ui.live.screen import LiveScreen

        return LiveScreen(self, session)

    def replay_screen(self, recording: Recording, from_turn: int = 0) -> Screen:
        from kats_and_dogs.kats.ui.live.scene import LiveScene
        from kats_and_dogs.shell.replay import Replay

        is_live = any(isinstance(step.action, Tick) for step in recording.steps)
        scene = partial(LiveScene if is_live else KatsScene, self)
        return Replay(self, recording, scene, from_turn)

    def tutorial(self) -> Screen:
        from kats_and_dogs.kats.ui.screens.tutorial import Tutorial

        self.saves.folder.create()
        return Tutorial(self)
