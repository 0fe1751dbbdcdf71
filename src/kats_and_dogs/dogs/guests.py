"""A bot from a file, in a seat against people. It runs only if it is named in this very run."""

from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

from kats_and_dogs.arena.bot_files import BotFile, check_exists, what_it_raised
from kats_and_dogs.arena.referee import shown
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.bots import for_any_rules
from kats_and_dogs.dogs.engine.actions import Action, Dare, Pick
from kats_and_dogs.dogs.engine.view import View


class GuestBot:
    """If it goes wrong the game goes on, with a stand-in choosing for it."""

    def __init__(self, name: str, warnings: list[str]) -> None:
        check_exists(name, {})
        self._name, self._warnings, self._has_warned = name, warnings, False
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            file = BotFile(name)
            try:
                self._bot = for_any_rules(file.new_bot())
            except (Exception, SystemExit) as error:
                raise UserError(what_it_raised(name, error, "as it was made")) from None

    def __call__(self, view: View) -> Action | None:
        legal = view.legal_actions()
        legal += [Dare(pick.category) for pick in legal if isinstance(pick, Pick) and view.can_dare]
        try:
            with redirect_stdout(StringIO()), redirect_stderr(StringIO()):  # the screen is in use
                action = self._bot(view)
        except (Exception, SystemExit) as error:
            return self._stand_in(what_it_raised(self._name, error, "at the table"))
        if action not in legal:
            return self._stand_in(f"{self._name} chose {shown(action)}, which it cannot")
        return legal[legal.index(action)]

    def _stand_in(self, trouble: str) -> Action | None:
        if not self._has_warned:
            self._has_warned = True
            self._warnings.append(f"{trouble}. Whenever it goes wrong, Scruff chooses for it.")
        return None
