"""The starter pack, a spreadsheet and pictures for a family to make their own, and its menu."""

import csv
import io
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from kats_and_dogs.core.errors import reason
from kats_and_dogs.core.files.folders import asset, short_path
from kats_and_dogs.core.text import printable, tail
from kats_and_dogs.dogs.art.portraits import portrait
from kats_and_dogs.dogs.deck.shelf import own_folder
from kats_and_dogs.dogs.engine.cards import Entry
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.shell.pages import Back, Menu, Notice, Option, Step

PACK_NAME = "Our pets.csv"
PICTURE_SIDE = 64  # pixels
HOW = (
    "A pack is a spreadsheet with a row for each card. Open the starter pack, and type your own "
    "names and numbers over ours. To add a photo, put it in the same folder and type its file "
    "name in the Picture column."
)


def starter_menu(play_with: Callable[[Path], Step]) -> Menu:
    path = own_folder() / PACK_NAME
    place = tail(printable(short_path(path)), 200)

    def write() -> Step:
        try:
            write_starter(path)
        except OSError as error:
            return Notice("Make a pack", f"{place} cannot be written: {reason(error)}")
        return None

    def options() -> list[Option]:
        if not os.path.lexists(path):
            first = Option("Write the starter pack", write, note=f"It will be {place}")
            return [first, Option("Back", Back)]
        note = f"Your pack is {place}"
        return [
            Option("See its cards", PackChoice(path).browse_option().choose, note=note),
            Option("Play with it", partial(play_with, path), note=note),
            Option("Back", Back),
        ]

    return Menu("Make a pack", options, HOW, columns=68)


def write_starter(path: Path) -> None:
    """No file that is there already is replaced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    table = asset("starter.csv").read_text(encoding="utf-8")
    for row in csv.DictReader(table.splitlines()):
        _write_new(path.with_name(row["Picture"]), _picture_of(row["Name"]))
    _write_new(path, table.encode())


def _write_new(path: Path, content: bytes) -> None:
    if not os.path.lexists(path):
        try:
            path.write_bytes(content)
        except OSError:
            path.unlink(missing_ok=True)  # half a file would be taken for the player's own
            raise


def _picture_of(name: str) -> bytes:
    """A dog's portrait as a PNG, which stands in for the family's own photo."""
    from PIL import Image  # slow to import

    rows = portrait(Entry(name), PICTURE_SIDE, PICTURE_SIDE)
    levels = bytes(level for row in rows for colour in row for level in colour or (0, 0, 0))
    Image.frombytes("RGB", (PICTURE_SIDE, PICTURE_SIDE), levels).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
