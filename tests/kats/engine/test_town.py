from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.terrain import TERRAIN
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import bearing, distance, neighbours
from kats_and_dogs.kats.engine.sight import torchlight
from kats_and_dogs.kats.engine.town import Town
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun

WALKABLE = ".,"
seeds, sides = st.integers(0, 2**53 - 1), st.integers(15, 45)
rubble = st.lists(st.text(".#.", min_size=8, max_size=8), min_size=8, max_size=8)


def steps_from(start, ground):
    """A plain breadth-first search, to check the bit-twiddling one against."""
    found, edge = {start: 0}, [start]
    for square in edge:
        for x, y in neighbours(square):
            inside = 0 <= y < len(ground) and 0 <= x < len(ground[0])
            if inside and ground[y][x] in WALKABLE and (x, y) not in found:
                found[x, y] = found[square] + 1
                edge.append((x, y))
    return found


def check_opening(setup):
    view = begun(KatsGame(replace(setup, day=True))).view()
    squares = product(range(setup.width), range(setup.height))
    walkable = {square for square in squares if view.letter(square) in WALKABLE}
    assert view.size == (setup.width, setup.height)
    assert set(steps_from(view.hunter, view.ground)) == walkable
    off_centre = [(x - setup.width // 2) ** 2 + (y - setup.height // 2) ** 2 for x, y in walkable]
    assert dict(zip(walkable, off_centre, strict=True))[view.hunter] == min(off_centre)
    assert len({kat.at for kat in view.kats} & walkable) == sum(setup.counts)
    assert len({kat.name for kat in view.kats}) == sum(setup.counts)
    assert view.kats[0].distance >= 5
    assert (view.tuna, view.actions_left, view.wearing, view.turn) == (5, 2, None, 1)
    return view


@given(seeds, sides, sides)
def test_a_town_is_connected_and_starts_fairly(seed, width, height):
    assert "^" in "".join(check_opening(Setup(seed, width=width, height=height)).ground)


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", [(15, 15), (200, 15), (15, 200), (200, 200)])
def test_the_extreme_sizes_hold_as_many_kats_as_they_allow(size, flat):
    setup = Setup(3, "easy", *size, smart=0, flat=flat)
    view = check_opening(replace(setup, stupid=setup.room))
    assert (set("".join(view.ground)) == {"."}) == flat
    with pytest.raises(UserError, match=f"holds 1 to {setup.room} Kats"):
        replace(setup, stupid=setup.room + 1).checked()


@pytest.mark.parametrize("size", [(14, 15), (15, 14), (201, 15), (15, 201)])
def test_other_sizes_are_refused(size):
    with pytest.raises(UserError, match="15 to 200"):
        Setup(0, "easy", *size).checked()


def test_counts_override_the_difficulty():
    game = begun(KatsGame(Setup(0, "hard", stupid=0, smart=2)))
    assert [kat.smart for kat in game._state.kats.values()] == [True, True]


def test_a_kats_number_says_nothing_of_its_brains():
    firsts = {begun(KatsGame(Setup(seed)))._state.kats[0].smart for seed in range(20)}
    assert firsts == {True, False}


@given(rubble)
@settings(max_examples=40)
def test_sight_between_open_squares_is_mutual(ground):
    town = Town(ground, TERRAIN)
    lit = {square: torchlight(town, square, 3) for square in town.open}
    for a, b in product(lit, repeat=2):
        assert (b in lit[a]) == (a in lit[b])
        assert b in lit[a] if distance(a, b) <= 1 else distance(a, b) <= 3 or b not in lit[a]


@given(rubble)
def test_routes_are_the_shortest(ground):
    expected, routes = (
        steps_from((0, 0), ground),
        Routes(Area.of([(0, 0)]), Town(ground, TERRAIN).open),
    )
    for square in Town(ground, TERRAIN).open:
        assert routes.length(square) == expected.get(square)
        nearer = [s for s in neighbours(square) if expected.get(s, 99) < expected.get(square, 0)]
        assert routes.first_steps(square) == nearer


@pytest.mark.parametrize(
    ("target", "direction"),
    [((9, 1), "east"), ((9, 4), "south-east"), ((-1, -9), "north"), ((-2, 1), "south-west")],
)
def test_bearings(target, direction):
    assert bearing((0, 0), target) == direction


@pytest.mark.parametrize("radius", [0, 1, 5, 9, 15])
@pytest.mark.parametrize("at", [(0, 0), (199, 0), (2, 100), (100, 100), (199, 199)])
def test_a_torch_of_any_size_lights_its_square_and_does_not_wrap(at, radius):
    town = Town(["." * 200] * 200, TERRAIN)
    near = product(*(range(max(0, n - radius), min(200, n + radius + 1)) for n in at))
    assert torchlight(town, at, radius) == Area.of(near) == Area.of([at]).grown(radius)
