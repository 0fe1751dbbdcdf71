"""A game's commands, listed once. Its keymap, plain mode's parser and both helps come from it."""

from collections.abc import Collection, Iterator
from itertools import groupby

from msgspec import Struct

from kats_and_dogs.term.keymap import Bindings, Keymap


class Command(Struct, frozen=True):
    """A command with no keys is only in plain mode, and one with no words only on screen."""

    name: str  # as in the settings file
    keys: tuple[str, ...]  # its default keys
    words: tuple[str, ...]  # what can be typed for it in plain mode, where "" is an empty line
    help: str  # commands listed together with the same help share a line of it
    usage: str = ""  # what may be typed after the word
    azerty: tuple[str, ...] = ()  # these come before `keys` on that keyboard
    title: str = ""  # in the menu of keys, if its name would not be understood


# Plain mode has no panel and no pause menu, so it has these.
TYPED_COMMANDS = (
    Command("status", (), ("status",), "say the position again"),
    Command("menu", (), ("menu",), "back to the menu; the game is saved, as it is by quit"),
    Command("abandon", (), ("abandon",), "give the game up"),
)


class CommandTable:
    def __init__(self, *commands: Command) -> None:
        self._commands = commands
        self._bindable = [command for command in commands if command.keys]
        self.default_keys: Bindings = {command.name: command.keys for command in self._bindable}
        self._names: dict[str, str] = {}
        for command in commands:
            for word in command.words:
                if self._names.setdefault(word, command.name) != command.name:
                    raise ValueError(f"{word!r} means both {self._names[word]} and {command.name}")

    def __iter__(self) -> Iterator[Command]:
        return iter(self._commands)

    def keymap(self, keyboard: str, own: Bindings) -> Keymap:
        preset = {c.name: c.azerty for c in self._bindable} if keyboard == "azerty" else {}
        return Keymap(self.default_keys, preset, own)

    def title_of(self, name: str) -> str:
        return next(c.title or name.capitalize() for c in self._commands if c.name == name)

    def named_by(self, word: str) -> str | None:
        """The name of the command that a typed word stands for."""
        return self._names.get(word)

    def key_rows(self, keymap: Keymap, without: Collection[str] = ()) -> list[tuple[str, str]]:
        """The keys as they are bound, and what they do."""
        shown = [command for command in self._bindable if command.name not in without]
        return [
            (", ".join(keymap.labels(command.name) for command in group), text)
            for text, group in groupby(shown, lambda command: command.help)
        ]

    def typed_help(self) -> str:
        lines = ["# Commands"]
        typed = [command for command in self._commands if command.words]
        for (text, usage), group in groupby(typed, lambda command: (command.help, command.usage)):
            words = ", ".join(" or ".join(word or "Enter" for word in c.words) for c in group)
            lines.append(f"{words}: {text}. {usage}".rstrip())
        return "\n".join(lines)
