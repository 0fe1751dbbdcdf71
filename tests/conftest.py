import io
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from kats_and_dogs.core.files.folders import HOME_VARIABLE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")

# Many tests start the games in a new process, and each would otherwise compile them again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# These need a POSIX pseudo-terminal.
collect_ignore = ["e2e"] if sys.platform == "win32" else []


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, and runs in an empty folder."""
    for name in ("home", "work"):
        (tmp_path / name).mkdir()
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "home"


@pytest.fixture
def talk(monkeypatch, capsys):
    """Type lines at a program in plain mode, and return all that it says."""

    def run(main, options, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(options.split()) == 0
        said = capsys.readouterr().out
        assert said.replace("°", "").isascii()  # a unit in the packs
        assert said.replace("\n", "").isprintable()
        return said

    return run
