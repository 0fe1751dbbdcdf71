import re

import pytest

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.art.portraits import (
    draw_portrait,
    draw_seat,
    draw_sitter,
    portrait,
)
from kats_and_dogs.dogs.art.subjects import BREEDS, celebrity_names, subject_at_seat, subject_of
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.deck.shelf import BUNDLED, bundled_packs
from kats_and_dogs.dogs.engine.cards import Entry
from kats_and_dogs.dogs.engine.seats import CHARACTERS, GUEST, PERSON
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.drawing.paints import PAINTS
from kats_and_dogs.term.lettering import inked_points
from kats_and_dogs.term.xterm_colours import rgb
from tests.support.decks import read

SEATS = [*(character.key for character in CHARACTERS.values()), GUEST.key, PERSON]
STRANGERS = [Entry(f"Dog {number}") for number in range(200)]


def bundled(name):
    return read_deck(bundled_packs()[name]).pack.entries


def drawn(card, columns=26, rows=8, has_pixels=True, is_dog=True):
    canvas = Canvas(columns, rows)
    canvas.has_pixels = has_pixels
    draw_portrait(canvas, canvas.area, card, is_dog)
    assert not canvas.clipped
    return canvas


def test_every_bundled_dog_is_a_celebrity():
    assert [entry.name for entry in bundled("dogs")] == celebrity_names()


@pytest.mark.parametrize("pack", BUNDLED)
@pytest.mark.parametrize("size", [(12, 12), (26, 22), (45, 40)])
def test_each_bundled_card_has_a_whole_picture_of_its_own(pack, size):
    assert all(subject_of(card.name, card.picture, False).choices == {} for card in bundled(pack))
    pictures = [portrait(card, *size) for card in bundled(pack)]
    assert len(set(map(str, pictures))) == len(pictures)
    for pixels in pictures:
        assert (len(pixels[0]), len(pixels)) == size
        assert all(map(all, pixels))


def test_every_letter_of_an_elements_symbol_is_inked():
    symbols = "".join(
        re.findall(r"symbol=(\w+)", asset("drawings/elements.txt").read_text("utf-8"))
    )
    shapes = {frozenset(inked_points(letter, 7)[1]) for letter in symbols}
    assert all(shapes)
    assert len(shapes) == len(set(symbols))


def test_with_256_colours_a_portrait_uses_only_those():
    pictures = [portrait(card, 30, 30, is_true_colour=False) for card in bundled("dogs")]
    used = {pixel for pixels in pictures for row in pixels for pixel in row}
    assert used <= set(map(rgb, range(16, 256)))


def test_other_dogs_get_portraits_that_seldom_repeat_and_come_in_every_breed():
    assert len({str(portrait(dog, 28, 28)) for dog in STRANGERS}) >= 195
    assert {subject_of(dog.name, (), True).choices["breed"] for dog in STRANGERS} == set(BREEDS)


def test_a_name_may_give_the_breed_or_the_celebrity():
    assert subject_of("Sam the Poodle", (), True).choices["breed"] == "poodle"
    assert subject_of("elvis PUGSLEY", (), True).drawing == "Elvis Pugsley"


@pytest.mark.parametrize("name", ["none", "corgi", "badge", "planet:Mars"])
def test_the_name_of_some_other_drawing_is_an_ordinary_name(name):
    assert subject_of(name, (), True).drawing == "any-dog"


@pytest.mark.parametrize(
    ("name", "letter"),
    [("Ann", "A"), ("émile", "E"), ("Player Two", "2"), ("Жора", None), ("You", None)],
)
def test_a_person_gets_a_badge_with_their_initial(name, letter):
    subject = subject_at_seat(PERSON, name)
    assert (subject.drawing, subject.choices.get("letter")) == ("badge", letter)


def seated(key):
    canvas = Canvas(30, 15)
    draw_seat(canvas, canvas.area, key, "Ann")
    return canvas


def test_a_badge_has_the_colour_of_its_seat():
    canvas = Canvas(16, 9)
    draw_sitter(canvas, canvas.area, PERSON, "Bob", "lilac")
    assert PAINTS["lilac"].true in {style.paper for row in canvas.styles for style in row}


