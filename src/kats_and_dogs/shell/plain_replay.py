"""Step through a recording in plain mode."""

from collections.abc import Callable

from kats_and_dogs.core.text import whole_number
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.commentary import Commentary
from kats_and_dogs.shell.playhead import Playhead
from kats_and_dogs.term.console import ask, say

Describe = Callable[[AnySession, bool], list[str]]  # the position, with its secrets if asked


def step_through(
    saves: SavedGames,
    recording: Recording,
    describe: Describe,
    commentary: Commentary | None = None,
) -> None:
    head, revealed = Playhead(saves, recording), False
    commands = f"back, a turn's number, end, {'reveal, ' if head.is_finished else ''}or menu"
    if commentary and commentary.starts_at_end:
        head.seek(head.length)
    while True:
        session = head.session
        say(*(message.text for message in session.log[session.news_from :]))
        say(*describe(session, revealed))
        if commentary:
            say(*(f"Printed: {line}" for line in commentary.lines(head.shown)))
            say(commentary.move(head.shown))
        if head.at_end:
            say("That is the end.")
        answer = ask(f"Replay. Press Enter for the next action, or type {commands}.")
        places = {"": head.shown + 1, "back": head.shown - 1, "end": head.length}
        if answer == "menu":
            return
        if answer == "reveal" and head.is_finished:
            revealed = not revealed
        elif answer in places:
            head.seek(places[answer])
        elif (turn := whole_number(answer)) is not None:
            head.seek(head.start_of(turn))
