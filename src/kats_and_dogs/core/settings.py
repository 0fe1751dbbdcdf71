"""How the user likes the games to look, sound and be played, and the file that says so."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from kats_and_dogs.core.errors import UserError, reason, require
from kats_and_dogs.core.files import shared_file, toml_file
from kats_and_dogs.core.files.folders import config_folder

ANIMATION_PACES = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}
CHOICES: dict[str, tuple[Any, ...]] = {
    "sound": (True, False),
    "animation": tuple(ANIMATION_PACES),
    "pace": ("slow", "normal", "fast"),
    "theme": ("default", "high-contrast", "colour-blind"),
    "colour": ("auto", "true", "256"),
    "keyboard": ("qwerty", "azerty"),
    "report": ("brief", "full"),
    "coach": (True, False),
    "auto_advance": (True, False),
}
GAMES = ("kats", "dogs")
SWITCH_WORDS = {"on": True, "true": True, "off": False, "false": False}
MISTAKES_NAMED = 5
KEY_TABLES = "keys go under [keys.kats] and [keys.dogs]"


class Settings:
    def __init__(self) -> None:
        self.sound = True
        self.animation = "normal"
        self.pace = "normal"  # of a live night
        self.theme = "default"
        self.colour = "auto"
        self.keyboard = "qwerty"
        self.report = "brief"  # how much plain mode says after each move
        self.coach = False
        self.auto_advance = False
        self.keys: dict[str, dict[str, list[str]]] = {game: {} for game in GAMES}
        # These are never in the file.
        self.ascii = self.plain = False
        self.mistakes: list[str] = []  # while the file has any, changes are not written to it
        self.is_file_used = True  # False if none of the file could be read
        self.save_error = ""  # why the latest change could not be written

    @property
    def animation_scale(self) -> float:
        """What to multiply an animation's length by."""
        return ANIMATION_PACES[self.animation]

    @property
    def warning(self) -> str:
        """What to tell the user about the mistakes in the file. Empty if there are none."""
        if not self.mistakes:
            return ""
        named = ". Also, ".join(self.mistakes[:MISTAKES_NAMED])
        if len(self.mistakes) > MISTAKES_NAMED:
            named += f". That leaves {len(self.mistakes) - MISTAKES_NAMED} more"
        in_use = "the rest of the file" if self.is_file_used else "the default settings"
        return f"{settings_path()}: {named}. Using {in_use}."

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._save(lambda document: document.update({name: value}))

    def bind(self, game: str, command: str, keys: list[str]) -> None:
        """Give a command these keys. An empty list gives it back its default ones."""
        self.keys[game][command] = keys
        self._save(lambda document: _write_binding(document, game, command, keys))

    def _save(self, edit: Callable[[Any], None]) -> None:
        """Edit one entry in place, so the user's comments are kept and flags are not written."""
        import tomlkit  # slow to import, and only needed for writing

        def edited() -> bytes:
            text = toml_file.read_text(settings_path())  # it may have changed since the start
            if mistakes := _from_text(text).mistakes:
                raise UserError(mistakes[0])
            document = tomlkit.parse(text)
            edit(document)
            data = tomlkit.dumps(document).encode()
            require(not _from_text(data.decode()).mistakes, "the file must be edited by hand")
            require(len(data) <= toml_file.LARGEST_FILE, "the file would be too large")
            return data

        self.save_error = ""
        try:
            require(not self.mistakes, "the file has a mistake")
            shared_file.rewrite(settings_path(), edited)
        except (UserError, tomlkit.exceptions.TOMLKitError) as error:
            self.save_error = str(error)
        except OSError as error:
            self.save_error = reason(error)


def _write_binding(document: Any, game: str, command: str, keys: list[str]) -> None:
    table = document.setdefault("keys", {}).setdefault(game, {})
    # Another copy of the game may have given one of these keys to another command.
    for other, given in list(table.items()):
        held = _key_list(other, given)
        kept = [key for key in held if key not in keys]
        if other != command and kept != held:
            table[other] = kept
    if keys:
        table[command] = keys
    else:
        table.pop(command, None)


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def load_settings() -> Settings:
    try:
        return _from_text(toml_file.read_text(settings_path()))
    except UserError as error:
        settings = Settings()
        settings.mistakes, settings.is_file_used = [str(error)], False
        return settings


def _from_text(text: str) -> Settings:
    """Each wrong entry is noted and left out, and the others are used."""
    settings = Settings()
    for name, value in toml_file.parse(text).items():
        try:
            if name == "keys":
                _read_keys(value, settings)
            else:
                setattr(settings, name, _choice(name, value))
        except UserError as error:
            settings.mistakes.append(str(error))
    return settings


def _choice(name: str, given: object) -> object:
    if name not in CHOICES:
        raise UserError(f"there is no setting {name!r:.40}; they are {', '.join(CHOICES)}, keys")
    choices, value = CHOICES[name], given
    if isinstance(given, str):
        value = word = given.strip().lower()
        if isinstance(choices[0], bool):
            value = SWITCH_WORDS.get(word)
    elif isinstance(given, int) and isinstance(choices[0], str):
        value = str(given).lower()  # `colour = true` and `colour = 256` need no quotes
    if value not in choices or type(value) is not type(choices[0]):
        allowed = ", ".join(str(choice).lower() for choice in choices)
        shown = "a table or a list" if isinstance(given, dict | list) else f"{given!r:.40}"
        raise UserError(f"{name} is {shown} and must be one of {allowed}")
    return value


def _read_keys(tables: object, settings: Settings) -> None:
    """Check only the shape of the tables. Each game checks its own commands and keys."""
    if not isinstance(tables, dict):
        raise UserError(KEY_TABLES)
    for game, table in tables.items():
        if game not in GAMES or not isinstance(table, dict):
            settings.mistakes.append(f"there is no keys.{game:.40}; {KEY_TABLES}")
            continue
        for command, given in table.items():
            try:
                settings.keys[game][command] = _key_list(command, given)
            except UserError as error:
                settings.mistakes.append(str(error))


def _key_list(command: str, given: object) -> list[str]:
    keys: list[Any] = given if isinstance(given, list) else [given]
    if not all(isinstance(key, str) for key in keys):
        raise UserError(f'{command:.40} needs a key in quotes, or a list such as ["x", "up"]')
    return ["space" if key == " " else key.lower() for key in keys]
