"""The Kat-alogue: what has been met in any campaign, and how much is still to be found."""

from collections.abc import Set
from typing import NamedTuple

from kats_and_dogs.kats.campaign.rules import LEVELS
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, HunterName
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.state import MOGGY
from kats_and_dogs.kats.ui import unlocks
from kats_and_dogs.saves.save_folder import SaveFolder


class Entry(NamedTuple):
    label: str  # its name; until it is found, how to unlock it or nothing
    text: str  # empty until it is found
    picture: str = ""


class Section(NamedTuple):
    title: str
    entries: tuple[Entry, ...]

    @property
    def heading(self) -> str:
        found = sum(bool(entry.text) for entry in self.entries)
        return f"# {self.title}: {found} of {len(self.entries)}"

    @property
    def pictures(self) -> tuple[Entry, ...]:
        """Those that have been found, and one shadow that stands for all the rest."""
        found = [entry for entry in self.entries if entry.text and entry.picture]
        rest = [entry for entry in self.entries if entry.picture and not entry.text]
        return (*found, *(entry._replace(label=f"{len(rest)} to find") for entry in rest[:1]))

    @property
    def text(self) -> str:
        hints = [entry.label for entry in self.entries if entry.label and not entry.text]
        to_find = [f"  Still to unlock: {', '.join(hints)}."] if hints else []
        return "\n".join([*(entry.text for entry in self.entries if entry.text), *to_find])


def katalogue(folder: SaveFolder, view: View | None = None) -> tuple[Section, ...]:
    found = unlocks.all_finds(folder) | (unlocks.finds_in_game(view) if view else set())
    found |= {MOGGY}  # whom everybody knows
    return tuple(Section(title, tuple(entries)) for title, entries in _sections(found).items())


def katalogue_text(folder: SaveFolder, view: View | None = None) -> str:
    sections = [f"{section.heading}\n{section.text}" for section in katalogue(folder, view)]
    opening = "You have met these in your campaigns. The rest are still out there."
    return "\n\n".join([opening, *sections])


def _sections(found: Set[str]) -> dict[str, list[Entry]]:
    def entry(find: str, name: str, about: str, picture: str = "", unmet: str = "") -> Entry:
        if find in found:
            return Entry(name, f"  {name:15}  {about}", picture)
        return Entry("", "", unmet)

    def hunter(key: HunterName) -> Entry:
        name, how = HUNTERS[key].name, unlocks.HUNTER_UNLOCKS.get(key, ("", ""))[1]
        if unlocks.has_hunter(found, key):
            return Entry(name, f"  {name:15}  {HUNTERS[key].about}")
        return Entry(f"{name} ({how.lower()})", "")

    find_name = unlocks.find_name
    return {
        "Breeds": [
            entry(key, it.name, f"({it.glyph}) {it.trick} {it.answer}", key, "unmet")
            for key, it in BREEDS.items()
        ],
        "Keepsakes": [
            entry(find_name("keepsake", k), it.name, it.about) for k, it in KEEPSAKES.items()
        ],
        "Gadgets": [entry(find_name("gadget", k), it.name, it.about) for k, it in GADGETS.items()],
        "Districts": [
            entry(find_name("district", key), key, it.advice, key, "unvisited")
            for key, it in DISTRICTS.items()
        ],
        "Hunters": [hunter(key) for key in HUNTER_NAMES],
        "Levels": [
            Entry(level.name, f"  {n}, {level.name:12}  {level.about}")
            if n <= unlocks.top_level(found)
            else Entry(f"{level.name} (win level {n - 1})", "")
            for n, level in LEVELS.items()
        ],
    }
