"""Each printed command is run by a real shell, from another folder."""

import os
import re
import shutil
from pathlib import Path

import pytest

from kats_and_dogs.cli.crash import report_crash
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.core.files.quoting import quoted
from kats_and_dogs.dogs.deck.location import shareable_name
from tests.support.real_shell import in_shell
from tests.support.saves import saved
from tests.support.slow import one_in
from tests.support.terminal import Terminal, run

NAMES = ["a $(echo hi)", 'it\'s "`x`" \\ !*;', "-a", "=a", "~", "Zoë  2", "e\u0301\t\x1b\u200d"]
DECK = "Ann\nBo\nCy\nDi\n"
WHOLE_GAME = "1\n" * 200


@pytest.mark.parametrize("shell", list(filter(shutil.which, ["sh", "bash", "zsh"])))
def test_a_shell_hands_each_name_over_unchanged(shell):
    for number, name in enumerate([*NAMES, *(["a\nb"] if shell != "sh" else [])]):
        Path(name).write_text(str(number))
        assert in_shell(f"cat {quoted(name)}", shell).stdout == str(number)


def test_the_replay_commands_of_scores_and_of_a_crash(capsys):
    app, path = saved("dogs", 9999)
    report_crash("dogs", ValueError(), app.saves.latest)
    command = re.search("To watch it: (.*)", capsys.readouterr().err)[1]
    assert "Replay." in in_shell(command).stdout
    for name in NAMES[1::5]:
        shutil.copy(path, path.with_name(f"{name}.jsonl"))
    path.rename(path.with_name(f"{NAMES[0]}.jsonl"))
    commands = re.findall("dogs replay .*", run("dogs scores").stdout)
    assert ["Replay." in in_shell(command).stdout for command in commands] == [True] * 3


@pytest.mark.parametrize(
    ("place", "options"),
    one_in(
        5,
        [
            ("work/decks/a.txt", ["--deck", "decks/a.txt"]),
            ("work/-a $(echo hi).txt", ["--deck=-a $(echo hi).txt"]),
            ("home/my decks/a.txt", ["--deck", "../home/my decks/a.txt"]),
            ("home/config/dogs.txt", []),
            ("work/dogs.txt", []),
        ],
    ),
)
def test_the_same_game_from_another_folder(home, monkeypatch, place, options):
    (deck := home.parent / place).parent.mkdir(exist_ok=True)
    deck.write_text(DECK)
    first = run("dogs play --cards 4 --seed 1", *options, typed=WHOLE_GAME).stdout
    before, command = re.match("(?s)(.*?)For the same game: ([^\n]*)", first).groups()
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    Path("dogs.txt").write_text("W\nX\nY\nZ\n")
    assert in_shell(command, typed=WHOLE_GAME).stdout.startswith(before)
    assert {str(home) in file.read_text() for file in home.rglob("*.jsonl")} == {False}


def test_the_bundled_dogs_are_named_only_when_an_edited_deck_would_take_their_place(home):
    shutil.copy(asset("dogs.txt"), copy := home / "copy.txt")
    assert shareable_name(copy) == ""
    Path("dogs.txt").write_text(DECK)
    assert shareable_name(copy) == "~/copy.txt"


def test_a_path_too_long_for_a_recording_still_plays(monkeypatch):
    os.mkdir("d" * 220)
    monkeypatch.chdir("d" * 220)
    Path("a.txt").write_text(DECK)
    assert "--deck ./a.txt\n" in run("dogs play --seed 1 --deck a.txt", typed=WHOLE_GAME).stdout


def test_the_full_screen_leaves_the_command_on_one_line(home):
    heading = "Name,Exercise,Intelligence,Friendliness,Drool\n"  # so that there is no note to read
    all_ties = heading + DECK.replace("\n", ",1,1,1,1\n")  # which the player wins
    (home / "too long for the end screen.txt").write_text(all_ties)
    command = "dogs play --cards 4 --seed 1 --deck ~/'too long for the end screen.txt'"
    with Terminal(["/bin/sh", "-c", f"exec {command} --no-animation"]) as terminal:
        terminal.expect("Round 1").press("1").expect("go on").press("enter").expect("Round 2")
        terminal.press("1").expect("You pick").expect("go on").press("enter")
        terminal.expect("Seed 1")
        assert terminal.press("esc").expect("Play Game").press("q").exit_status() == 0
    assert f"For the same game: {command}\r\n" in terminal.output.decode()
