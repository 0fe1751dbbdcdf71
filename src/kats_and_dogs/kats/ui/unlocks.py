"""What the player has met and unlocked, over all campaigns. None of it makes him stronger.

Each find has a name such as `gadget:net` or `night:5`. The names are appended to a file. Unlocks
are also worked out from the recordings of finished games, so damage to that file loses none.
"""

from collections.abc import Set
from contextlib import suppress

from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.setup import TOP_LEVEL, HunterName, Setup
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.saves.save_folder import SaveFolder
from kats_and_dogs.saves.scores import scores_by_mode

FILE_NAME = "katalogue.txt"
# The find that unlocks each hunter, and what the player is told to do for it.
HUNTER_UNLOCKS: dict[HunterName, tuple[str, str]] = {
    "sleuth": ("night:5", "Get past a lieutenant"),
    "tinker": ("won:1", "Bag the Empress"),
}


def find_name(kind: str, key: object) -> str:
    return f"{kind}:{key}".replace(" ", "_")


def _progress(night: int, level_won: int) -> set[str]:
    """The finds for every night up to that one, and for every level up to the one won."""
    nights = {find_name("night", number + 1) for number in range(night)}
    return nights | {find_name("won", level + 1) for level in range(level_won)}


def finds_in_game(view: View) -> set[str]:
    """A breed's find is named by its key alone, with no `breed:` before it."""
    if not (run := view.campaign):
        return set()
    district = district_of(view.town)
    places = [night.district for night in run.nights_so_far] + ([district.key] if district else [])
    return {
        *view.met,
        *(find_name("keepsake", key) for key in view.keepsakes),
        *(find_name("gadget", key) for key in (*view.charges, *run.gadgets_had)),
        *(find_name("district", key) for key in places),
        *_progress(run.night, run.level if view.won else 0),
    }


def finds_in_file(folder: SaveFolder) -> set[str]:
    words: set[str] = set()
    for root in folder.roots:
        with suppress(OSError):
            words.update((root / FILE_NAME).read_text("utf-8", "replace").split())
    return words


def remember(folder: SaveFolder, finds: Set[str]) -> None:
    """The new finds go in one short append, which needs no lock against other copies."""
    if new := sorted(finds - finds_in_file(folder)):
        with suppress(OSError), (folder.path / FILE_NAME).open("a", encoding="utf-8") as file:
            file.write("\n" + "\n".join(new) + "\n")


def all_finds(folder: SaveFolder) -> set[str]:
    found = finds_in_file(folder)
    for scores in scores_by_mode(folder, KatsGame)[0]:
        for _, setup, result in scores.games:
            if isinstance(setup, Setup) and setup.campaign:
                found |= _progress(result.stage, setup.level if result.won else 0)
    return found


def has_hunter(finds: Set[str], hunter: HunterName) -> bool:
    return hunter not in HUNTER_UNLOCKS or HUNTER_UNLOCKS[hunter][0] in finds


def top_level(finds: Set[str]) -> int:
    won = [level for level in range(1, TOP_LEVEL) if find_name("won", level) in finds]
    return max(won, default=0) + 1


def announcement(before: Set[str], view: View) -> str:
    """Say what this game has unlocked beyond the finds in `before`. Empty if nothing."""
    after = {*before, *finds_in_game(view)}
    new = [
        HUNTERS[key].name
        for key in HUNTER_UNLOCKS
        if has_hunter(after, key) > has_hunter(before, key)
    ]
    new += [f"level {top_level(after)}"] if top_level(after) > top_level(before) else []
    return f"Unlocked: {', '.join(new)}." if new else ""
