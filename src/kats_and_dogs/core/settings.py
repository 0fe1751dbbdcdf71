"""How the user likes the games to look, sound and be played, and the file that says so."""

from pathlib import Path
from typing import Any

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.folders import config_folder

ANIMATION_PACES = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}
CHOICES: dict[str, tuple[Any, ...]] = {
    "sound": (True, False),
    "animation": tuple(ANIMATION_PACES),
    "theme": ("default", "high-contrast", "colour-blind"),
    "keyboard": ("qwerty", "azerty"),
    "coach": (True, False),
    "auto_advance": (True, False),
}
GAMES = ("kats", "dogs")
LARGEST_FILE = 2**16


class Settings:
    def __init__(self) -> None:
        self.sound = True
        self.animation = "normal"
        self.theme = "default"
        self.keyboard = "qwerty"
        self.coach = False
        self.auto_advance = False
        self.keys: dict[str, dict[str, list[str]]] = {game: {} for game in GAMES}
        # These are never in the file.
        self.ascii = self.plain = False
        self.mistake = ""  # why the file is not in use, in which case it is never written
        self.unsaved = ""  # why the latest change will not last

    @property
    def pace(self) -> float:
        """What to multiply an animation's length by."""
        return ANIMATION_PACES[self.animation]

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._save([name], value)

    def bind(self, game: str, command: str, keys: list[str]) -> None:
        """No keys at all gives a command back its defaults."""
        self.keys[game][command] = keys
        self._save(["keys", game, command], keys or None)

    def _save(self, names: list[str], value: object) -> None:
        """Only that one entry, so that flags stay out of the file and comments stay in it."""
        import tomlkit  # slow to import, and only needed for writing

        path, self.unsaved = settings_path(), self.mistake and "the file has a mistake"
        if self.unsaved:
            return
        try:
            text = _read_text(path)
            _from_text(text)  # it may have been edited since the game started
            table: Any = (document := tomlkit.parse(text))
            for name in names[:-1]:
                table = table.setdefault(name, {})
            if value is None:
                table.pop(names[-1], None)
            else:
                table[names[-1]] = value
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.resolve().with_suffix(".new")
            draft.write_text(tomlkit.dumps(document), encoding="utf-8", newline="")
            draft.replace(path.resolve())
        except UserError as error:
            self.unsaved = str(error)
        except OSError as error:
            self.unsaved = reason(error)


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def load_settings() -> Settings:
    try:
        return _from_text(_read_text(settings_path()))
    except UserError as error:
        return defaults_because(error)


def defaults_because(error: UserError) -> Settings:
    settings = Settings()
    settings.mistake = f"{settings_path()}: {error}. Using the default settings."
    return settings


def _read_text(path: Path) -> str:
    """Notepad may add a byte-order mark, or save as UTF-16 or Windows-1252."""
    try:
        if not path.exists():
            return ""
        if not path.is_file() or path.stat().st_size > LARGEST_FILE:
            raise UserError(f"this is not a text file of up to {LARGEST_FILE // 1024} KB")
        data = path.read_bytes()
    except OSError as error:
        raise UserError(reason(error)) from None
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        return data.decode("cp1252", "replace")


def _from_text(text: str) -> Settings:
    settings = Settings()
    if not text:
        return settings
    import tomllib  # slow to import, and most people have no file

    try:
        entries = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"this is not TOML: {error}") from None
    settings.keys |= _key_tables(entries.pop("keys", {}))
    for name, value in entries.items():
        if name not in CHOICES:
            raise UserError(f"there is no setting {name!r}; they are {', '.join(CHOICES)}, keys")
        if value not in CHOICES[name] or type(value) is not type(CHOICES[name][0]):
            allowed = ", ".join(str(choice).lower() for choice in CHOICES[name])
            raise UserError(f"{name} is {value!r} and must be one of {allowed}")
        setattr(settings, name, value)
    return settings


def _key_tables(tables: object) -> dict[str, dict[str, list[str]]]:
    """The shape only: each game checks its own commands and keys."""
    if not isinstance(tables, dict):
        raise UserError("keys go under [keys.kats] and [keys.dogs]")
    found: dict[str, dict[str, list[str]]] = {}
    for game, table in tables.items():
        if game not in GAMES or not isinstance(table, dict):
            raise UserError(f"there is no keys.{game}; keys go under [keys.kats] and [keys.dogs]")
        found[game] = {}
        for command, given in table.items():
            keys = given if isinstance(given, list) else [given]
            if not all(isinstance(key, str) for key in keys):
                raise UserError(f'{command} needs a key in quotes, or a list such as ["x", "up"]')
            found[game][command] = ["space" if key == " " else key.lower() for key in keys]
    return found
