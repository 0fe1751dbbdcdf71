"""Plans, dangers and labels on the map."""

import re

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots.careful import Careful
from kats_and_dogs.kats.campaign.goals.goal import SitePlaced
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.grid import bearing
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.map import labels, marks
from kats_and_dogs.kats.ui.map.actors import Stage
from kats_and_dogs.term.colour import brightness
from tests.support.rig import kats_rig
from tests.support.stage import night, street, town

CROWD = "..k.... .@..S.. ..F.... ...k..."


def text_of(rig, square):
    """Of a square, with the ears or the hat of whoever stands on it."""
    view, camera = rig.screen.view, rig.screen.scene.board.camera
    is_taken = square == view.hunter or view.kat_at(square)
    box = Stage(rig.canvas, camera, view).room_at(square) if is_taken else camera.box(square)
    return "".join("".join(row[box.x : box.right]) for row in rig.canvas.cells[box.y : box.bottom])


@pytest.mark.parametrize("pixels", [True, False])
@pytest.mark.parametrize("size", [(80, 24), (120, 30), (160, 48)])
@pytest.mark.parametrize("seed", range(4))
def test_every_danger_in_reach_is_marked_by_a_character_that_no_label_hides(seed, size, pixels):
    rig = kats_rig(town(CROWD, seed=seed, classic=False))
    rig.pixels = pixels
    view = rig.resize(*size).screen.view
    dangers = view.dangers(view.within_reach())
    marked = {at: danger for at, danger in dangers.items() if danger not in ("", "ambush")}
    assert marked == marks.dangers_to_mark(view, shows_all=False) != {}
    for at, danger in marked.items():
        mark = marks.DANGER_MARKS[danger][0]
        assert (mark[0] if at == view.hunter else mark) in text_of(rig, at)


def test_the_tell_is_in_capitals_and_another_antic_is_not():
    view = street("@..k").view()
    tell = view.suspects[0]
    other = "wash" if tell == "yawn" else "yawn"
    kats = (replace(view.kats[0], antics=(antic,)) for antic in (tell, other))
    assert [labels.kat_label(view, kat)[0] for kat in kats] == [tell.upper(), other]


@pytest.mark.parametrize("size", [(120, 30), (160, 48)])
def test_a_kat_has_its_antic_above_it_and_its_attack_by_its_ear(size):
    rig = kats_rig(town("....... ....... S@..k..", classic=False)).resize(*size)
    antic = rig.screen.view.kat_at((4, 2)).antics[-1]
    assert "◢!" in text_of(rig, (0, 2))
    assert antic in text_of(rig, (4, 1)).lower()


@pytest.mark.parametrize("size", [(120, 30), (160, 48)])
def test_every_moggy_in_a_crowd_keeps_its_ears_and_eyes_and_has_a_coat_of_its_own(size):
    rig = kats_rig(town("..kk. @.kk. ..kk.", classic=False)).resize(*size)
    kats, camera = rig.screen.view.kats, rig.screen.scene.board.camera
    assert all(re.search(r"◣▂+◢.*o\.+o", text_of(rig, kat.at)) for kat in kats)
    rooms = (Stage(rig.canvas, camera, rig.screen.view).room_at(kat.at) for kat in kats)
    faces = ((room.x + 2, room.y + 1) for room in rooms)
    assert len({rig.canvas.styles[y][x].paper for x, y in faces}) == len(kats) == 6


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (160, 48)])
def test_a_danger_leaves_the_ground_showing(size):
    rig = kats_rig(town("....... S@..... .......", classic=False)).resize(*size)
    box = rig.screen.scene.board.camera.box((2, 1))

    def papers():
        rows = rig.canvas.styles[box.y : box.bottom]
        return [style.paper for row in rows for style in row[box.x : box.right]]

    assert "~" in text_of(rig, (2, 1))
    assert sum(not red > green > blue for red, green, blue in papers()) <= 2


def test_a_step_is_an_arrow_on_the_kat_and_its_route_shows_with_the_threats():
    rig = kats_rig(town("....... @..k... .......", classic=False))
    (kat,) = rig.screen.view.kats
    to = kat.plan.steps[0]
    arrow = marks.ARROWS[bearing(kat.at, to)]
    assert (text_of(rig, kat.at), arrow in text_of(rig, to)) == ("k" + arrow, False)
    assert arrow in text_of(rig.press("t"), to)


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30)])
def test_the_key_explains_only_the_marks_on_show(size):
    fight, calm = (kats_rig(town(p, classic=False)).resize(*size) for p in ("S@...", "@.......k"))
    assert "! stare  ~ purr" in fight.text
    assert "stare" not in calm.text


@pytest.mark.parametrize("seed", range(4))
def test_no_danger_is_missed_by_looking_only_near_attackers(seed):
    game, bot = KatsGame(Setup(seed, campaign=True)), Careful(Dice(0))
    game.begin()
    while not game.is_over and game.turn < 20 and (view := game.view()).phase == "hunting":
        dangers = view.dangers(view.within_reach())
        expected = {at for at, danger in dangers.items() if danger not in ("", "ambush")}
        assert expected <= marks.dangers_to_mark(view, shows_all=False).keys()
        game.play(bot(view))


def test_a_goal_in_the_window_is_named_and_one_beyond_it_has_a_signpost():
    rig = kats_rig(KatsGame(Setup(0, campaign=True))).resize(200, 56)
    assert len(re.findall(r"\d+ turns(?! for)", rig.text)) == 3
    assert re.search(r"[↑↗→↘↓] CAPTIVE: \d+ turns", rig.resize(120, 30).text)


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (160, 48)])
def test_a_goal_shows_at_the_feet_of_a_kat_that_stands_on_it(size):
    captive = SitePlaced("captive", (2, 1), 30)
    game = night("...... @.k... ......", asleep=True, goal="rescue", also=[captive])
    rig = kats_rig(game).resize(*size)
    assert text_of(rig, (2, 1)).endswith("&")
    assert ("CAPTIVE: " in rig.text) == (size != (80, 24))


@pytest.mark.parametrize("size", [(120, 30), (160, 48)])
def test_the_ground_behind_a_kat_is_darker_than_the_same_ground_without_one(size):
    rig = kats_rig(town("....... ..k@... .......")).resize(*size)
    left, right = (rig.screen.scene.board.camera.box((x, 1)) for x in (2, 4))
    row = rig.canvas.styles[left.bottom - 1]
    assert brightness(row[left.right - 1].paper) < brightness(row[right.x].paper) - 20


def test_a_kat_in_sight_beyond_the_window_has_a_signpost():
    rig = kats_rig(town("@.." + " ..." * 14 + " k..", day=True)).resize(120, 30)
    assert "↓ Kat0" in rig.text
