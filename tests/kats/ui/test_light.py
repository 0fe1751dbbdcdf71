"""Torchlight, shadows and moonlight on the map."""

from itertools import pairwise

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.catalogue import CATALOGUE
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.terrain import TERRAIN, Lamp
from kats_and_dogs.kats.engine.town_plan import draw_town
from kats_and_dogs.kats.ui.map import light, pictures, tiles
from kats_and_dogs.kats.ui.map.shading import shade
from kats_and_dogs.term.colour import BLACK, brightness
from kats_and_dogs.term.xterm_colours import NUMBERS
from tests.support.rig import kats_rig
from tests.support.stage import town

SIZES = [(80, 24), (120, 30), (160, 48)]
STREET = "..@.........k"


def shown(game, size, true_colour=True, animation="off"):
    rig = kats_rig(game, animation)
    rig.true_colour = true_colour
    return rig.resize(*size)


def paper(rig, square):
    x, y = rig.screen.scene.board.camera.middle(square)
    return rig.canvas.styles[y][x].paper


@pytest.mark.parametrize("size", SIZES)
def test_torchlight_is_warm_and_fades_to_an_edge_beyond_which_memory_is_cold(size):
    rig = shown(town(STREET), size).press("d", "d")
    near, far, remembered = (paper(rig, (x, 0)) for x in (3, 1, 0))
    assert brightness(near) > brightness(far) > brightness(remembered) + 15
    assert (far[0] > far[2], remembered[0] < remembered[2]) == (True, True)
    assert brightness(paper(rig, (9, 0))) < brightness(remembered) - 15


@pytest.mark.parametrize("size", SIZES)
def test_in_256_colours_the_pool_fades_through_the_greys_to_a_crisp_edge(size):
    rig = shown(town("....@.......k"), size, true_colour=False).press("d")
    papers = [paper(rig, (x, 0)) for x in (4, 3, 2, 1)]
    assert {len(set(colour)) for colour in papers} == {1}
    near, middle, far, remembered = map(brightness, papers)
    assert near > middle > far >= remembered + 20


@pytest.mark.parametrize("district", ["", *DISTRICTS])
def test_in_256_colours_every_remembered_obstacle_has_a_colour_and_no_paving_has(district):
    look = tiles.Look(CATALOGUE, district, 2, has_pixels=True, is_true_colour=False)

    def has_colour(letter):
        picture = tiles.picture_of(look, letter, "....", 0)
        rows = tiles.tile(look, picture, light.sky(light.MOON, False, False, 2))
        return any(len(set(shown)) > 1 for _, styles in rows for s in styles for shown in s[:2])

    blocking = [kind.key for kind in TERRAIN.values() if not kind.walkable and kind.key != "v"]
    assert ([letter for letter in blocking if not has_colour(letter)], has_colour(".")) == (
        [],
        False,
    )


def test_in_256_colours_remembered_street_grass_wall_and_water_all_differ():
    assert len({shade(pictures.paints()[letter], light.MOON, False) for letter in "sgba"}) == 4


def test_an_unseen_strip_between_two_lights_is_mist_whatever_is_on_it():
    one, other = (shown(town(f"@...{x}..L......k", classic=False), (160, 48)) for x in ".B")
    assert paper(one, (4, 0)) == paper(other, (4, 0)) != BLACK


@pytest.mark.parametrize("size", SIZES)
def test_the_mist_is_palest_where_the_street_runs_on_under_it(size):
    rig = shown(town(STREET), size)
    assert brightness(paper(rig, (6, 0))) > brightness(paper(rig, (8, 0)))


def test_the_lamps_of_the_fairground_leave_no_dark_strip_between_their_pools():
    ground = draw_town(27, 17, Dice(1), TERRAIN, DISTRICTS["Fairground"].build)
    rows = [y for y, row in enumerate(ground) if Lamp.key in row]
    assert {b - a for a, b in pairwise(rows)} == {2 * Lamp.radius + 1}


def test_every_shade_for_256_colours_is_one_of_them():
    for district in DISTRICTS:
        for paint in pictures.paints(district).values():
            assert all(shade(paint, n, False) in NUMBERS for n in range(light.DAY_SHADE + 1))


def test_a_bin_casts_a_shadow_away_from_him():
    rig = shown(town("...@B......k"), (160, 48))
    assert brightness(paper(rig, (5, 0))) < brightness(paper(rig, (1, 0))) - 15


def test_a_far_lamp_lights_its_own_pool():
    rig = shown(town("@.......L......k", classic=False), (160, 48))
    assert brightness(paper(rig, (9, 0))) > brightness(paper(rig, (10, 0))) > brightness(BLACK)


def test_the_flame_flickers_while_he_waits():
    rig = shown(town(STREET), (160, 48), animation="normal")
    before = rig.canvas.styles
    rig.wait(0.4)
    assert rig.canvas.styles != before


@pytest.mark.parametrize("size", SIZES)
def test_nothing_in_the_dark_changes_the_picture(size):
    one, other = (shown(town("@...." + dark), size).canvas for dark in ("..T#k", "k~~B."))
    assert (one.cells, one.styles) == (other.cells, other.styles)


@pytest.mark.parametrize("scale", [2, 3])
@pytest.mark.parametrize("district", ["", *DISTRICTS])
def test_every_terrain_has_whole_sprites(district, scale):
    look = tiles.Look(CATALOGUE, district, scale, has_pixels=True, is_true_colour=True)
    patch = light.sky(light.MOON, False, False, scale)
    for letter in TERRAIN:
        assert pictures.sprites(letter, scale)
        for variety in range(12):
            picture = tiles.picture_of(look, letter, "...." if variety % 2 else letter * 4, variety)
            rows = [cells for cells, _ in tiles.tile(look, picture, patch)]
            assert [len(row) for row in rows] == [2 * scale] * scale
