"""After an unexpected error, save the traceback and tell the user where the game is."""

import sys
import time

from kats_and_dogs import __version__
from kats_and_dogs.core.files.folders import data_folder, replay_command
from kats_and_dogs.core.text import printable
from kats_and_dogs.saves.session import AnySession


def report_crash(program: str, error: Exception, session: AnySession | None) -> None:
    import traceback

    details = f"{program} {__version__}, Python {sys.version} on {sys.platform}\n"
    details += "".join(traceback.format_exception(error))
    lines = [f"{program}: sorry, something went wrong ({type(error).__name__}: {error})."]
    if session and session.saved_at:
        lines.append(f"Your game is saved in {session.saved_at}")
        if session.saved_at.parent.name == "playing":
            lines.append(f"To go on with it: {program} resume")
        else:
            lines.append(f"To watch it: {replay_command(program, session.saved_at)}")
    try:
        path = data_folder() / f"crash-{time.strftime('%Y-%m-%d-%H%M%S')}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(details, encoding="utf-8", errors="replace")
        lines.append(f"The traceback is in {path}")
    except OSError:
        lines += details.splitlines()
    print(*map(printable, lines), sep="\n", file=sys.stderr)
