import pytest

from kats_and_dogs.core.settings import CHOICES
from kats_and_dogs.kats.ui.map import actors, marks
from kats_and_dogs.term import style
from kats_and_dogs.term.glyphs import NARROW, to_ascii
from kats_and_dogs.term.palette import resolve
from kats_and_dogs.term.themes import themed
from tests.support import ROOT

NAMED = [
    value
    for module in (style, actors, marks)
    for value in vars(module).values()
    if isinstance(value, style.Style)
]


@pytest.mark.parametrize("theme", CHOICES["theme"])
@pytest.mark.parametrize("colours", [256, 16, 8, 0])
def test_at_every_step_down_text_is_visible(colours, theme):
    def shown(look):
        return resolve(themed(look, theme), colours)

    for look in NAMED:
        assert not colours or len(set(shown(look).colours)) == 2
        assert not colours or max(shown(look).colours) < colours


def test_the_colour_blind_theme_tells_good_from_bad_by_blue():
    good, bad = (themed(look, "colour-blind").ink for look in (style.GOOD, style.BAD))
    assert good[2] - good[0] > 100 < bad[0] - bad[2]


def test_every_symbol_on_any_screen_has_an_ascii_stand_in():
    files = [
        *ROOT.glob("assets/art/*"),
        *ROOT.glob("src/*/dogs/ui/**/*.py"),
        *ROOT.glob("src/*/kats/**/*.py"),
        *ROOT.glob("src/*/shell/**/*.py"),
        *ROOT.glob("src/*/term/*.py"),
    ]
    used = set("".join(path.read_text(encoding="utf-8") for path in files))
    assert used - NARROW == {"\n", "é"}
    assert [to_ascii(cell) for cell in ("é", "柴", "")] == ["e", "?", "?"]
