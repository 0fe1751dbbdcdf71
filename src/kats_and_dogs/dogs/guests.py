"""A bot from a file, in a seat against people."""

from kats_and_dogs.arena.bot_files import check_exists
from kats_and_dogs.arena.contest import Fault, Fixture, Terms
from kats_and_dogs.arena.seat import SeatedBot
from kats_and_dogs.dogs.bots import for_any_rules
from kats_and_dogs.dogs.engine.view import Action, Pick, View
from kats_and_dogs.dogs.rules.dare import Dare
from kats_and_dogs.dogs.setup import Setup

SECONDS_A_MOVE = 5


class GuestBot:
    """If it goes wrong the people are told, and the game goes on with Scruff choosing for it."""

    def __init__(self, setup: Setup, seat: int, warnings: list[str]) -> None:
        check_exists(setup.all_seats[seat], {})
        terms = Terms(for_any_rules, SECONDS_A_MOVE, printing="discarded")  # the screen is in use
        self._bot = SeatedBot(terms, Fixture(setup.all_seats, setup.seed), seat)
        self._warnings, self._has_warned, self._has_ended = warnings, False, False

    def __call__(self, view: View) -> Action | None:
        if self._has_ended:
            return None
        legal = view.legal_actions()
        legal += [Dare(pick.category) for pick in legal if isinstance(pick, Pick) and view.can_dare]
        answer: Action | Fault = self._bot.choose(view, legal)
        if not isinstance(answer, Fault):
            return answer
        # The table has one line for this, so what matters most comes first.
        if answer.ended_worker:
            self._warnings.append(f"Scruff takes over. {answer.words}.")
        elif not self._has_warned:
            self._warnings.append(f"Scruff steps in. {answer.words}. He will if it fails again.")
        self._has_warned, self._has_ended = True, answer.ended_worker
        return None

    def close(self) -> None:
        self._bot.close()
