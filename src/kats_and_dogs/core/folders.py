"""Where the bundled assets are, and where the user's own files go."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

APP_NAME = "kats-and-dogs"
HOME_VARIABLE = "KATS_AND_DOGS_HOME"


def asset(name: str) -> Path:
    """A wheel carries `assets` inside the package; a checkout has it at the top."""
    package = Path(__file__).parent.parent
    installed = package / "assets"
    return (installed if installed.is_dir() else package.parent.parent / "assets") / name


def config_folder() -> Path:
    return _user_folder("config")


def data_folder() -> Path:
    return _user_folder("data")


def _user_folder(kind: str) -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home, kind)
    folders = PlatformDirs(APP_NAME, appauthor=False)
    return folders.user_config_path if kind == "config" else folders.user_data_path


def short_path(path: Path) -> str:
    """A path as people write it, with `~` for the home folder."""
    home = os.path.expanduser("~")
    if os.name == "posix" and home != "/" and path.is_relative_to(home):
        return f"~/{path.relative_to(home)}"
    return str(path)
