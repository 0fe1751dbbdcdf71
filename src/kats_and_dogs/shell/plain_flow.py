"""What plain mode does the same way in both games: going through menus, games and replays."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, assert_never

from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import sentence, whole_number
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell import pages
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.commentary import Commentary
from kats_and_dogs.shell.plain_menus import ask_key, ask_menu, ask_question
from kats_and_dogs.shell.playhead import Playhead
from kats_and_dogs.shell.settings_menu import setting_option
from kats_and_dogs.term.console import Leave, ask, say, say_markup

Handlers = dict[str, Callable[[], None]]  # by the name of a command in the game's table
LOG_LINES = 15


class BackToMenu(Exception):
    """The player has left a game, which stays saved."""


class PlainFlow(ABC):
    def __init__(self, app: App) -> None:
        self.app = app
        self._menus: list[pages.Menu] = []  # the submenus that are open, the innermost last
        self._position: list[str] = []  # as it was last described

    @abstractmethod
    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        """The position in words. With `revealed`, include what the player could not see."""

    @abstractmethod
    def handlers(self, session: AnySession, rest: str) -> Handlers:
        """How to carry out each typed command. `rest` is what was typed after its word."""

    @abstractmethod
    def take_turn(self, session: AnySession) -> None:
        """Ask for one command and carry it out. After a `UserError`, this is called again."""

    def report(self, session: AnySession, news: Sequence[Message]) -> list[str]:
        """What to say after a command: the news, and the whole position if anything has changed."""
        before, self._position = self._position, self.describe(session)
        has_changed = news or self._position != before
        return [*(message.text for message in news), *(self._position if has_changed else ())]

    def summary(self, session: AnySession) -> list[str]:
        """What to say at the end of a game, before the score."""
        return []

    def tutorial(self) -> None:  # noqa: B027 - only Krazy Kats has one
        """Teach the game."""

    def run(self, opening: Opening) -> None:
        say(f"{self.app.title}, in plain text. Type quit at any time.", *opening.warnings)
        with suppress(Leave):
            if opening.session:
                self.play(opening.session)
            elif opening.recording:
                self.replay(opening.recording, opening.commentary)
            elif opening.tutorial:
                self.tutorial()
            while True:
                try:
                    menu = self._menus[-1] if self._menus else self.first_menu()
                    self.follow(ask_menu(menu, is_first=not self._menus))
                except UserError as error:
                    say(sentence(str(error)))
        say(self.app.farewell)

    def first_menu(self) -> pages.Menu:
        """The title menu, plus the sound switch that the full screen has in its pause menu."""
        menu = self.app.title_menu()
        options = [*menu.options(), setting_option(self.app, "sound")]
        return replace(menu, options=lambda: options)

    def follow(self, step: pages.Step) -> None:
        match step:
            case None:
                pass
            case pages.Menu():
                self._menus.append(step)
            case pages.Page(text=text, is_markup=True):
                say_markup(text)
            case pages.Page(text=text):
                say(*text.split("\n"))
            case pages.Help(session):
                say_markup(self.app.help_text(self.app.commands.typed_help(), session))
            case pages.Notice(text=text):
                say(sentence(text))
            case pages.Question():
                self.follow(ask_question(step))
            case pages.KeyQuestion(command):
                ask_key(self.app, command)
            case pages.Play(session):
                self._menus.clear()
                self.play(session)
            case pages.Watch(path):
                self.replay(self.app.saves.read(path))
            case pages.Log(session):
                say(*(message.text for message in session.log))
            case pages.StartTutorial():
                self.tutorial()
            case pages.Back():
                del self._menus[-1:]
            case pages.ToTitle(complaint):
                self._menus.clear()
                if complaint:
                    say(sentence(complaint))
            case pages.Exit():
                raise Leave
            case _:
                assert_never(step)

    def play(self, session: AnySession) -> None:
        try:
            self.take_turns(session, lambda _: session.game.is_over)
        except BackToMenu:
            return
        finally:
            self.app.saves.put_away(session)
        if result := session.game.result():
            say(*self.summary(session), f"Score {result.score}: {result.summary}.")
        say(f"Seed {session.game.setup.seed}. For the same game: {session.game.setup.command}")

    def take_turns(self, session: AnySession, is_done: Callable[[Any], bool]) -> None:
        """Report what has happened and ask for a command, until `is_done(view)` is true."""
        told, self._position = session.news_from, []
        while True:
            news, told = session.log[told:], len(session.log)
            is_last = is_done(session.game.view())
            say(*(message.text for message in news) if is_last else self.report(session, news))
            say(*filter(None, [session.take_warning()]))
            if is_last:
                return
            try:
                self.take_turn(session)
            except UserError as error:
                say(str(error))

    def shared_handlers(self, session: AnySession) -> Handlers:
        """The handlers of the commands that both games have."""

        def leave() -> None:
            raise BackToMenu

        def abandon() -> None:
            self.app.saves.put_away(session, "abandoned")
            leave()

        return {
            "log": lambda: say(*(message.text for message in session.log[-LOG_LINES:])),
            "status": lambda: say(*self.describe(session)),
            "menu": leave,
            "abandon": abandon,
        }

    def replay(self, recording: Recording, commentary: Commentary | None = None) -> None:
        head, revealed = Playhead(self.app.saves, recording), False
        commands = f"back, a turn's number, end, {'reveal, ' if head.is_finished else ''}or menu"
        if commentary and commentary.starts_at_end:
            head.seek(head.length)
        while True:
            session = head.session
            say(*(message.text for message in session.log[session.news_from :]))
            say(*self.describe(session, revealed))
            if commentary:
                say(*(f"Printed: {line}" for line in commentary.lines(head.shown)))
                say(commentary.move(head.shown))
            if head.at_end:
                say("That is the end.")
            answer = ask(f"Replay. Press Enter for the next action, or type {commands}.")
            places = {"": head.shown + 1, "back": head.shown - 1, "end": head.length}
            if answer == "menu":
                self._menus.clear()
                return
            if answer == "reveal" and head.is_finished:
                revealed = not revealed
            elif answer in places:
                head.seek(places[answer])
            elif (turn := whole_number(answer)) is not None:
                head.seek(head.start_of(turn))
