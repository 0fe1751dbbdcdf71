"""The Kat-alogue: what has been met in any campaign, and how much is still to be found."""

from collections.abc import Set

from kats_and_dogs.kats.campaign.rules import LEVELS
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.setup import HUNTER_NAMES
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.ui import unlocks
from kats_and_dogs.saves.save_folder import SaveFolder

Entry = tuple[bool, str, str]  # whether it is found, what to say if so, and a hint if not


def katalogue_text(folder: SaveFolder, view: View | None = None) -> str:
    found = unlocks.all_finds(folder) | (unlocks.finds_in_game(view) if view else set())
    sections = ["You have met these in your campaigns. The rest are still out there."]
    for title, entries in _sections(found).items():
        known = [text for is_found, text, _ in entries if is_found]
        hints = [hint for is_found, _, hint in entries if not is_found]
        to_find = [f"Still to find: {', '.join(hints)}."] if hints else []
        sections.append("\n".join([f"# {title}: {len(known)} of {len(entries)}", *known, *to_find]))
    return "\n\n".join(sections)


def _blanked(name: str) -> str:
    return name[0] + "".join("-" if letter.isalpha() else letter for letter in name[1:])


def _sections(found: Set[str]) -> dict[str, list[Entry]]:
    def entry(find: str, name: str, about: str) -> Entry:
        return find in found, f"  {name:15}  {about}", _blanked(name)

    find_name = unlocks.find_name
    return {
        "Breeds": [
            entry(key, breed.name, f"({breed.glyph}) {breed.trick} {breed.answer}")
            for key, breed in BREEDS.items()
        ],
        "Keepsakes": [
            entry(find_name("keepsake", k), it.name, it.about) for k, it in KEEPSAKES.items()
        ],
        "Gadgets": [entry(find_name("gadget", k), it.name, it.about) for k, it in GADGETS.items()],
        "Districts": [entry(find_name("district", k), k, it.advice) for k, it in DISTRICTS.items()],
        "Hunters": [
            (
                unlocks.has_hunter(found, key),
                f"  {HUNTERS[key].name:15}  {HUNTERS[key].about}",
                f"{HUNTERS[key].name} ({unlocks.HUNTER_UNLOCKS.get(key, ('', ''))[1].lower()})",
            )
            for key in HUNTER_NAMES
        ],
        "Levels": [
            (
                n <= unlocks.top_level(found),
                f"  {n}, {level.name:12}  {level.about}",
                f"{level.name} (win level {n - 1})",
            )
            for n, level in LEVELS.items()
        ],
    }
