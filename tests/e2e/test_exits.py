import signal

import pytest

from tests.support.saves import app_for
from tests.support.slow import one_in
from tests.support.terminal import Terminal

GAMES = {"kats play --seed 1 --smart 0": "Tuna", "dogs play": "Round 1"}
WAYS_OUT = {
    "quit": (lambda terminal: terminal.press("esc").expect("Paused").press("q"), 0),
    "ctrl-c": (lambda terminal: terminal.send("\x03"), 130),
    "sigterm": (lambda terminal: terminal.process.send_signal(signal.SIGTERM), 143),
    "sighup": (lambda terminal: terminal.process.send_signal(signal.SIGHUP), 129),
}


@pytest.mark.parametrize("command", one_in(2, GAMES))
@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_terminal_is_given_back_as_it_was_and_the_game_is_saved(command, way):
    leave, status = WAYS_OUT[way]
    with Terminal(command) as terminal:
        assert not terminal.expect(GAMES[command]).modes_are_restored()
        leave(terminal.press("1", "g").expect("go on" if "dogs" in command else "Glasses"))
        assert terminal.exit_status() == status
        assert terminal.modes_are_restored()
        assert not terminal.screen.cursor.hidden
        assert terminal.output.rfind(b"\x1b[?1049l") > terminal.output.rfind(b"\x1b[?1049h")
        assert b"Traceback" not in terminal.output
    saves = app_for(command[:4]).saves
    assert len(saves.read(saves.latest_path()).steps) >= 2


@pytest.mark.slow
def test_ctrl_c_stops_a_long_simulation_quietly_after_it_has_shown_progress():
    with Terminal("dogs simulate --games 400000 --jobs 2") as terminal:
        assert terminal.expect("of 400000 games").send("\x03").exit_status() == 130
    assert b"Traceback" not in terminal.output
