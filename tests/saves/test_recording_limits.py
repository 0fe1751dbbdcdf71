"""A recording past a limit is refused, and the games never write one."""

from pathlib import Path

import pytest
from msgspec.inspect import FloatType, IntType, StrType, type_info

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import Result
from kats_and_dogs.dogs.deck.cells import LONGEST_NAME
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import LARGEST_VALUE
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import MOST_ROUNDS
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.events import MOST_KATS
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.saves import recording, save_file
from kats_and_dogs.saves.recording import LARGEST_FILE, LONGEST_LINE
from kats_and_dogs.saves.scores import scores_by_mode
from tests.support.long_games import long_campaign, long_dogs
from tests.support.rig import Rig
from tests.support.saves import app_for, saved

PAST_A_LIMIT = {
    "line 22: the line is over 1 MB": b"x" * LONGEST_LINE + b"\n",
    "line 22: the line is nested too deep": b"[" * 500_000 + b"\n",
    "is over 64 MB": b"\n" * LARGEST_FILE,
}


@pytest.fixture
def parsed(monkeypatch):
    lines, parse = [], recording._parse
    monkeypatch.setattr(recording, "_parse", lambda line: lines.append(line) or parse(line))
    return lines


@pytest.mark.parametrize("words", PAST_A_LIMIT)
def test_it_is_refused_and_left_out_of_the_scores_and_left_as_it_is(words):
    app, session = long_dogs(20)
    path = session.saved_at
    content = path.read_bytes() + PAST_A_LIMIT[words]
    path.write_bytes(content)
    (app.saves.folder.path / "finished").mkdir()
    (app.saves.folder.path / "finished/a.jsonl").write_bytes(content)
    with pytest.raises(UserError, match=words):
        app.saves.resume(path)
    assert words in scores_by_mode(app.saves.folder, app.game_type)[1][0]
    assert "will not open" in Rig(app).press("c").text
    assert path.read_bytes() == content


def test_an_overlong_line_is_refused_before_the_lines_above_it_are_parsed(parsed):
    app, path = saved("dogs", 3)
    whole = path.read_bytes()
    path.write_bytes(whole + b"x" * LONGEST_LINE + b"\n")
    parsed.clear()
    with pytest.raises(UserError, match="line 5: the line is over 1 MB"):
        app.saves.read(path)
    assert len(parsed) == 1
    *others, last = whole.splitlines(keepends=True)
    path.write_bytes(b"".join(others) + last.rjust(LONGEST_LINE))
    assert len(app.saves.read(path).steps) == 4


def test_blank_lines_are_counted_but_not_parsed(parsed):
    app, path = saved("dogs", 1)
    path.write_bytes(path.read_bytes() + b" \r\n" * 100_000 + b"  oops\n")
    parsed.clear()
    with pytest.raises(UserError, match="line 100003: the line is not JSON"):
        app.saves.read(path)
    assert len(parsed) == 3


@pytest.mark.slow
def test_the_longest_dogs_game_with_the_bulkiest_deck_is_well_inside():
    dice, name = Dice(0), "\N{DOG}" * (LONGEST_NAME - 4)
    rows = [",".join(["Name", *(f"{letter}{name}" for letter in "ABCDEF")])]
    for number in range(1000):
        cells = [str(dice.below(LARGEST_VALUE)) for _ in range(6)]
        rows.append(",".join([f"{name}{number}", *cells]))
    Path("deck.csv").write_text("\n".join(rows), "utf-8")
    app, session = long_dogs(MOST_ROUNDS, read_deck(Path("deck.csv")).pack)
    assert app.saves.rewound(app.saves.read(session.saved_at)).game.result().turns == MOST_ROUNDS
    assert_well_inside(session.saved_at)


@pytest.mark.slow
def test_the_most_kats_in_the_largest_town_are_well_inside():
    saves = app_for("kats").saves
    session = saves.start(KatsGame(Setup(1, "easy", MAX_SIDE, MAX_SIDE, 0, MOST_KATS)))
    while session.game.turn < 4:
        session.play(Wait())
    saves.put_away(session)
    assert_well_inside(session.saved_at)


def assert_well_inside(path):
    data = path.read_bytes()
    assert len(data) < LARGEST_FILE / 10
    assert max(map(len, data.splitlines())) < LONGEST_LINE / 2


@pytest.mark.parametrize("game", [KatsGame, DogsGame])
def test_every_number_and_text_that_a_recording_can_hold_has_bounds(game):
    def unbounded(info, where):
        match info:
            case IntType() | FloatType():
                return [where] if info.ge is None or info.le is None else []
            case StrType():
                return [where] if info.max_length is None else []
        fields = [(field.type, f"{where}.{field.name}") for field in getattr(info, "fields", ())]
        parts = [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
        parts += [info.item_type] if hasattr(info, "item_type") else []
        inner = [*fields, *((part, where) for part in parts)]
        return [place for part, name in inner for place in unbounded(part, name)]

    kinds = [*game.action_types, *game.event_types, game.setup_type, Result]
    assert [place for kind in kinds for place in unbounded(type_info(kind), kind.__name__)] == []


def test_a_campaign_that_reaches_the_limit_says_so_and_still_opens(monkeypatch):
    for module in (recording, save_file):
        monkeypatch.setattr(module, "LARGEST_FILE", 20_000)
    app, session = long_campaign(300)
    assert "size limit" in session.take_warning()
    assert 10 < app.saves.resume(session.files[0].path).game.turn < session.game.turn
