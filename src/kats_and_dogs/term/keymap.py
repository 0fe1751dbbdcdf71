"""Which key gives which command."""

from collections.abc import Mapping, Sequence

Bindings = Mapping[str, Sequence[str]]

_LABELS = {"pgup": "PgUp", "pgdn": "PgDn"}


def label(key: str) -> str:
    """A key as help and hints spell it."""
    return _LABELS.get(key, key if len(key) == 1 else key.capitalize())


class Keymap:
    def __init__(self, defaults: Bindings, own: Bindings | None = None) -> None:
        """The user's `own` bindings come first, and take their keys from any default."""
        own = own or {}
        taken = {key for keys in own.values() for key in keys}
        self._keys = {
            command: [*own.get(command, ()), *(key for key in keys if key not in taken)]
            for command, keys in defaults.items()
        }
        self._commands = {key: command for command, keys in self._keys.items() for key in keys}

    def command(self, key: str) -> str | None:
        return self._commands.get(key)

    def keys(self, command: str) -> list[str]:
        return self._keys[command]

    def key(self, command: str) -> str:
        """The key to show in a hint; empty if the command has lost all of its keys."""
        return next(iter(self._keys[command]), "")

    def labels(self, command: str) -> str:
        return " ".join(map(label, self._keys[command])) or "(no key)"
