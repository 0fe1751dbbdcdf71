"""Menus and questions in plain mode. Each asks once, and returns the step that follows."""

import unicodedata

from kats_and_dogs.core.text import sentence
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Back, Choice, Menu, Option, Question, Step
from kats_and_dogs.term.console import ask, choose
from kats_and_dogs.term.keymap import check_bindings


def ask_menu(menu: Menu, is_first: bool = False) -> Step:
    options = _flattened(menu)
    names = {option.key: index for index, option in enumerate(options) if option.key}
    heading = [sentence(words) for words in (menu.title, menu.text) if words]
    if not is_first:
        heading.append("Type back to leave it.")
    chosen = choose(" ".join(heading), _lines(options), names)
    if chosen is None:
        return Back()
    option = options[chosen]
    if option.choose:
        return option.choose()
    if option.choice:
        _ask_choice(option, option.choice)
    return None


def _flattened(menu: Menu) -> list[Option]:
    """The options with each `overflow` listed in its place. Those with a `number` come first."""
    options: list[Option] = []
    for option in menu.options():
        options += _flattened(option.overflow) if option.overflow else [option]
    return sorted(options, key=lambda option: option.number or len(options) + 1)


def _lines(options: list[Option]) -> list[str]:
    lines = []
    for option in options:
        line = " ".join(option.label.split())
        if option.value:
            line += ": " + " ".join(map(_spelt_out, option.value.split()))
        if option.note:
            line += f". {option.note}"
        lines.append(line)
    return lines


def _spelt_out(word: str) -> str:
    """A lone key such as `é` is named, since a console that lacks it would print the key `?`."""
    return unicodedata.name(word, word).lower() if len(word) == 1 and not word.isascii() else word


def _ask_choice(option: Option, choice: Choice) -> None:
    """Ask which value to take. With only two, switch to the other without asking."""
    others = [value for value in choice.values if value != option.value]
    if len(others) == 1:
        choice.take(others[0])
        return
    lines = [f"{value}. {about}" if about else value for value, about in choice.values.items()]
    if (chosen := choose(f"{option.label}?", lines)) is not None:
        choice.take(list(choice.values)[chosen])


def ask_question(question: Question) -> Step:
    answer = ask(question.text)
    return None if answer == "back" else question.accept(answer)


def ask_key(app: App, command: str) -> None:
    key = ask(f"Which key for {command}, on the full screen? Type it or its name, or back.")
    if key != "back":
        check_bindings({command: [key]}, app.default_keys)
        app.give_key(command, key)
