from pathlib import Path

import pytest

from tests.support.terminal import run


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
