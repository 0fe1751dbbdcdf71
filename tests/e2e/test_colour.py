import pytest

from kats_and_dogs.core.settings import load_settings, settings_path
from tests.support.terminal import Terminal

KATS = "kats play --seed 1 --flat --no-animation"
TRUE = {"COLORTERM": "truecolor"}


def colours_in(output):
    return "true" if b"48;2;" in output else "256" if b"48;5;" in output else "few"


def shown(terminal):
    """What the eye sees of each cell."""
    rows = [terminal.screen.buffer[y] for y in range(terminal.screen.lines)]
    cells = [row[x] for row in rows for x in range(terminal.screen.columns)]
    return [cell.bg if cell.data == " " else cell for cell in cells]


@pytest.mark.parametrize(
    ("setting", "environment", "expected"),
    [
        ('"auto"', {}, "256"),
        ('"auto"', TRUE, "true"),
        ('"auto"', {"COLORTERM": "24bit", "TERM": "xterm"}, "true"),
        ('"auto"', {"TERM": "xterm"}, "few"),
        ('"auto"', {**TRUE, "TERM": "screen-256color", "STY": "1.pts"}, "256"),
        ("256", TRUE, "256"),
        ("true", {}, "true"),
        ('"true"', {**TRUE, "NO_COLOR": "1"}, "few"),
        ('"true"', {**TRUE, "TERM": "vt100"}, "few"),
    ],
)
def test_the_terminal_is_believed_unless_the_setting_overrules_it(setting, environment, expected):
    settings_path().parent.mkdir()
    settings_path().write_text(f"colour = {setting}")
    with Terminal(KATS, **environment) as terminal:
        assert colours_in(terminal.expect("Turn 1").output) == expected


def test_the_settings_screen_changes_the_colours_at_once():
    with Terminal("kats", TERM="xterm") as terminal:
        terminal.expect("More").press("m", "o").expect("Colour").press(*["down"] * 4)
        for expected in ("true", "256", "few"):
            terminal.press("right").at_rest()
            terminal.output = b""
            terminal.send("\x0c").until(lambda: b"Colour" in terminal.output)
            assert colours_in(terminal.output) == expected
    assert load_settings().colour == "auto"


@pytest.mark.parametrize("environment", [TRUE, {}], ids=["true", "256"])
def test_frames_sent_as_changes_add_up_to_the_frame_sent_whole(environment):
    with Terminal(KATS, (120, 30), **environment) as terminal:
        terminal.expect("Turn 1").press("d", "s", "?", "esc").at_rest().press("a", "a")
        by_changes = shown(terminal.expect("Turn 3").at_rest())
        terminal.screen.reset()
        assert shown(terminal.send("\x0c").expect("Turn 3").at_rest()) == by_changes
