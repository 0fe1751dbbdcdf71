"""Each game lists its commands once, and both front ends handle them all."""

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.ui.command_table import COMMANDS as DOGS_COMMANDS
from kats_and_dogs.dogs.ui.keys import command_for
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.ui.plain import KatsPlain
from kats_and_dogs.shell.command_table import Command, CommandTable
from tests.support.saves import GAMES, app_for, new_session

both_games = pytest.mark.parametrize("name", GAMES)
PLAIN = {"kats": KatsPlain, "dogs": DogsPlain}
# The full screen shows these, or has them in its help and pause menu; plain mode has no pointer.
ONE_SIDED = {
    "kats": "go map rules exits kats zoom status menu abandon",
    "dogs": "up down log status menu abandon",
}
RELEASED_KEYS = {
    "kats": "w up 8 k a left 4 h s down 2 j d right 6 l q home 7 y e pgup 9 u z end 1 b c pgdn 3 n "
    "f g m space . 5 o x tab t v i r p ?",
    "dogs": "1 2 3 4 5 6 w up s down enter space tab . ?",
}


@both_games
def test_both_front_ends_handle_every_command(name):
    app = app_for(name)
    session, commands = new_session(app), list(app.commands)
    pressed = {command.name for command in commands if command.is_bindable}
    typed = {command.name for command in commands if command.words}
    assert app.play_screen(session).commands.keys() == pressed | {"esc"}
    assert PLAIN[name](app).handlers(session, "").keys() == typed
    assert {command.name for command in commands} - (pressed & typed) == {*ONE_SIDED[name].split()}


@pytest.mark.parametrize(("name", "main"), [("kats", kats), ("dogs", dogs)])
def test_every_word_is_understood_and_is_in_plain_modes_help(talk, name, main):
    helps = talk(main, "play --seed 1", "help"), talk(main, "", "?")
    for command in app_for(name).commands:
        for word in command.words:
            said = talk(main, "play --seed 1", word)
            assert "no command" not in said
            assert word in ("5", "6") or "not one of the categories" not in said
            for text in helps:
                assert any(word in line and command.help in line for line in text.splitlines())


@both_games
def test_every_key_is_in_the_help(name):
    app = app_for(name)
    assert all(app.keymap.labels(command) in app.keys_text() for command in app.default_keys)


@both_games
def test_only_released_commands_have_keys_that_are_not_spare(name):
    keys = [key for command in app_for(name).commands for key in command.keys]
    assert sorted(keys) == sorted(RELEASED_KEYS[name].split())


def with_dare(*keys):
    return CommandTable(Command("dare", (), ("dare",), "dare", spare_keys=keys), *DOGS_COMMANDS)


def test_a_later_commands_key_displaces_no_default_preset_or_binding():
    table = with_dare("w", "z", "x", "!")
    assert table.keymap("qwerty", {}).labels("dare") == "z x !"
    keymap = table.keymap("azerty", {"coach": ["x"]})
    assert [keymap.command(key) for key in "wzx!"] == ["up", "up", "coach", "dare"]
    assert table.keymap("qwerty", {"dare": ["w"]}).command("w") == "dare"


def test_a_later_commands_key_gives_way_to_a_categorys_initial_unless_the_user_chose_it():
    table = with_dare("d")
    assert command_for("d", table.keymap("qwerty", {}), DOG_CATEGORIES) == "pick-4"
    assert command_for("d", table.keymap("qwerty", {}), DOG_CATEGORIES[:3]) == "dare"
    assert command_for("d", table.keymap("qwerty", {"dare": ["d"]}), DOG_CATEGORIES) == "dare"


def test_a_word_cannot_mean_two_commands():
    with pytest.raises(ValueError, match="both coach and trainer"):
        CommandTable(*DOGS_COMMANDS, Command("trainer", (), ("coach",), ""))
