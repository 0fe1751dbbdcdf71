"""The map at every scale."""

import re

import pytest

from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.catalogue import CATALOGUE
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.terrain import TERRAIN
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.map import actors, light, pictures, tiles
from kats_and_dogs.term import palette
from kats_and_dogs.term.glyphs import to_ascii
from kats_and_dogs.term.keys import Click
from kats_and_dogs.term.themes import themed
from tests.support.rig import kats_rig
from tests.support.stage import night, town

SIZES = {(60, 20): 1, (80, 24): 1, (120, 30): 2, (160, 48): 3, (200, 56): 3}


def camera(rig):
    return rig.screen.scene.board.camera


@pytest.mark.parametrize(("size", "scale"), SIZES.items())
def test_squares_grow_with_the_window_and_the_log_stays_short(size, scale):
    rig = kats_rig(KatsGame(Setup(1))).resize(*size)
    x, y = rig.canvas.cursor
    assert (camera(rig).scale, rig.canvas.cells[y][x]) == (scale, "@")
    assert rig.screen.scene.board.log.height <= (10 if scale == 3 else 5)
    shows_whole = (camera(rig).columns, camera(rig).rows) == (27, 17)
    assert shows_whole == (size not in [(60, 20), (120, 30), (160, 48)])


def test_a_scrolling_window_has_a_small_map_of_the_whole():
    rig = kats_rig(KatsGame(Setup(1))).resize(120, 30)
    assert rig.text.count("@") == 3  # his two eyes, and his dot


def test_at_the_edge_of_a_town_that_scrolls_he_has_one_square_between_him_and_the_frame():
    rig = kats_rig(KatsGame(Setup(2, campaign=True))).resize(120, 30)
    assert (rig.screen.view.hunter[0], rig.canvas.cursor[0]) == (0, 6)
    assert camera(rig).square(camera(rig).rect.x - 1, rig.canvas.cursor[1]) is None


@pytest.mark.parametrize("size", [(120, 30), (160, 48)])
def test_the_window_holds_all_that_the_long_torch_of_the_rooftops_reaches(size):
    rig = kats_rig(KatsGame(Setup(8, campaign=True))).resize(*size)
    for key in "ddddsss":
        view = rig.press(key).screen.view
        assert view.rules.torch == 5
        assert all(camera(rig).cell(square) for square in view.lit)


@pytest.mark.parametrize("scale", [2, 3])
def test_a_gap_shows_the_windows_of_the_house_above_it_and_is_black_beside_one(scale):
    look = tiles.Look(CATALOGUE, "Rooftops", scale, has_pixels=True, is_true_colour=True)
    under, beside = (tiles.picture_of(look, "v", around, 0) for around in ("/vv/", "v//v"))
    assert ("Y" in under, set(beside)) == (True, {"v"})


def test_at_4x2_a_kat_stands_three_rows_tall_and_keeps_to_its_square_in_a_crowd():
    rig = kats_rig(town(".... .... .@.k .k..")).resize(120, 30)
    (x, y), cells = rig.canvas.cursor, rig.canvas.cells
    his_column = ["".join(row[x - 1 : x + 2]) for row in cells[y - 1 : y + 4]]
    assert his_column == ["▄  ", "(@@", "/|\\", "◣▂◢", "o.o"]
    assert ["".join(row[x + 7 : x + 10]) for row in cells[y - 1 : y + 2]] == ["◣▂◢", "o.o", "▟|▙"]


def test_zoom_goes_round_the_sizes_that_fit():
    rig = kats_rig(KatsGame(Setup(1))).resize(120, 30)
    assert [camera(rig.press("+")).scale for _ in range(3)] == [3, 1, 2]
    assert [camera(rig.resize(80, 24).press("+")).scale for _ in range(2)] == [2, 1]


@pytest.mark.parametrize("size", [(120, 30), (160, 48), (133, 37)])
def test_the_frame_of_a_town_that_scrolls_holds_whole_squares(size):
    board = kats_rig(KatsGame(Setup(1))).resize(*size).screen.scene.board
    room, scale = board.frame.inset(1, 1), board.camera.scale
    assert (room.width % (2 * scale), room.height % scale) == (0, 0)


@pytest.mark.parametrize("size", SIZES)
def test_a_click_anywhere_in_a_square_means_that_square(size):
    rig = kats_rig(town("@..#k")).resize(*size)
    x, y = camera(rig).cell((2, 0))
    scale = camera(rig).scale
    assert rig.press(Click(x + 2 * scale - 1, y + scale - 1)).screen.view.hunter == (2, 0)


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_every_breed_has_a_face_of_its_own_even_with_no_colour(scale):
    faces = [actors.face(breed, " ", scale) for breed in BREEDS.values()]
    assert (len(set(faces)), "".join(map("".join, faces)).isascii()) == (len(BREEDS), True)
    assert len({breed.colour for breed in BREEDS.values()}) == len(BREEDS)


