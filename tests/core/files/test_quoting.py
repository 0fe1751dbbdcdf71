import pytest

from kats_and_dogs.core.files.folders import lasting_name, typed_path
from kats_and_dogs.core.files.quoting import for_windows, quoted, unescaped


@pytest.mark.parametrize(
    ("name", "word"),
    [
        (r"C:\decks\a.txt", r"C:\decks\a.txt"),
        ("~/Zoë's & (mine).txt", '"~/Zoë\'s & (mine).txt"'),
        ("a $(echo hi).jsonl", '"a ?24?(echo hi).jsonl"'),
        ("%OS%`!\u201d", '"?25?OS?25??60??21??201D?"'),
    ],
)
def test_windows_gets_nothing_that_either_of_its_shells_acts_on(name, word):
    assert for_windows(name) == word
    assert unescaped(word.strip('"')) == name


def test_a_name_is_not_taken_for_an_option():
    assert quoted("-a.txt") == "./-a.txt"


def test_the_home_folder_is_hidden_and_found_again(home, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(home))
    assert lasting_name(home / "decks" / "a.txt") == "~/decks/a.txt"
    assert typed_path("~/decks/a.txt") == home / "decks" / "a.txt"
