import pytest

from kats_and_dogs.core.text import tail
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.term import console


@pytest.mark.parametrize(("length", "refusals"), [(10_000, 0), (10_001, 1), (1_000_000, 1)])
def test_no_part_of_an_overlong_line_is_played(talk, length, refusals):
    said = talk(kats, "play --seed 1", "quit".rjust(length), "menu")
    assert said.count("over 10,000 characters") == said.count("Type a number") == refusals


def test_an_endless_line_is_the_end_of_input(talk, monkeypatch):
    monkeypatch.setattr(console, "ENDLESS_LINE", 50_000)
    assert talk(kats, "play --seed 1", "x" * 100_000, "menu").count("Your move?") == 1


def test_words_that_were_cut_short_are_said_in_ascii(capsys):
    console.say(tail("a/long/path/pets.csv", 9))
    assert capsys.readouterr().out == "...pets.csv\n"
