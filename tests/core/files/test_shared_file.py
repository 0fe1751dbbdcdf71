import os
import subprocess
import sys
from pathlib import Path

import pytest

from kats_and_dogs.core.files import shared_file
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.core.settings import load_settings, settings_path

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="modes and symlinks")
COPY = """
import sys, tomlkit
from kats_and_dogs.core.settings import load_settings
from kats_and_dogs.dogs.deck.location import deck_path
print(flush=True)
sys.stdin.read()
print(len(deck_path().read_bytes()), deck_path().parent.name)
for number in range(15):
    name = f"{sys.argv[1]}{number}"
    (settings := load_settings()).bind("kats", name, [name])
    assert not settings.warning + settings.save_error, settings.warning + settings.save_error
"""


def test_copies_that_run_at_once_lose_nothing(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen([sys.executable, "-c", COPY, name], **pipes) for name in "abcd"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.close()
    for copy in copies:
        with copy:
            assert copy.stdout.read() == f"{asset('dogs.txt').stat().st_size} config\n"
    assert [copy.returncode for copy in copies] == [0] * 4
    assert len(load_settings().keys["kats"]) == 60
    assert not list((home / "config").glob("*.new"))


@posix_only
def test_the_mode_and_the_link_are_kept():
    (real := Path("real.toml").absolute()).write_text("# mine\n")
    real.chmod(0o640)
    settings_path().parent.mkdir()
    settings_path().symlink_to(real)
    load_settings().change("sound", False)
    assert settings_path().is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("# mine\nsound = false\n", 0o640)


def test_a_read_only_file_is_left_alone():
    load_settings().change("coach", True)
    settings_path().chmod(0o444)
    (settings := load_settings()).change("coach", False)
    assert (settings.coach, settings.save_error) == (False, "the file is read-only")
    assert load_settings().coach


def test_a_failed_write_leaves_the_old_file_and_no_draft(monkeypatch):
    def full(descriptor):
        raise OSError("full")

    shared_file.create(Path("a"), b"old")
    shared_file.create(Path("a"), b"second")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        shared_file.rewrite(Path("a"), lambda: b"new")
    assert (Path("a").read_bytes(), sorted(os.listdir())) == (b"old", [".a.lock", "a"])


def test_a_lock_that_is_never_let_go_is_an_error(monkeypatch):
    monkeypatch.setattr(shared_file, "LOCK_TIMEOUT", 0)
    with pytest.raises(TimeoutError, match="another copy"):
        shared_file.rewrite(Path("a"), lambda: shared_file.create(Path("a"), b""))
