"""Menus, pages and questions on the full screen."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.shell import pages
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.menu import Item, MenuScreen, cycled, notice
from kats_and_dogs.term.pager import log_pager
from kats_and_dogs.term.prompt import KeyCatcher, Prompt
from kats_and_dogs.term.screen import Home, Next, Pop, Push, Quit, Replace, Screen

NUDGE_HINT = "Left and Right change it, or press Enter to type it."


def follow(app: App, step: pages.Step) -> Next:
    """Turn a menu's step into what the screen manager should do next."""
    match step:
        case None:
            return None
        case pages.Menu():
            return Push(menu_screen(app, step))
        case pages.Page():
            return Push(app.page_screen(step))
        case pages.Help(session):
            return Push(app.help_screen(session))
        case pages.Notice(title, text):
            return Push(notice(title, text))
        case pages.Question(title, text):
            return Push(Prompt(title, text, partial(_answer, app, step)))
        case pages.KeyQuestion(command):
            return Push(KeyCatcher(app.commands.title_of(command), partial(app.give_key, command)))
        case pages.Play(session):
            return Home(app.play_screen(session))
        case pages.Watch(path, from_turn):
            try:
                return Push(app.replay_screen(app.saves.read(path), from_turn))
            except UserError as error:
                return Push(notice("That replay will not open", str(error)))
        case pages.Log(session):
            return Push(log_pager(session.log))
        case pages.StartTutorial():
            tutorial = app.tutorial()
            return Push(tutorial) if tutorial else None
        case pages.Back():
            return Pop()
        case pages.ToTitle(complaint):
            app.complaint = complaint
            return Home()
        case pages.Exit():
            return Quit(app.farewell)
        case _:
            assert_never(step)


def menu_screen(app: App, menu: pages.Menu) -> Screen:
    return MenuScreen(menu.title, partial(items, app, menu), menu.text, menu.columns)


def items(app: App, menu: pages.Menu) -> list[Item]:
    return [_item(app, option) for option in menu.options()]


def _item(app: App, option: pages.Option) -> Item:
    def choose() -> Next:
        return follow(app, option.choose() if option.choose else option.overflow)

    return Item(
        option.label,
        choose if option.choose or option.overflow else None,
        option.key,
        option.note or (NUDGE_HINT if option.nudge else option.key_hint),
        option.value,
        _adjuster(option),
    )


def _adjuster(option: pages.Option) -> Callable[[int], None] | None:
    if choice := option.choice:
        return lambda by: choice.take(cycled(list(choice.values), option.value, by))
    return option.nudge


def _answer(app: App, question: pages.Question, typed: str) -> Next:
    """Close the question. If the answer opens another screen, that replaces it."""
    try:
        step = question.accept(typed)
    except UserError as error:
        step = pages.Notice(question.title, str(error))
    after = follow(app, step)
    return Replace(after.screen) if isinstance(after, Push) else after or Pop()
