import sys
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
