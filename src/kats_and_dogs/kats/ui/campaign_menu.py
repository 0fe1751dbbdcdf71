"""The menu for choosing a hunter and a level, from those that have been unlocked."""

from collections.abc import Callable
from functools import partial

from kats_and_dogs.kats.campaign.rules import LEVELS
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, TOP_LEVEL, HunterName, Setup
from kats_and_dogs.kats.ui import unlocks
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Choice, Menu, Notice, Option, Step


class CampaignMenu:
    def __init__(self, app: App, play: Callable[[Setup], Step]) -> None:
        self._play, self._finds = play, unlocks.all_finds(app.saves.folder)
        self._level = unlocks.top_level(self._finds)

    def first_step(self) -> Step:
        """The menu, or the campaign itself while nothing is unlocked to choose from."""
        if self._level == 1 and not any(
            unlocks.has_hunter(self._finds, key) for key in unlocks.HUNTER_UNLOCKS
        ):
            return self._play(Setup(campaign=True))
        return Menu("Campaign", self._options, "Who hunts?", columns=58)

    def _options(self) -> list[Option]:
        top, level = unlocks.top_level(self._finds), LEVELS[self._level]
        levels = {_title(number): LEVELS[number].about for number in range(1, top + 1)}
        to_come = f" Win level {top} to unlock the next." if top < TOP_LEVEL else ""
        return [
            *map(self._hunter, HUNTER_NAMES),
            Option(
                "Level",
                note=level.about + to_come,
                value=_title(self._level),
                choice=Choice(levels, self._set_level),
            ),
        ]

    def _hunter(self, key: HunterName) -> Option:
        hunter = HUNTERS[key]
        if unlocks.has_hunter(self._finds, key):
            setup = Setup(campaign=True, hunter=key, level=self._level)
            return Option(hunter.name, partial(self._play, setup), note=hunter.about)
        how = f"{unlocks.HUNTER_UNLOCKS[key][1]} to unlock this hunter."
        return Option(hunter.name, partial(Notice, hunter.name, how), note=how, value="locked")

    def _set_level(self, title: str) -> None:
        self._level = next(number for number in LEVELS if _title(number) == title)


def _title(level: int) -> str:
    return f"{level}, {LEVELS[level].name}"
