import subprocess
import sys
from importlib.util import find_spec
from types import ModuleType

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats


class Interrupted(ModuleType):
    @property
    def run(self):
        raise KeyboardInterrupt


@pytest.mark.parametrize(("name", "main"), [("kats", kats), ("dogs", dogs)])
def test_ctrl_c_during_the_imports_exits_quietly(monkeypatch, capsys, name, main):
    monkeypatch.setitem(sys.modules, f"kats_and_dogs.{name}.commands", Interrupted("commands"))
    assert main([]) == 130
    assert tuple(capsys.readouterr()) == ("", "")


@pytest.mark.parametrize("main", [kats, dogs])
def test_a_mistaken_command_is_told_all_the_others(capsys, main):
    assert main(["dance", "play"]) == 2
    complaint = capsys.readouterr().err
    assert all(command in complaint for command in ("resume", "replay", "scores", "simulate"))


@pytest.mark.parametrize("game", ["kats", "dogs"])
def test_an_ordinary_game_does_not_import_the_arena(game):
    program = (
        f"import sys; from kats_and_dogs.{game}.cli import main;"
        "main(['play']); print([name for name in sys.modules if 'arena' in name])"
    )
    said = subprocess.check_output([sys.executable, "-c", program], input=b"")
    assert said.splitlines()[-1] == b"[]"


def test_krazy_kats_starts_without_what_a_first_turn_does_not_need():
    program = "import sys, kats_and_dogs.kats.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], input=b"").decode().split()
    later = ["shell.plain_flow", "shell.replay", "saves.scores", "term.sound.player"]
    later += ["kats.ui.lessons", "kats.ui.text.help", "kats.ui.screens.ending"]
    assert all(find_spec(f"kats_and_dogs.{name}") for name in later)
    assert [name for name in later if f"kats_and_dogs.{name}" in loaded] == []
