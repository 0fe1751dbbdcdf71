"""A little of what `python -m tests.bench.soak` does thousands of times."""

import io
import sys

import pytest

from kats_and_dogs.kats.cli import main as kats
from tests.support.soak import soak_dogs, soak_kats


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("soak", [soak_kats, soak_dogs])
def test_every_position_of_a_whole_game_can_be_shown(soak, seed):
    assert soak(seed) > 2


def test_plain_mode_can_stand_where_a_kat_was_last_seen(monkeypatch, capsys):
    moves = "n ne n nw nw nw e se e se e e n n ne e se se s s e e e s sw"
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{moves} status".replace(" ", "\nstatus\n")))
    assert kats(["play", "--classic", "--difficulty", "easy", "--seed", "171"]) == 0
    assert "was last seen here." in capsys.readouterr().out
