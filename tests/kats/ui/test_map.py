"""The map at every scale."""

import re

import pytest

from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.terrain import TERRAIN
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.map import actors, ground
from kats_and_dogs.kats.ui.map.pictures import sheet
from kats_and_dogs.term import palette
from kats_and_dogs.term.keys import Click
from kats_and_dogs.term.themes import themed
from tests.support.rig import kats_rig
from tests.support.stage import night, town

SIZES = {(60, 20): 1, (80, 24): 1, (120, 30): 2, (160, 48): 2, (200, 56): 3}


def camera(rig):
    return rig.screen.scene.board.camera


@pytest.mark.parametrize(("size", "scale"), SIZES.items())
def test_squares_grow_with_the_window_and_the_log_stays_short(size, scale):
    rig = kats_rig(KatsGame(Setup(1))).resize(*size)
    x, y = rig.canvas.cursor
    assert (camera(rig).scale, rig.canvas.cells[y][x]) == (scale, "@")
    assert rig.screen.scene.board.log.height <= (10 if scale == 3 else 5)
    shows_whole = (camera(rig).columns, camera(rig).rows) == (27, 17)
    assert shows_whole == (size not in [(60, 20), (120, 30)])


def test_a_scrolling_window_has_a_small_map_of_the_whole():
    rig = kats_rig(KatsGame(Setup(1))).resize(120, 30)
    assert rig.text.count("@") == 3  # his two eyes, and his dot


def test_zoom_goes_round_the_sizes_that_fit():
    rig = kats_rig(KatsGame(Setup(1))).resize(120, 30)
    assert [camera(rig.press("+")).scale for _ in range(3)] == [3, 1, 2]
    assert [camera(rig.resize(80, 24).press("+")).scale for _ in range(2)] == [2, 1]


@pytest.mark.parametrize("size", SIZES)
def test_a_click_anywhere_in_a_square_means_that_square(size):
    rig = kats_rig(town("@..#k")).resize(*size)
    x, y = camera(rig).cell((2, 0))
    scale = camera(rig).scale
    assert rig.press(Click(x + 2 * scale - 1, y + scale - 1)).screen.view.hunter == (2, 0)


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_every_breed_and_terrain_has_a_look_of_its_own_even_with_no_colour(scale):
    faces = [actors.face(breed, " ", scale) for breed in BREEDS.values()]
    assert (len(set(faces)), "".join(map("".join, faces)).isascii()) == (len(BREEDS), True)
    assert len({breed.colour for breed in BREEDS.values()}) == len(BREEDS)
    tiles = {kind.walkable: set() for kind in TERRAIN.values()}
    for kind in TERRAIN.values():
        tiles[kind.walkable].add(ground.tile(kind, scale))
    assert not tiles[True] & tiles[False]
    assert all(
        len(rows) == n and {len(row) for row in rows} == {2 * n}
        for name in ("faces", "ground")
        for (_, n), rows in sheet(name).items()
    )


@pytest.mark.parametrize("theme", ["default", "high-contrast", "colour-blind"])
@pytest.mark.parametrize("colours", [0, 8, 16, 256])
def test_lit_ground_never_looks_like_remembered(theme, colours):
    for kind in TERRAIN.values():
        lights = (ground.MEMORY, *range(len(ground.POOL)))
        styles = (ground.style_of(kind, light, ground.Scenery()) for light in lights)
        remembered, *lit = (palette.resolve(themed(style, theme), colours) for style in styles)
        assert remembered not in lit


def test_the_hunter_shows_what_he_wears():
    rig = kats_rig(town("@#k")).resize(160, 48)
    assert ("(@@)" in rig.text, "[@@]" in rig.press("g").text, "O@@O" in rig.press("m").text) == (
        True,
    ) * 3


@pytest.mark.parametrize(("size", "look"), [((80, 24), "Q"), ((160, 48), "vVVv")])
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


def test_without_tints_lit_floor_is_dotted_so_that_it_is_not_taken_for_wall():
    rig = kats_rig(town("@.......k")).resize(120, 30)
    assert "░" in rig.text
    rig.pixels = False
    assert "░" not in rig.resize(120, 30).text
    assert "·+··" in rig.text


def test_the_panel_names_the_places_that_the_goal_leads_to():
    rig = kats_rig(KatsGame(Setup(0, campaign=True))).resize(160, 48).press("enter")
    assert rig.text.count("&! A captive") == 3


def test_the_small_map_keeps_off_the_kats():
    rows = ["." * 27] * 17
    rows[0] = "@" + "." * 17 + "k" + "." * 8
    rig = kats_rig(town("\n".join(rows), day=True)).resize(120, 30)
    x, y = camera(rig).middle((18, 0))
    assert "".join(rig.canvas.cells[y][x : x + 2]) == "oo"
