"""The menu of Best in Show, and how a season is begun."""

import time
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.deck import location
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.setup import LEVELS, TOP_LEVEL, ShowSetup
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.show import album
from kats_and_dogs.dogs.ui.show.words import HELP
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Choice, Menu, Notice, Option, Page, Play, Step, ToTitle


def new_season(app: App, setup: ShowSetup, choice: PackChoice) -> AnySession:
    """The daily season is always of the bundled dogs, so that it is the same for everyone."""
    if setup.daily:
        choice = PackChoice(asset(location.FILE_NAME))
    seed = int(time.strftime("%Y%m%d", time.gmtime())) if setup.daily else app.next_seed()
    season = Season(choice.named_in(replace(setup, seed=seed)), choice.read().pack)
    return app.saves.start(season)


def play_season(app: App, setup: ShowSetup, choice: PackChoice) -> Step:
    def start() -> Step:
        try:
            return Play(new_season(app, setup, choice))
        except UserError as error:
            return ToTitle(str(error))

    return start() if setup.daily else choice.before_play(start)


class ShowMenu:
    def __init__(self, app: App, choice: PackChoice) -> None:
        self._app, self._choice = app, choice
        self._level = self._top_level = album.top_level(app.saves)

    def menu(self) -> Menu:
        return Menu("Best in Show", self._options, "Eight shows, one kennel, three lives.", 58)

    def _options(self) -> list[Option]:
        daily = partial(play_season, self._app, ShowSetup(daily=True), self._choice)
        levels = {_title(level): LEVELS[level].about for level in range(1, self._top_level + 1)}
        to_come = f" Win level {self._top_level} to open the next."
        return [
            Option("New season", self._play, "n", "About twenty minutes. It is saved as you go."),
            Option("With a favourite", self._favourites, "f", "Start with a dog that you know."),
            Option("Daily season", daily, "y", "The same dogs and rivals for everyone today."),
            Option("Album", self._album, "b", "The dogs that you have met, and what each has won."),
            Option(
                "Level",
                note=LEVELS[self._level].about + to_come * (self._top_level < TOP_LEVEL),
                value=_title(self._level),
                choice=Choice(levels, self._set_level),
            ),
            *self._choice.set_up_options(),
            Option("How to play", partial(Page, "How to play Best in Show", HELP), "?"),
        ]

    def _play(self, favourite: str = "") -> Step:
        setup = ShowSetup(level=self._level, favourite=favourite)
        return play_season(self._app, setup, self._choice)

    def _favourites(self) -> Step:
        return self._choice.before_play(self._favourites_in_pack)

    def _favourites_in_pack(self) -> Step:
        names = {entry.name for entry in self._choice.read().pack.entries}
        options = [
            Option(c.dog.name, partial(self._play, c.dog.name), note=TRICKS[c.dog.trick].line)
            for c in album.careers(self._app.saves)
            if c.shows and c.dog.name in names
        ]
        if not options:
            return Notice("No favourite yet", "Once a dog has won a show with you, it can be one.")
        rule = "Only dogs of this pack that have been among your five in a winning show."
        return Menu("Who starts in your kennel?", lambda: options, rule, 48)

    def _album(self) -> Step:
        page = album.album_page(self._app.saves)
        return page if page.careers else Notice("Album", "It is empty until your first season.")

    def _set_level(self, title: str) -> None:
        self._level = next(level for level in LEVELS if _title(level) == title)


def _title(level: int) -> str:
    return f"{level}, {LEVELS[level].name}"
