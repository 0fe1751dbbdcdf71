"""Where the bundled assets are, and where the user's own files go."""

import os
import sys
from pathlib import Path

from platformdirs import PlatformDirs

from kats_and_dogs.core.quoting import HOME, quoted, unescaped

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


def lasting_name(path: Path) -> str:
    """A name that finds the file from any folder, and does not give away the home folder."""
    real = Path(os.path.realpath(path.parent), path.name)
    whole = real if ".." in path.parts else path.absolute()
    home = Path(os.path.expanduser("~"))
    if home.is_absolute() and home != home.parent:
        for file, folder in ((whole, home), (real, Path(os.path.realpath(home)))):
            if file.is_relative_to(folder):
                return HOME + file.relative_to(folder).as_posix()
    return str(whole)


def replay_command(program: str, recording: Path) -> str:
    return f"{program} replay {quoted(lasting_name(recording))}"


def typed_path(word: str) -> Path:
    """The file that a word of the command line means. Not every shell expands `~` itself."""
    if os.path.lexists(word):
        return Path(word)
    if sys.platform == "win32":
        word = unescaped(word)
    return Path(os.path.expanduser(word) if word.startswith((HOME, f"~{os.sep}")) else word)
