import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats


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
def test_bad_input_gets_one_line_and_a_failing_exit(capsys, command, words):
    program, *arguments = command.split()
    status, said = {"kats": kats, "dogs": dogs}[program](arguments), capsys.readouterr()
    assert (status, said.out, said.err.count("\n")) == (2, "", 1)
    assert words in said.err
