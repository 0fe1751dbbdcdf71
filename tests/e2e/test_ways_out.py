import signal

import pytest

from tests.support.terminal import Terminal

GAMES = {"kats play": "Tuna", "dogs play": "Round 1"}
WAYS_OUT = {
    "quit": (lambda terminal: terminal.press("esc").expect("Paused").press("q"), 0),
    "ctrl-c": (lambda terminal: terminal.send("\x03"), 130),
    "sigterm": (lambda terminal: terminal.process.send_signal(signal.SIGTERM), 143),
    "sighup": (lambda terminal: terminal.process.send_signal(signal.SIGHUP), 129),
}


@pytest.mark.parametrize("command", GAMES)
@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_terminal_is_given_back_as_it_was(command, way):
    leave, status = WAYS_OUT[way]
    with Terminal(command) as terminal:
        assert not terminal.expect(GAMES[command]).modes_are_restored()
        leave(terminal)
        assert terminal.exit_status() == status
        assert terminal.modes_are_restored()
        assert not terminal.screen.cursor.hidden
        assert b"\x1b[?1049l" in terminal.output
        assert b"Traceback" not in terminal.output
