import json
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs

BOTS = """
from kats_and_dogs.dogs.bots import Dare, Pick

def released(view):
    assert view.card and view.chooser == view.seat
    assert view.legal_actions() == [Pick(n) for n in range(4)]
    assert not any(r.backed_down or (r.dared and r.chooser == 0) for r in view.rounds)
    return Pick(1)

class Timid:
    def __call__(self, view):
        return Pick(1)
    def accepts(self, view):
        return False
    def choose_card(self, view):
        return len(view.hand)
"""


@pytest.mark.parametrize("table", ["--rules dare", "--rules playground", "--seats me,sharp,memory"])
def test_a_bot_that_only_picks_plays_under_any_rules(talk, table):
    Path("bots.py").write_text(BOTS)
    report = json.loads(talk(dogs, f"simulate --bot bots.py:released --games 10 --json {table}"))
    assert (report["games"], report["stalled"]) == (10, 0)


def test_a_bots_methods_answer_dares_and_choose_cards(talk, capsys):
    Path("bots.py").write_text(BOTS)
    options = "simulate --json --games 60 --rules dare --bot bots.py:"
    wins = [json.loads(talk(dogs, options + bot))["wins"] for bot in ("released", "Timid")]
    assert wins[0] > 2 * wins[1]
    assert dogs(["simulate", "--rules", "playground", "--bot", "bots.py:Timid"]) == 2
    assert "a place in view.hand, from 0 to" in capsys.readouterr().err


def test_dares_come_out_the_same_in_several_processes(talk):
    options = "simulate --json --rules dare --bot memory --games 16 --jobs"
    one, two = (json.loads(talk(dogs, f"{options} {jobs}")) for jobs in (1, 2))
    assert (one["wins"], one["actions"]) == (two["wins"], two["actions"])
