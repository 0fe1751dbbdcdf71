"""Whatever a file holds, the reader refuses it clearly or gives a pack that can be recorded."""

import csv
import json
from contextlib import suppress
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.deck.reader import Unreadable
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import Dealt
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.dogs.ui.card_face import Face, draw_face
from kats_and_dogs.saves.recording import line_for
from kats_and_dogs.term.canvas import Canvas
from tests.support.decks import cards, read
from tests.support.workbooks import WRITERS, Page

WORDS = ["Rex", "Name", "drool", "Fact", "Picture", "Title:", "(low)", "id", "NA", "===", "[[a]]"]
NUMBERS = ["1", "4", "7.", "1,200", "1.200", "£3", "9 kg", "5e24", "1e999", "-0", "1e-320", "٣"]
PIECES = st.sampled_from([*WORDS, *NUMBERS, *'\n\n\r,,;\t :="#[]{}|↓'])
TEXT = st.lists(PIECES, max_size=60).map("".join)
CELLS = st.sampled_from(WORDS + NUMBERS) | st.text(max_size=9) | TEXT
VALUES = st.sampled_from(NUMBERS[:3]) | st.floats() | st.integers()
JSON = st.recursive(
    CELLS | VALUES | st.none(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(CELLS, inner, max_size=5),
)
TABLES = st.lists(st.tuples(st.sampled_from(WORDS), VALUES, VALUES, CELLS), min_size=4, max_size=7)
PAGE = Page([["Name", "X", "Y"], *([name, 1, 2] for name in "ABCD")])
BOOKS = st.sampled_from([write(PAGE) for write in WRITERS])


def as_csv(rows, separator=","):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def check(content):
    with suppress(Unreadable):
        deck = read(content)
        pack = deck.pack
        assert len(pack.entries) >= 4
        for entry in pack.entries:
            assert (
                "".join([entry.name, entry.fact, *deck.warnings]).replace("\xa0", "").isprintable()
            )
            canvas = Canvas(26, 14)
            canvas.has_pixels = False  # so that the card has a frame, which nothing may overwrite
            draw_face(canvas, canvas.area, Face(entry, pack.categories))
            assert [row[-1] for row in canvas.cells[1:-1]] == ["│"] * 12
        dealt = Dealt(pack.categories, tuple(pack.draw(4, Dice(0))))
        assert line_for(DogsGame(Setup(cards=4), pack), None, [dealt])


@pytest.mark.slow
@given(st.binary() | TEXT | JSON.map(json.dumps))
@settings(max_examples=600)
def test_any_file(content):
    check(content)


@pytest.mark.slow
@given(st.tuples(CELLS, CELLS, st.just("Size"), CELLS), TABLES, st.sampled_from(",;\t"))
@settings(max_examples=300)
def test_any_table(heading, rows, separator):
    check(as_csv([heading, *rows], separator))


@given(BOOKS, st.integers(4, 6000), st.binary(max_size=4))
@settings(max_examples=60)
def test_a_damaged_workbook(book, place, junk):
    place %= len(book)
    check(book[:place] + junk + book[place + 1 :])


@given(
    st.lists(st.integers(-(10**11), 10**11), min_size=4, max_size=6),
    st.sampled_from(["{}", "£{}", "{} km/h", "{}%"]),
    st.sampled_from([",.", ".,", " ,", "'."]),
)
def test_numbers_come_back_as_they_were_meant(pennies, unit, marks):
    swap = str.maketrans(",.", marks)
    rows = [(f"Card {p}x", unit.format(f"{p / 100:,.2f}".translate(swap)), 9) for p in pennies]
    pack = read(as_csv([("Name", "Cost", "Size"), *rows], ";")).pack
    assert [values[0] for _, values in cards(pack)] == [p / 100 for p in pennies]
