"""Streams that are closed or full, and links that lead back to themselves."""

import os
from pathlib import Path

import pytest

from tests.support.real_shell import in_shell
from tests.support.slow import one_in, slow_except
from tests.support.terminal import run

COMMANDS = ["kats --help", "dogs --version", "kats play", "dogs", "kats scores", "dogs deck"]
COMMANDS += ["dogs simulate --games 2"]
needs_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
BROKEN = [">&-", pytest.param(">/dev/full", marks=needs_full)]


@pytest.mark.parametrize("redirection", BROKEN)
@pytest.mark.parametrize("command", slow_except(COMMANDS, "kats play"))
def test_lost_output_gets_a_line_and_a_failing_exit(home, command, redirection):
    done = in_shell(f"{command} {redirection}")
    *notes, last = done.stderr.splitlines()
    assert last.startswith(f"{command[:4]}: cannot write to standard output: ")
    assert (done.returncode, bool(notes)) == (1, command == "dogs deck")
    assert not list(home.rglob("crash*"))


@pytest.mark.slow
@pytest.mark.parametrize("redirection", BROKEN)
def test_losing_stderr_changes_neither_the_output_nor_the_status(home, redirection):
    for command in ("dogs deck", "kats dance"):
        done, usual = in_shell(f"{command} 2{redirection}"), run(command)
        assert (done.returncode, done.stdout) == (usual.returncode, usual.stdout)
    assert in_shell(f"dogs simulate --games 2 2{redirection}").returncode == 0
    assert in_shell(f"kats play {redirection} 2{redirection} <&-").returncode == 1
    assert not list(home.rglob("crash*"))


def test_a_reader_that_leaves_is_no_error():
    done = in_shell('{ yes help | kats play; echo "status $?" >&2; } | head -n 1')
    assert done.stderr == "status 0\n"


@pytest.mark.parametrize(
    ("link", "command", "status"),
    one_in(
        4,
        [
            ("home/config/settings.toml", "kats", 0),
            ("home/config", "dogs", 0),
            ("home/config/dogs.txt", "dogs play", 2),
            ("work/dogs.txt", "dogs deck", 2),
            ("work/a.txt", "dogs --deck a.txt", 2),
            ("work/a.jsonl", "kats replay a.jsonl", 2),
            ("home/data", "kats scores", 2),
            ("home/data", "dogs resume", 2),
            ("home/data", "kats play", 0),
        ],
    ),
)
def test_a_loop_of_links_gets_one_line(home, link, command, status):
    path = Path(home.parent, link)
    path.parent.mkdir(exist_ok=True)
    path.symlink_to(path.name)
    done = run(command, typed="wait\nmenu\nturn sound off\n")
    said = done.stdout + done.stderr
    assert done.returncode == status
    assert "symbolic links" in said or "not being saved" in said
    assert done.stderr.count("\n") == (1 if status else 0)
    assert path.is_symlink()
