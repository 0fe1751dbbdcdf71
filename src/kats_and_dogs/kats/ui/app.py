"""Krazy Kats' screens, tied together."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.core.settings import Settings
from kats_and_dogs.kats.engine.game import KatsGame
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.ui.keys import AZERTY_KEYS, DEFAULT_KEYS
from kats_and_dogs.kats.ui.map.scene import KatsScene
from kats_and_dogs.kats.ui.screens.play import PlayScreen
from kats_and_dogs.kats.ui.screens.title import KatsTitle
from kats_and_dogs.kats.ui.text import help as help_text
from kats_and_dogs.kats.ui.text.katalogue import katalogue
from kats_and_dogs.kats.ui.text.words import Narrator
from kats_and_dogs.kats.ui.town_menu import NewGame
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.save_menus import continue_items, scores_item
from kats_and_dogs.shell.settings_menu import settings_item
from kats_and_dogs.term.menu import Item
from kats_and_dogs.term.pager import Pager, markup
from kats_and_dogs.term.screen import Home, Next, Push, Quit, Screen

if TYPE_CHECKING:
    from kats_and_dogs.shell.plain_flow import PlainFlow


class KatsApp(App):
    title = "Krazy Kats"
    farewell = "Goodnight, hunter. Lock up your tuna."
    game_type = KatsGame
    default_keys, azerty_keys = DEFAULT_KEYS, AZERTY_KEYS
    replay_pause = 0.25

    def __init__(self, settings: Settings, setup: Setup, seed: int | None = None) -> None:
        super().__init__(settings, seed)
        self.setup = setup

    def new_game(self, setup: Setup) -> AnySession:
        seed = int(time.strftime("%Y%m%d", time.gmtime())) if setup.daily else self.next_seed()
        return self.saves.start(KatsGame(replace(setup, seed=seed)))

    def play(self, setup: Setup) -> Next:
        return Home(self.play_screen(self.new_game(setup)))

    def play_again(self, session: AnySession) -> Next:
        assert isinstance(session.game, KatsGame)
        return self.play(replace(session.game.setup, daily=False))

    def narrator(self, game: AnyGame) -> Narrator:
        return Narrator(game.setup.seed)

    def scene(self, session: AnySession) -> KatsScene:
        return KatsScene(self, session)

    def play_screen(self, session: AnySession) -> Screen:
        return PlayScreen(self, session)

    def plain_flow(self) -> "PlainFlow":
        from kats_and_dogs.kats.ui.plain import KatsPlain  # kept out of a full-screen launch

        return KatsPlain(self)

    def help_screen(self) -> Screen:
        text = (
            help_text.keys_text(self.keymap)
            + "\n"
            + help_text.rules_text()
            + help_text.campaign_text()
        )
        return Pager("How to play Krazy Kats", markup(text))

    def title_screen(self) -> Screen:
        return KatsTitle(self)

    def tutorial(self) -> Screen:
        from kats_and_dogs.kats.ui.screens.tutorial import (
            Tutorial,  # kept out of every other launch
        )

        self.saves.folder.create()
        return Tutorial(self, lambda: self.play(replace(self.setup, difficulty="easy")))

    def title_items(self) -> list[Item]:
        is_first_launch = not self.saves.folder.exists()
        note = ("New here? Start with this. " if is_first_launch else "") + "It takes two minutes."
        tutorial = Item("Tutorial", lambda: Push(self.tutorial()), "t", note)
        items = [
            *continue_items(self),
            Item(
                "Play a town", lambda: self.play(self.setup), "p", "One town, about five minutes."
            ),
            Item(
                "Choose a town",
                lambda: Push(NewGame(self, self.setup, self.play)),
                "n",
                "Size, Kats, daylight, the clock.",
            ),
            Item(
                "Campaign",
                lambda: self.play(Setup(campaign=True)),
                "g",
                "Seven nights, one life, about half an hour.",
            ),
            Item(
                "Daily campaign",
                lambda: self.play(Setup(campaign=True, daily=True)),
                "y",
                "The same seven nights for everyone today.",
            ),
            Item(
                "Kat-alogue",
                lambda: Push(katalogue(self.saves.folder)),
                "k",
                "The breeds you have met.",
            ),
            scores_item(self),
            settings_item(self),
            Item("How to play", lambda: Push(self.help_screen()), "?"),
            Item("Quit", lambda: Quit(self.farewell), "q"),
        ]
        items.insert(0 if is_first_launch else -4, tutorial)
        return items
