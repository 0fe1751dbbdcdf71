"""A recording past a limit is refused unparsed, and the games never write one."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.deck.cells import LONGEST_NAME
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import LARGEST_VALUE
from kats_and_dogs.dogs.engine.setup import MOST_ROUNDS
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.events import MOST_KATS
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.saves import recording, save_file
from kats_and_dogs.saves.excess import too_deep, too_long
from kats_and_dogs.saves.recording import DEEPEST, LARGEST_FILE, LONGEST_LINE
from kats_and_dogs.saves.scores import standings
from tests.support.long_games import long_campaign, long_dogs
from tests.support.rig import Rig
from tests.support.saves import app_for, saved

PAST_A_LIMIT = {
    "line 22: the line is over 1 MB": b"x" * LONGEST_LINE + b"\n",
    "line 22: the line is nested over 16 deep": b'{"a":[],"b":' * DEEPEST + b"1" + b"}" * DEEPEST,
    "is over 64 MB": b"\n" * LARGEST_FILE,
}


@pytest.fixture
def parsed(monkeypatch):
    lines, parse = [], recording._parse
    monkeypatch.setattr(recording, "_parse", lambda line: lines.append(line) or parse(line))
    return lines


@pytest.mark.parametrize("words", PAST_A_LIMIT)
def test_nothing_past_the_header_is_parsed_to_refuse_or_to_list_it(words, parsed):
    app, session = long_dogs(20)
    path = session.saved_at
    content = path.read_bytes() + PAST_A_LIMIT[words]
    path.write_bytes(content)
    (app.saves.folder.path / "finished").mkdir()
    (app.saves.folder.path / "finished/a.jsonl").write_bytes(content)
    parsed.clear()
    with pytest.raises(UserError, match=words):
        app.saves.resume(path)
    assert words in standings(app.saves.folder, app.game_type)[1][0]
    assert "will not open" in Rig(app).press("c").text
    assert all(line.startswith(b'{"format"') for line in parsed)
    assert path.read_bytes() == content


def test_blank_lines_are_counted_but_not_parsed(parsed):
    app, path = saved("dogs", 1)
    path.write_bytes(path.read_bytes() + b" \r\n" * 100_000 + b"  oops\n")
    parsed.clear()
    with pytest.raises(UserError, match="line 100003: the line is not JSON"):
        app.saves.read(path)
    assert len(parsed) == 3


def depth(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)


awkward = st.text('[]{}"\\\na', max_size=6)
values = st.recursive(
    awkward, lambda inner: st.lists(inner) | st.dictionaries(awkward, inner), max_leaves=8
)


@given(st.lists(values, max_size=4), st.integers(1, 4))
def test_depth_is_exact_whatever_the_strings_hold(lines, deepest):
    excess = too_deep("\n".join(map(json.dumps, lines)).encode(), deepest)
    deep = [number for number, line in enumerate(lines, 1) if depth(line) > deepest]
    assert excess.line in deep if excess else not deep


@given(st.lists(st.integers(0, 12)), st.integers(0, 12))
def test_length_is_exact_and_includes_the_line_end(lengths, torn):
    lines = [*(b"x" * length + b"\n" for length in lengths), b"x" * torn]
    excess = too_long(b"".join(lines), 10)
    first = next((number for number, line in enumerate(lines, 1) if len(line) > 10), None)
    assert (excess and excess.line) == first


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
    assert not too_long(data, LONGEST_LINE // 4)
    assert not too_deep(data, 6)


def test_a_campaign_that_reaches_the_limit_says_so_and_still_opens(monkeypatch):
    for module in (recording, save_file):
        monkeypatch.setattr(module, "LARGEST_FILE", 20_000)
    app, session = long_campaign(300)
    assert "size limit" in session.take_warning()
    assert 10 < app.saves.resume(session.files[0].path).game.turn < session.game.turn
