"""Which `dogs.txt` to play with."""

from pathlib import Path

from kats_and_dogs.core.folders import asset, config_folder

FILE_NAME = "dogs.txt"


def deck_path(asked_for: Path | None = None) -> Path:
    """The file asked for; else the one in this folder; else the player's own copy."""
    if asked_for is not None:
        return asked_for
    if Path(FILE_NAME).exists():
        return Path(FILE_NAME)
    own = config_folder() / FILE_NAME
    try:
        if not own.exists():
            _create(own)
    except OSError:  # a full or read-only disk is no reason not to play
        return asset(FILE_NAME)
    return own


def _create(own: Path) -> None:
    """Under another name first, so that a crash cannot leave half a deck in its place."""
    own.parent.mkdir(parents=True, exist_ok=True)
    draft = own.with_suffix(".new")
    draft.write_bytes(asset(FILE_NAME).read_bytes())
    draft.rename(own)


def shareable_name(path: Path) -> str:
    """What a friend must put after `--deck` for the same cards; empty if they need no file."""
    try:
        return "" if path.read_bytes() == asset(FILE_NAME).read_bytes() else path.name[-100:]
    except OSError:
        return path.name[-100:]