@pytest.mark.parametrize("size", [(11, 10), (19, 10), (13, 14)], ids=str)
@pytest.mark.parametrize("name", ["Sir Isaac Chewton", "Virginia Woof"])
def test_a_close_up_keeps_the_apple_and_the_lighthouse(name, size):
    pixels = portrait(Entry(name), *size, is_true_colour=False)
    assert sum(rgb(PAINTS["red"].of_256) in row for row in pixels) >= 2


def test_each_seat_has_its_own_picture_in_pixels_and_in_characters():
    assert len({str(seated(key).styles) for key in SEATS}) == len(SEATS)
    texts = set()
    for key in SEATS:
        canvas = Canvas(11, 5)
        canvas.has_pixels = False
        draw_seat(canvas, canvas.area, key, "Ann")
        texts.add(canvas.text())
    assert (len(texts), "…" in "".join(texts)) == (len(SEATS), False)


def test_without_pixels_every_card_has_a_drawing_in_ascii():
    cards = [*(card for pack in BUNDLED for card in bundled(pack)), *STRANGERS]
    for is_dog in (True, False):
        texts = [drawn(card, has_pixels=False, is_dog=is_dog).text() for card in cards]
        assert all(text.isascii() and len(text.split()) > 4 for text in texts)
    assert "Au" in drawn(Entry("Gold", picture=("element:Gold",)), has_pixels=False).text()


@pytest.mark.parametrize("has_pixels", [True, False])
@pytest.mark.parametrize("cell", ["<:3 )~", "planet:Vulcan", "photo:me", "corgi", "猫 =^.^="])
def test_a_decks_own_drawing_is_shown_as_it_was_written(cell, has_pixels):
    card = read(f"Name,Picture\nAnt,{cell}\nBee,\nCow,\nDoe,").pack.entries[0]
    assert drawn(card, 60, 30, has_pixels).text().strip() == cell


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 9), (40, 1)])
@pytest.mark.parametrize("has_pixels", [True, False])
def test_a_picture_stays_within_however_small_a_place(size, has_pixels):
    for card in (Entry("Chewdini"), Entry("Rex", picture=("猫猫猫猫", "", "x"))):
        assert len(drawn(card, *size, has_pixels).cells) == size[1]


@pytest.mark.parametrize("size", [(14, 14), (19, 14), (19, 16), (24, 20)])
def test_a_small_picture_keeps_the_prop_at_its_foot(size):
    pixels = portrait(Entry("Bark Twain"), *size, is_true_colour=False)
    assert rgb(PAINTS["red"].of_256) in {pixel for row in pixels[-3:] for pixel in row}  # his boat


@pytest.mark.parametrize("size", [(24, 22), (34, 30)])
def test_with_256_colours_no_shadow_speckles_the_ground(size):
    pixels = portrait(Entry("Indiana Bones"), *size, is_true_colour=False)
    assert rgb(PAINTS["green"].shadow_of_256) not in {pixel for row in pixels for pixel in row}


def test_a_close_up_has_no_scraps_of_props_and_more_than_a_dot_for_a_nose():
    pixels = portrait(Entry("Florence Bitingale"), 13, 14, is_true_colour=False)
    assert rgb(PAINTS["gold"].of_256) not in {pixel for row in pixels for pixel in row}  # her lamp
    assert [rgb(PAINTS["ink"].of_256)] * 3 in [row[5:8] for row in pixels]


@pytest.mark.parametrize("size", [(11, 10), (13, 14), (18, 18), (20, 22)], ids=str)
def test_a_small_dog_has_two_eyes_and_a_nose_that_touch_nothing_as_dark(size):
    ink = rgb(PAINTS["ink"].of_256)
    for name in set(celebrity_names()) - {"Pablo Pawcasso", "Elvis Pugsley"}:  # cubism; sunglasses
        pixels = portrait(Entry(name), *size, is_true_colour=False)
        dark = {(x, y) for y, row in enumerate(pixels) for x, c in enumerate(row) if c == ink}
        specks = 0
        while dark:
            blob = [dark.pop()]
            for x, y in blob:
                touching = dark & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
                dark -= touching
                blob += touching
            specks += len(blob) <= 8 and all(abs(x + 0.5 - size[0] / 2) <= 3 for x, _ in blob)
        assert specks >= 3, name
