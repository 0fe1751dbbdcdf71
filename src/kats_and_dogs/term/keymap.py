"""Which key gives which command."""

from collections.abc import Mapping, Sequence

from kats_and_dogs.core.errors import require
from kats_and_dogs.term.input.layouts import as_typed
from kats_and_dogs.term.keys import NAMED_KEYS

Bindings = Mapping[str, Sequence[str]]

_LABELS = {"pgup": "PgUp", "pgdn": "PgDn"}
_BINDABLE = [key for key in NAMED_KEYS if key != "esc"]  # Esc must always open the pause menu


def label(key: str) -> str:
    """A key as help and hints spell it."""
    return _LABELS.get(key, key if len(key) == 1 else key.capitalize())


def check_bindings(own: Bindings, defaults: Bindings) -> None:
    taken: dict[str, str] = {}
    for command, keys in own.items():
        require(
            command in defaults, f"there is no command {command!r}; they are {', '.join(defaults)}"
        )
        for key in keys:
            is_key = key in _BINDABLE or (len(key) == 1 and key.isprintable())
            require(
                is_key,
                f"{command} has the key {key!r}; use one character or {', '.join(_BINDABLE)}",
            )
            first = taken.setdefault(key, command)
            require(first == command, f"the key {key!r} is bound to both {first} and {command}")


class Keymap:
    def __init__(self, defaults: Bindings, *layers: Bindings) -> None:
        """Each layer adds keys to its commands, and takes those keys from any other command."""
        self._keys = {command: list(keys) for command, keys in defaults.items()}
        for layer in layers:
            taken = {key for keys in layer.values() for key in keys}
            for command, keys in self._keys.items():
                keys[:] = [*layer.get(command, ()), *(key for key in keys if key not in taken)]
        self._commands = {key: command for command, keys in self._keys.items() for key in keys}

    def command(self, key: str) -> str | None:
        return self._commands.get(self._typed_or_placed(key))

    def _typed_or_placed(self, key: str) -> str:
        """A letter of another alphabet acts as the QWERTY key in its place, unless it is bound."""
        return as_typed(key) if as_typed(key) in self._commands else key

    def key(self, command: str) -> str:
        """The key to show in a hint; empty if the command has lost all of its keys."""
        return next(iter(self._keys[command]), "")

    def labels(self, command: str) -> str:
        return " ".join(map(label, self._keys[command])) or "(no key)"
