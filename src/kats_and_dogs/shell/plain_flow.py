"""What plain mode does the same way in both games: menus, saves, scores and replays."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.saves.recording import Recording
from kats_and_dogs.core.saves.scores import standings
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.core.text import sentence, whole_number
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.save_menus import describe_save
from kats_and_dogs.term.console import Leave, ask, choose, say


class Option(NamedTuple):
    label: str
    key: str
    run: Callable[[], None]


class BackToMenu(Exception):
    """The player has left a game, which stays saved."""


class PlainFlow(ABC):
    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def options(self) -> list[Option]:
        """The game's own part of the menu, with the way to start a game first."""

    @abstractmethod
    def describe(self, session: AnySession, revealed: bool = False) -> list[str]:
        """The position."""

    @abstractmethod
    def take_turn(self, session: AnySession) -> None:
        """Ask for one command and carry it out. A `UserError` is said, and it is asked again."""

    def summary(self, session: AnySession) -> list[str]:
        return []

    def tutorial(self) -> None:  # noqa: B027 - only Krazy Kats has one
        """Teach the game."""

    def run(self, opening: Opening) -> None:
        say(f"{self.app.title}, in plain text. Type quit at any time.", *opening.warnings)
        with suppress(Leave):
            if opening.session:
                self.play(opening.session)
            elif opening.recording:
                self.replay(opening.recording)
            elif opening.tutorial:
                self.tutorial()
            while True:
                self._menu()
        say(self.app.farewell)

    def _menu(self) -> None:
        """The first two keep their numbers whatever else is on offer."""
        first, *others = self.options()
        options = [first, Option("Quit", "q", _leave)]
        options += [Option("Continue", "c", self._continue)] * self.app.saves.folder.has("playing")
        sound = f"Turn sound {'off' if self.app.settings.sound else 'on'}"
        options += [
            *others,
            Option("Scores", "h", self._scores),
            Option(sound, "", self._switch_sound),
        ]
        chosen = choose("Menu.", [option.label for option in options], [o.key for o in options])
        try:
            if chosen is not None:
                options[chosen].run()
        except UserError as error:
            say(sentence(str(error)))

    def _switch_sound(self) -> None:
        self.app.change_setting("sound", not self.app.settings.sound)

    def play(self, session: AnySession) -> None:
        try:
            self.converse(session, lambda _: session.game.is_over)
        except BackToMenu:
            return
        finally:
            self.app.saves.put_away(session)
        if result := session.game.result():
            say(*self.summary(session), f"Score {result.score}: {result.summary}.")
        say(f"Seed {session.game.setup.seed}. For the same game: {session.game.setup.command}")

    def converse(self, session: AnySession, is_done: Callable[[Any], bool]) -> None:
        """Tell the news and the position whenever they change, until the view `is_done`."""
        told = session.news_from
        position: list[str] = []
        while True:
            say(
                *(message.text for message in session.log[told:]),
                *filter(None, [session.take_warning()]),
            )
            if is_done(session.game.view()):
                return
            if len(session.log) > told or position != self.describe(session):
                say(*(position := self.describe(session)))
            told = len(session.log)
            try:
                self.take_turn(session)
            except UserError as error:
                say(str(error))

    def shared_command(self, session: AnySession, command: str) -> bool:
        """Carry out a command that both games have. False if it is not one."""
        if command == "abandon":
            self.app.saves.put_away(session, "abandoned")
        if command in ("menu", "abandon"):
            raise BackToMenu
        if command == "log":
            say(*(message.text for message in session.log[-15:]))
        elif command == "status":
            say(*self.describe(session))
        return command in ("log", "status")

    def _continue(self) -> None:
        paths = self.app.saves.folder.paths("playing")
        labels = [describe_save(self.app, path) for path in paths]
        if (chosen := 0 if len(paths) == 1 else choose("Continue which game?", labels)) is not None:
            self.play(self.app.saves.resume(paths[chosen]))

    def _scores(self) -> None:
        modes, complaints = standings(self.app.saves.folder, self.app.saves.game_type)
        say(*complaints, *(f"{mode.mode}: {mode.record}." for mode in modes))
        best: list[tuple[str, Path]] = [
            (f"{mode.mode}: {' '.join(str(game).split())}", game.path)
            for mode in modes
            for game in mode.best
        ]
        if not best:
            say("No game has been finished yet.")
        elif (
            chosen := choose("Replay one, or type back.", [label for label, _ in best])
        ) is not None:
            self.replay(self.app.saves.read(best[chosen][1]))

    def replay(self, recording: Recording) -> None:
        saves, shown, revealed = self.app.saves, 1, False
        turns, is_finished = saves.survey(recording)
        commands = f"back, a turn's number, end, {'reveal, ' * is_finished}or menu"
        while True:
            session = saves.rewound(recording, shown)
            say(*(message.text for message in session.log[session.news_from :]))
            say(*self.describe(session, revealed), *["That is the end."] * (shown == len(turns)))
            answer = ask(f"Replay. Press Enter for the next action, or type {commands}.")
            if answer == "menu":
                return
            revealed ^= answer == "reveal" and is_finished
            if (turn := whole_number(answer)) is not None:
                shown = sum(earlier < turn for earlier in turns) + 1
            shown = max(
                1, min(len(turns), shown + {"": 1, "back": -1, "end": len(turns)}.get(answer, 0))
            )


def _leave() -> None:
    raise Leave
