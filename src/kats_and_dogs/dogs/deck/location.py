"""Which file to play with."""

import os
from pathlib import Path

from kats_and_dogs.core.files import shared_file
from kats_and_dogs.core.files.folders import asset, config_folder, lasting_name
from kats_and_dogs.core.records import LONGEST_TEXT
from kats_and_dogs.dogs.deck.shelf import bundled_packs, pack_named

FILE_NAME = "dogs.txt"


def deck_path(asked_for: Path | None = None) -> Path:
    """The file or pack asked for; else the one in this folder; else the player's own copy."""
    if asked_for is not None:
        return pack_named(asked_for)
    if _is_there(Path(FILE_NAME)):
        return Path(FILE_NAME)
    own = config_folder() / FILE_NAME
    try:
        if not _is_there(own):
            shared_file.create(own, asset(FILE_NAME).read_bytes())
    except OSError:  # a full or read-only disk is no reason not to play
        return asset(FILE_NAME)
    return own


def _is_there(path: Path) -> bool:
    """A loop of links counts, so that it is reported instead of being passed over in silence."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    except OSError:
        return os.path.islink(path)
    return True


def shareable_name(path: Path) -> str:
    """What to put after `--deck` for the same cards; empty if they need no file."""
    if holds_bundled_dogs(path):
        # With no `--deck`, an edited dogs.txt would be played instead.
        usual = (Path(FILE_NAME), config_folder() / FILE_NAME)
        if all(holds_bundled_dogs(file) for file in usual if _is_there(file)):
            return ""
    for name, bundled in bundled_packs().items():
        if path == bundled == pack_named(Path(name)):
            return name
    # A recording holds only so much text. A shorter name works from fewer folders.
    names = [lasting_name(path)]
    if not path.is_absolute():
        names.append(os.path.join(os.curdir, path))
    return next((name for name in names if len(name) <= LONGEST_TEXT), path.name[-LONGEST_TEXT:])


def holds_bundled_dogs(path: Path) -> bool:
    bundled = asset(FILE_NAME).read_bytes()
    try:
        return path.stat().st_size == len(bundled) and path.read_bytes() == bundled
    except OSError:
        return False
