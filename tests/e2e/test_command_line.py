from pathlib import Path

import pytest

from tests.support.terminal import run


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("kats play --size 14x15", "each side must be 15 to 200"),
        ("kats --size big", "such as 27x17"),
        ("kats play --size 15x15 --stupid 200", "holds 1 to 48 Kats"),
        ("kats play --stupid 0 --smart 0", "you asked for 0"),
        ("kats play --smart -1", "from 0 to 1000"),
        ("kats play --seed abc", "'abc' is not a whole number from 0 to"),
        ("kats play --difficulty silly", "normal"),
        ("kats dance", "play"),
        ("dogs play --cards 7", "7 is odd"),
        ("dogs play --cards -2", "too few"),
        ("dogs play --cards lots", "not a whole number"),
        ("dogs --deck nowhere.txt", "nowhere.txt: no such file"),
        ("dogs play --deck .", "this is a folder"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_exit(command, words):
    done = run(command)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize("program", ["kats", "dogs"])
def test_help_and_version(program):
    assert "--seed" in run(f"{program} play --help").stdout
    assert run(f"{program} --version").stdout.startswith(f"{program} 1.")


def test_dogs_deck_prints_cards_on_stdout_and_notes_on_stderr():
    Path("mine.csv").write_bytes(b"# mine\nDog;Drool\nZo\xeb;4\nB;\nC;1\nD;2\n")
    done = run("dogs deck mine.csv")
    assert done.stdout == "Zoë\t\t\t\t4\nB\nC\t\t\t\t1\nD\t\t\t\t2\n"
    assert all(
        word in done.stderr for word in ("mine.csv", "Drool (lower wins)", "letters look wrong")
    )
    assert run("dogs deck").stdout.startswith("Bark Twain\n")
