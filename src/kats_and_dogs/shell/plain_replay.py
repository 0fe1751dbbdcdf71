"""Step through a recording in plain mode."""

from bisect import bisect_left
from collections.abc import Callable

from kats_and_dogs.core.saved_games import SavedGames
from kats_and_dogs.core.saves.recording import Recording
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.core.text import whole_number
from kats_and_dogs.term.console import ask, say

Describe = Callable[[AnySession, bool], list[str]]  # the position, with its secrets if asked


def step_through(saves: SavedGames, recording: Recording, describe: Describe) -> None:
    shown, revealed = 1, False
    turns, is_finished = saves.survey(recording)
    commands = f"back, a turn's number, end, {'reveal, ' if is_finished else ''}or menu"
    while True:
        session = saves.rewound(recording, shown)
        say(*(message.text for message in session.log[session.news_from :]))
        say(*describe(session, revealed))
        if shown == len(turns):
            say("That is the end.")
        answer = ask(f"Replay. Press Enter for the next action, or type {commands}.")
        if answer == "menu":
            return
        if answer == "reveal" and is_finished:
            revealed = not revealed
        if (turn := whole_number(answer)) is not None:
            shown = bisect_left(turns, turn) + 1
        shown += {"": 1, "back": -1, "end": len(turns)}.get(answer, 0)
        shown = max(1, min(len(turns), shown))
