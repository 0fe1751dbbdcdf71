"""The packs that are on offer: the bundled ones, and the player's own."""

import os
import re
from pathlib import Path

from platformdirs import user_documents_path

from kats_and_dogs.core.files.folders import HOME_VARIABLE, asset, config_folder

BUNDLED = {
    "dogs": "dogs.txt",
    "elements": "elements.toml",
    "monsters": "monsters.toml",
    "planets": "planets.csv",
}
BUNDLED_PICTURE = re.compile("(planet|element|monster):[A-Za-z ]{1,20}")  # in a `Picture` cell
OWN_FOLDER = "Celeb Dogs packs"
TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
SUFFIXES = (*TABLES, ".txt", ".json", ".toml")


def bundled_packs() -> dict[str, Path]:
    return {name: asset(file) for name, file in BUNDLED.items()}


def own_folder() -> Path:
    """Where the starter pack goes: somewhere that a file manager shows."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home, OWN_FOLDER)
    documents = user_documents_path()
    return (documents if os.path.isdir(documents) else Path(os.path.expanduser("~"))) / OWN_FOLDER


def own_packs() -> list[Path]:
    """In the current folder only spreadsheets count, since most text files there are not packs."""
    return _kept_packs() + _files(Path(), TABLES)


def _kept_packs() -> list[Path]:
    return _files(own_folder(), SUFFIXES) + _files(config_folder() / "packs", SUFFIXES)


def pack_named(word: Path) -> Path:
    """The file itself if there is one; else the bundled pack, or the player's, of that name."""
    if len(word.parts) != 1 or (os.path.lexists(word) and not os.path.isdir(word)):
        return word
    known = {name.lower(): path for path in _kept_packs() for name in (path.stem, path.name)}
    return (known | bundled_packs()).get(word.name.lower(), word)


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Without hidden files, or those that Excel keeps beside an open workbook."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError:
        return []
    return sorted(
        path for path in paths if path.suffix.lower() in suffixes and os.path.isfile(path)
    )
