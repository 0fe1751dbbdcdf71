import pytest

from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.ui.labels import name_label, short_name


@pytest.mark.parametrize("room", range(7, 17))
@pytest.mark.parametrize(
    "names",
    [
        ["Average speed uphill", "Average speed downhill", "Average size uphill", "Average speed"],
        ["Population in 1990", "Population in 1995", "Population in 2020"],
        ["bill_length_mm", "bill_depth_mm", "bill_length_in"],
    ],
)
def test_long_category_names_stay_distinct(names, room):
    labels = {name_label(name, names, room) for name in names}
    assert (len(labels), max(map(width, labels)) <= room) == (len(names), True)


def test_a_narrow_card_still_says_who_the_celebrity_is():
    names = ["Genghis Corgi", "Frida Collar", "Marie Collie", "Virginia Woof"]
    assert [short_name(name, 11) for name in names] == ["Genghis", "Frida", "Mme Collie", "V. Woof"]