@pytest.mark.parametrize("scale", [2, 3])
def test_every_breed_has_a_figure_of_its_own_with_eyes_that_show_its_mood(scale):
    assert len({pictures.figure(key, scale).characters for key in BREEDS}) == len(BREEDS)
    for key, breed in BREEDS.items():
        for rows in (actors.figure_of(key, "!", scale).characters, actors.face(breed, "!", scale)):
            assert [len(row) for row in rows] == [2 * scale] * len(rows)
            assert re.search(">.{0,2}<", "".join(rows))


def in_characters(letter, level, scale):
    look = tiles.Look(CATALOGUE, "", scale, has_pixels=False, is_true_colour=False)
    return tiles.tile(look, letter + ".", bytes([level] * 4 * scale * scale))


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_no_floor_looks_like_an_obstacle_even_in_ascii(scale):
    looks = {True: set(), False: set()}
    for kind in TERRAIN.values():
        cells = [cell for row, _ in in_characters(kind.key, 0, scale) for cell in row]
        assert len(cells) == 2 * scale * scale
        looks[kind.walkable].add(
            "".join(cell if cell.isascii() else to_ascii(cell) for cell in cells)
        )
    assert not looks[True] & looks[False]


@pytest.mark.parametrize("theme", ["default", "high-contrast", "colour-blind"])
@pytest.mark.parametrize("colours", [0, 8, 16])
def test_with_few_colours_ground_is_visible_and_lit_never_looks_remembered(theme, colours):
    for letter in TERRAIN:
        levels = (light.MOON, light.DAY, *range(light.BRIGHTEST + 1))
        styles = (in_characters(letter, level, 1)[0][1][0] for level in levels)
        remembered, by_day, *lit = (palette.resolve(themed(s, theme), colours) for s in styles)
        assert remembered not in lit
        assert not colours or all(len(set(i.colours)) == 2 for i in (remembered, by_day, *lit))


def test_the_hunter_shows_what_he_wears():
    rig = kats_rig(town("@#k")).resize(160, 48)
    assert ("(@@)" in rig.text, "[@@]" in rig.press("g").text, "O(@@)O" in rig.press("m").text) == (
        True,
    ) * 3


@pytest.mark.parametrize(("size", "look"), [((80, 24), "Q"), ((160, 48), "◣WWWW◢")])
def test_a_kat_keeps_its_look_when_it_is_missed(size, look):
    for seed in range(20):
        rig = kats_rig(night("@Q", seed=seed), "normal").resize(*size).press("f")
        if rig.screen.session.log[-1].text.startswith("Missed"):
            x, y = camera(rig).cell((1, 0))
            assert "".join(rig.canvas.cells[y][x : x + len(look)]) == look
            return
    raise AssertionError("he never missed")


def test_news_that_will_not_fit_loses_its_jokes_before_its_facts():
    rig = kats_rig(town("SSS S@S SSS", seed=1, tuna=99)).press("space", "space")
    stolen = 99 - rig.screen.view.tuna
    log = " ".join(rig.text.splitlines()[20:23])
    assert sum(map(int, re.findall(r"took (\d)", " ".join(log.split())))) == stolen > 6
    assert ("steals" in log, "in vain" in log) == (True, False)


def test_the_panel_names_the_places_that_the_goal_leads_to():
    rig = kats_rig(KatsGame(Setup(0, campaign=True))).resize(160, 48).press("enter")
    assert rig.text.count("&! A captive") == 3


def test_the_small_map_is_in_the_panel_and_never_over_the_town():
    rig = kats_rig(KatsGame(Setup(1))).resize(120, 30)
    columns = [x for row in rig.canvas.cells for x, cell in enumerate(row) if cell == "@"]
    assert sorted(x >= rig.screen.scene.board.panel.x for x in columns) == [False, False, True]


@pytest.mark.parametrize("breed", BREEDS.values(), ids=BREEDS)
def test_every_breed_keeps_its_eyes_when_it_has_only_two_rows(breed):
    rig = kats_rig(town("... .@k ...")).resize(120, 30)
    actors.Stage(rig.canvas, camera(rig), rig.screen.view).kat((2, 1), breed, "&", actors.HUNTER)
    box = camera(rig).box((2, 1))
    assert any(
        row[box.x : box.right].count("&") >= 2 for row in rig.canvas.cells[box.y : box.bottom]
    )


@pytest.mark.parametrize("has_pixels", [True, False])
@pytest.mark.parametrize("size", [(120, 30), (160, 48)])
def test_a_new_breed_with_no_picture_is_drawn_as_a_moggy(size, has_pixels, monkeypatch):
    def shown():
        rig = kats_rig(town("... .@k ..."))
        rig.pixels = has_pixels
        board = rig.resize(*size).screen.scene.board
        return [row[: board.panel.x + 4] for row in rig.canvas.cells[: board.frame.bottom]]

    as_a_moggy = shown()
    monkeypatch.setattr(BREEDS["moggy"], "key", "undrawn")
    assert shown() == as_a_moggy
