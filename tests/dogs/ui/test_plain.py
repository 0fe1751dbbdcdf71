import io
import sys

import pytest

from kats_and_dogs.dogs.engine.cards import Entry, Pack
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.plain import DogsPlain
from tests.support.saves import app_for
from tests.support.tables import seated

FACTS = Pack(tuple(Entry(f"Dog {n}", fact=f"Fact {n:02}.") for n in range(10)))


@pytest.fixture
def aloud(monkeypatch, capsys):
    def play(rules, seats, *typed, report="brief"):
        app = app_for("dogs")
        app.settings.report = report
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join([*typed, "menu", ""])))
        DogsPlain(app).play(app.saves.start(DogsGame(seated(rules, seats, cards=10), FACTS)))
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize("report", ["brief", "full"])
@pytest.mark.parametrize(
    ("rules", "seats"), [("classic", "person random"), ("playground", "person sharp")]
)
def test_a_fact_is_read_once_and_only_for_a_card_that_was_shown(aloud, rules, seats, report):
    for turns in (1, 14):
        said = aloud(rules, seats, *["1", "status"] * turns, report=report)
        for entry in FACTS.entries:
            assert said.count(entry.fact) == (entry.name in said)


def test_a_card_is_not_read_again_in_its_round_unless_that_is_asked_for(aloud):
    def times_read(*typed, **how):
        return aloud("dare", "person random", *typed, **how).count("Your card is")

    assert times_read("1") == 1
    assert times_read("1", "status") == times_read("coach") == 2


def test_the_brief_report_is_the_shorter(aloud):
    brief, full = (
        aloud("playground", "person sharp random", *"1" * 9, report=how)
        for how in ("brief", "full")
    )
    assert len(brief.split()) < len(full.split())


def test_the_result_is_told_before_the_joke(aloud):
    said = aloud("classic", "person random", "1")
    assert said.index("both cards.") < said.index("Scruff says:") < said.index("Round 2.")
