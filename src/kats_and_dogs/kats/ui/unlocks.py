"""What the player has met and unlocked, over all campaigns. None of it makes him stronger.

It is kept twice over, so that damage to one loses no unlock: as words in a file that is only ever
added to, and in the recordings of finished games.
"""

from collections.abc import Set
from contextlib import suppress

from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.setup import TOP_LEVEL, HunterName, Setup
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.saves.save_folder import SaveFolder
from kats_and_dogs.saves.scores import standings

FILE_NAME = "katalogue.txt"
# The find that unlocks each hunter, and how that is put to the player.
HUNTER_KEYS: dict[HunterName, tuple[str, str]] = {
    "sleuth": ("night:5", "Get past a lieutenant"),
    "tinker": ("won:1", "Bag the Empress"),
}


def word(kind: str, key: object) -> str:
    return f"{kind}:{key}".replace(" ", "_")


def _progress(night: int, level_won: int) -> set[str]:
    nights = {word("night", number + 1) for number in range(night)}
    return nights | {word("won", level + 1) for level in range(level_won)}


def found_in(view: View) -> set[str]:
    """A breed's word is just its key."""
    if not (run := view.campaign):
        return set()
    district = district_of(view.town)
    places = [night.district for night in run.nights_so_far] + ([district.key] if district else [])
    return {
        *view.met,
        *(word("keepsake", key) for key in view.keepsakes),
        *(word("gadget", key) for key in (*view.charges, *run.gadgets_had)),
        *(word("district", key) for key in places),
        *_progress(run.night, run.level if view.won else 0),
    }


def noted(folder: SaveFolder) -> set[str]:
    words: set[str] = set()
    for root in folder.roots:
        with suppress(OSError):
            words.update((root / FILE_NAME).read_text("utf-8", "replace").split())
    return words


def remember(folder: SaveFolder, finds: Set[str]) -> None:
    """One short append, so that two copies of the game cannot spoil each other's."""
    if new := sorted(finds - noted(folder)):
        with suppress(OSError), (folder.path / FILE_NAME).open("a", encoding="utf-8") as file:
            file.write("\n" + "\n".join(new) + "\n")


def all_found(folder: SaveFolder) -> set[str]:
    found = noted(folder)
    for standing in standings(folder, KatsGame)[0]:
        for _, setup, result in standing.games:
            if isinstance(setup, Setup) and setup.campaign:
                found |= _progress(result.stage, setup.level if result.won else 0)
    return found


def has_hunter(finds: Set[str], hunter: HunterName) -> bool:
    return hunter not in HUNTER_KEYS or HUNTER_KEYS[hunter][0] in finds


def top_level(finds: Set[str]) -> int:
    won = [level for level in range(1, TOP_LEVEL) if word("won", level) in finds]
    return max(won, default=0) + 1


def news(before: Set[str], view: View) -> str:
    """What this game has unlocked; empty if nothing."""
    after = {*before, *found_in(view)}
    new = [
        HUNTERS[key].name for key in HUNTER_KEYS if has_hunter(after, key) > has_hunter(before, key)
    ]
    new += [f"level {top_level(after)}"] if top_level(after) > top_level(before) else []
    return f"Unlocked: {', '.join(new)}." if new else ""
