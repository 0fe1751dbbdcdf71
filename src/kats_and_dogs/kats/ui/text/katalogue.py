"""The Kat-alogue: the breeds met so far, in this campaign and all earlier ones."""

from collections.abc import Iterable
from contextlib import suppress

from kats_and_dogs.core.saves.save_folder import SaveFolder
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.term.pager import Pager, markup

FILE_NAME = "katalogue.txt"  # a breed to a line; only ever added to


def breeds_met(folder: SaveFolder) -> set[str]:
    with suppress(OSError):
        return set((folder.path / FILE_NAME).read_text("utf-8", "replace").split())
    return set()


def remember(folder: SaveFolder, met: Iterable[str]) -> None:
    if new := sorted(set(met) - breeds_met(folder)):
        with suppress(OSError), (folder.path / FILE_NAME).open("a", encoding="utf-8") as file:
            file.write("\n" + "\n".join(new))


def katalogue_text(folder: SaveFolder, met_now: Iterable[str] = ()) -> str:
    met = breeds_met(folder).union(met_now)
    entries = [
        f"# {b.glyph}  {b.name}\n{b.trick}\n  {b.answer}" for key, b in BREEDS.items() if key in met
    ]
    count = f"You have met {len(entries)} of the {len(BREEDS)} breeds. The campaign has them all."
    return "\n\n".join([count, *entries])


def katalogue(folder: SaveFolder, met_now: Iterable[str] = ()) -> Pager:
    return Pager("The Kat-alogue", markup(katalogue_text(folder, met_now)))
