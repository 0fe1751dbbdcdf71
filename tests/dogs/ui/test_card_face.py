from pathlib import Path

import pytest

from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Entry
from kats_and_dogs.dogs.ui.card_face import Face, draw_face
from kats_and_dogs.term.canvas import Canvas
from tests.support.decks import read, written
from tests.support.rig import dogs_rig


@pytest.mark.parametrize("name", ["मोती कुत्ता", "लक्ष्मी", "ராஜா", "கொம்பன் நாய்", "柴犬のハチ"])
def test_a_name_in_any_script_is_whole_on_its_card(name):
    pack = read(f"{name}\nB\nC\nD").pack
    draw_face(canvas := Canvas(30, 16), canvas.area, Face(pack.entries[0], pack.categories))
    lines = canvas.text().split("\n")
    assert lines[1].strip() == name
    assert {width("".join(row)) for row in canvas.cells} == {30}


def test_a_recording_holds_all_that_a_card_shows():
    rows = "".join(f"{name},5.97E+24 kg,£3,A fine fact,<o_o>\n" for name in "ABCD")
    rig = dogs_rig(deck=written(f"Rock,Mass,Cost,Fact,Picture\n{rows}")).press("p", "4", "enter")
    before = rig.press("1").text
    assert all(words in before for words in ("5.97e+24 kg", "£3", "A fine fact", "<o_o>"))
    Path("deck.txt").unlink()
    assert rig.press("esc", "m", "c").text.splitlines()[2:18] == before.splitlines()[2:18]


@pytest.mark.parametrize("name", ["W" * 140, "柴犬" * 30, "Zoë 🐶‍🔥 e\u0301", "a\x1b[2Jb"])
def test_no_name_bends_a_frame(name):
    Path("odd.txt").write_text("".join(f"{name} {c}\n" for c in "abcd"), encoding="utf-8")
    rig = dogs_rig(deck=Path("odd.txt"))
    rig.pixels = False
    rig.press("p").press(*["enter"] * ("Before you play" in rig.text), "4", "enter", "1")
    for row in rig.canvas.cells[3:17]:
        assert [row[x] for x in (7, 32, 41, 66)] == ["│"] * 4
        assert width("".join(row)) == 80


@pytest.mark.parametrize("has_pixels", [True, False])
def test_marking_a_row_leaves_its_bar_as_it_was(has_pixels):
    def bar(marked):
        canvas = Canvas(30, 16)
        canvas.has_pixels = has_pixels
        draw_face(canvas, canvas.area, Face(Entry("Rex", (2, 50, 5, 5)), DOG_CATEGORIES, marked))
        start = canvas.cells[11].index("■")
        return canvas.cells[11][start:], canvas.styles[11][start:]

    assert bar(0) == bar(None)
