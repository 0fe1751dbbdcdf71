"""What the opponents say, and what plain mode reads out."""

import io
import sys

import pytest

from kats_and_dogs.dogs.engine.cards import Card, Entry, Pack
from kats_and_dogs.dogs.engine.seats import CHARACTERS, GUEST
from kats_and_dogs.dogs.engine.state import Round
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.dogs.ui.talk import TableTalk, pools
from tests.support.saves import app_for
from tests.support.stage import BEST, WORST, begun
from tests.support.tables import PACK, seated

CARDS = Card("", WORST), Card("", BEST)
FACTS = Pack(tuple(Entry(f"Dog {n}", fact=f"Fact {n:02}.") for n in range(10)))
every_character = pytest.mark.parametrize("character", CHARACTERS.values(), ids=CHARACTERS)


def after(rounds):
    game = DogsGame(seated("classic", "person random"), PACK)
    begun(game)
    return game.view()._replace(rounds=tuple(rounds))


def heard(character, played, times):
    talk = TableTalk({1: character}, seed=1)
    return [talk.after(after([played] * n)).words for n in range(1, times + 1)]


@every_character
@pytest.mark.parametrize(("occasion", "winner"), [("winning", 1), ("losing", 0)])
def test_no_line_comes_twice_until_its_pool_of_twenty_is_used(character, occasion, winner):
    pool = pools()[f"{character.key} {occasion}"]
    words = heard(character, Round(0, 0, CARDS if winner else CARDS[::-1], winner), 2 * len(pool))
    assert len(set(pool)) >= 20
    assert sorted(words[: len(pool)]) == sorted(words[len(pool) :]) == sorted(pool)


@every_character
def test_an_opponent_takes_credit_or_blame_for_its_own_pick(character):
    won, lost = Round(1, 0, CARDS, 1), Round(1, 0, CARDS[::-1], 0)
    assert set(pools()[f"{character.key} choosing_well"]) < set(heard(character, won, 30))
    assert set(pools()[f"{character.key} choosing_badly"]) < set(heard(character, lost, 30))


def test_a_round_has_the_same_words_after_a_jump_or_a_step_back():
    character, played = CHARACTERS["sharp"], Round(0, 0, CARDS, 1)
    talk = TableTalk({1: character}, seed=1)
    backwards = [talk.after(after([played] * n)).words for n in range(30, 0, -1)]
    assert backwards[::-1] == heard(character, played, 30)


def test_everyone_has_short_lines_for_every_occasion():
    occasions = {pool.split()[1] for pool in pools()}
    speakers = [*CHARACTERS.values(), GUEST]
    assert set(pools()) == {f"{who.key} {occasion}" for who in speakers for occasion in occasions}
    assert max(len(line) for lines in pools().values() for line in lines) <= 42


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
