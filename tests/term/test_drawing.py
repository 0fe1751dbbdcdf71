import pytest

from kats_and_dogs.term.colour import BLUE, GOLD, RED
from kats_and_dogs.term.drawing import book
from kats_and_dogs.term.drawing.easel import Easel
from kats_and_dogs.term.drawing.shapes import Stage

MARKS = {None: ".", RED: "r", BLUE: "b", GOLD: "g"}


@pytest.fixture
def painted(tmp_path, monkeypatch):
    """The rows of the drawing called `it`. A shadow is an `s`."""
    monkeypatch.setattr(book, "asset", lambda name: tmp_path / "book.txt")

    def paint(text, side=5):
        (tmp_path / "book.txt").write_text(f"# A comment\n\n{text}\n")
        stage, easel = Stage(side / 2, 0, side / 100), Easel(side, side, True)
        pixels = book.Book("book").paint("it", {}, stage, easel)
        return ["".join(MARKS.get(pixel, "s") for pixel in row) for row in pixels]

    return paint


@pytest.mark.parametrize(
    ("step", "rows"),
    [
        ("oval red 50 50 50 50", ".rrr. rrrrr rrrrr rrrrr .rrr."),
        ("ring red 50 50 50 50 20", ".rrr. r...r r...r r...r .rrr."),
        ("both box red 0 0 20 40", "r...r r...r ..... ..... ....."),
        ("poly red 0 0 105 105 0 105", "r.... rr... rrr.. rrrr. rrrrr"),
        ("line red 1 10 90 90 10", "....r ...r. ..r.. .r... r...."),
        ("dots red 0.1 10 10 50 50", "r.... ..... ..r.. ..... ....."),
        ("box red 0 0 40 40\n  on box blue 20 0 100 20", "rb... rr... ..... ..... ....."),
        ("box red -90 80 190 160", "..... ..... ..... ..... rrrrr"),
    ],
)
def test_each_shape(painted, step, rows):
    assert painted(f"= it\nlabel: {step}") == rows.split()


@pytest.mark.parametrize("side", range(8, 26))
def test_what_is_centred_or_mirrored_is_symmetrical_at_every_size(painted, side):
    rows = painted(
        "= it\nflat oval red 50 50 31 20; both dots blue 4 38 48; dots gold 5 50 60", side
    )
    assert rows == [row[::-1] for row in rows]
    assert set("".join(rows)) == set(".rbg")


def test_a_choice_overrules_that_of_the_drawing_that_is_used(painted):
    spot = "= spot tint=red\nbox tint 0 0 100 100\n\n"
    assert painted(f"{spot}= it\nuse spot 10 10 20; use spot 90 10 20 tint=blue")[0] == "r...b"


def test_details_and_shadows_come_with_size(painted):
    text = "= it\nbox gold 0 0 100 100\nbox gold 0 0 100 50\n"
    text += "fine dots red 2 9 9; coarse dots blue 2 9 9"
    assert (set("".join(painted(text, 12))), set("".join(painted(text, 40)))) == ({*"gb"}, {*"grs"})
