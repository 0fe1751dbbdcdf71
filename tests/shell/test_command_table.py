"""Each game lists its commands once, and both front ends handle them all."""

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.ui.command_table import COMMANDS as DOGS_COMMANDS
from kats_and_dogs.dogs.ui.command_table import command_for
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


@both_games
def test_both_front_ends_handle_every_command(name):
    app = app_for(name)
    session, commands = new_session(app), list(app.commands)
    pressed = {command.name for command in commands if command.keys}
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
@pytest.mark.parametrize("keyboard", ["qwerty", "azerty"])
def test_every_command_has_a_key_of_its_own(name, keyboard):
    commands = app_for(name).commands
    keymap = commands.keymap(keyboard, {})
    assert all(keymap.command(keymap.key(name)) == name for name in commands.default_keys)


def test_a_letter_that_answers_a_dare_is_still_a_categorys_initial():
    keymap, year = DOGS_COMMANDS.keymap("qwerty", {}), DOG_CATEGORIES[0]._replace(name="Year")
    assert command_for("y", keymap, (*DOG_CATEGORIES, year)) == "pick-5"
    assert command_for("y", keymap, ()) == "yes"


def test_a_word_cannot_mean_two_commands():
    with pytest.raises(ValueError, match="both coach and trainer"):
        CommandTable(*DOGS_COMMANDS, Command("trainer", (), ("coach",), ""))
