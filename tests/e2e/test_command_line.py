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
        ("dogs play --deck .", "cannot read the deck"),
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
