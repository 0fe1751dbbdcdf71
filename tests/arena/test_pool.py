"""The processes in which bots play."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from tests.support.bots import simulate, write
from tests.support.slow import slow_except


@pytest.mark.parametrize(
    "method", slow_except(["fork", "spawn"] if sys.platform == "linux" else ["spawn"], "spawn")
)
def test_a_program_of_any_start_method_and_flags_gets_the_same_games(capsys, method):
    """`-E`, which pipx may add, makes Python ignore PYTHONHASHSEED."""
    write("mine.py", "def bot(view): return Pick(hash(view.card.name) % 4)")
    options = "--bot mine.py --games 45 --jobs 2"
    program = (
        f"import multiprocessing, sys; multiprocessing.set_start_method({method!r});"
        "from kats_and_dogs.dogs.cli import main; main(sys.argv[1:])"
    )
    command = [sys.executable, "-E", "-c", program, "simulate", "--json", *options.split()]
    said = subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True)
    assert f'"actions": {simulate(capsys, options)["actions"]},' in said


def test_files_named_like_the_standard_library_do_not_stop_a_worker(capsys, monkeypatch):
    for name in ("select", "random", "pickle", "queue", "threading"):
        write(f"{name}.py", "raise SystemExit('the wrong module')")
    write("mine.py", "import random\ndef bot(view): return Pick(random.randrange(4))")
    monkeypatch.setattr(sys, "path", [os.getcwd(), *sys.path])  # as after `python -m`
    assert simulate(capsys, "--bot mine.py --games 2")["games"] == 2


@pytest.mark.parametrize("command", ["league mine.py sharp", "play --seats Ann,mine.py"])
def test_a_worker_that_cannot_start_is_tried_once_and_no_bot_is_blamed(
    capsys, monkeypatch, command
):
    write("mine.py", "def bot(view): return Pick(0)")
    Path("broken").mkdir()
    Path("broken/sitecustomize.py").write_text(
        "import os\nopen('starts', 'a').write('.')\nos._exit(7)"
    )
    monkeypatch.setattr(sys, "path", [str(Path("broken").absolute()), *sys.path])
    assert dogs(command.split()) == 2
    assert "ended with status 7" in capsys.readouterr().err
    assert Path("starts").read_text() == "."
