"""Where the bundled assets are, and where the user's own files go."""

import os
import sys
from pathlib import Path

from platformdirs import PlatformDirs

from kats_and_dogs.core.files.quoting import HOME, quoted, unescaped

APP_NAME = "kats-and-dogs"
HOME_VARIABLE = "KATS_AND_DOGS_HOME"


def asset(name: str) -> Path:
    """A wheel carries `assets` inside the package; a checkout has it at the top."""
    package = Path(__file__).parents[2]
    installed = package / "assets"
    return (installed if installed.is_dir() else package.parent.parent / "assets") / name


def config_folder() -> Path:
    return _user_folders("config")[0]


def data_folder() -> Path:
    return data_folders()[0]


def data_folders() -> list[Path]:
    """The folder to write to, followed by any other that holds saves from an earlier run."""
    return _user_folders("data")


def _user_folders(kind: str) -> list[Path]:
    """The folder that platformdirs names and the system's usual one, or those of them that exist.

    They can differ because newer versions of platformdirs obey variables that older ones ignored,
    such as `XDG_*` on macOS. Upgrading it must not lose the user's files.
    """
    if home := os.environ.get(HOME_VARIABLE):
        return [Path(home, kind)]
    folders = PlatformDirs(APP_NAME, appauthor=False)
    chosen = folders.user_config_path if kind == "config" else folders.user_data_path
    places = dict.fromkeys([chosen, _usual_folder() or chosen])
    return [place for place in places if os.path.isdir(place)] or [chosen]


def _usual_folder() -> Path | None:
    """None on Linux, where every version of platformdirs names the same folder."""
    match sys.platform:
        case "darwin":
            return Path(os.path.expanduser("~/Library/Application Support"), APP_NAME)
        case "win32" if local := os.environ.get("LOCALAPPDATA"):
            return Path(local, APP_NAME)
    return None


def short_path(path: Path) -> str:
    """A path as people write it, with `~` for the home folder."""
    home = os.path.expanduser("~")
    if os.name == "posix" and home != "/" and path.is_relative_to(home):
        return f"~/{path.relative_to(home)}"
    return str(path)


def lasting_name(path: Path) -> str:
    """The file's absolute path, with `~/` for the home folder so that it can be shared."""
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
