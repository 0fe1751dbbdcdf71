"""What the panel and the marks on the map tell him."""

import re

from msgspec.structs import replace

from kats_and_dogs.kats.bots import Wait
from kats_and_dogs.kats.campaign.goals.goal import SitePlaced
from kats_and_dogs.kats.content.legend import Plan
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.plans import PlanMade
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.state import Sighting
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.map.panel import draw_panel
from kats_and_dogs.kats.ui.text import plain_words
from kats_and_dogs.term.canvas import Canvas
from tests.support.rig import kats_rig
from tests.support.stage import night, town


def street(picture, **options):
    return kats_rig(town(picture, classic=False, **options))


def in_words(rig):
    return " ".join(plain_words.position(rig.screen.view))


def test_the_tip_off_and_each_kats_antics():
    rig = street("@==F").press("space", "space")
    (tell,), antics = rig.screen.view.suspects, " ".join(rig.screen.view.kats[0].antics)
    assert (f"Fakers   {tell} a lot" in rig.text, antics in rig.text) == (True, True)
    assert f"antics: {antics}. The tell is {tell}." in in_words(rig)


def test_a_kats_own_odds_of_being_bagged():
    rig = kats_rig(night("..... @.d.. ....."))
    assert ("bag 30%" in rig.text, "bag 30%" in in_words(rig)) == (True, True)


def test_a_last_seen_mark_does_not_hide_an_obstacle():
    rig = kats_rig(night("..@.=-#k", smart=False))
    game = rig.screen.session.game
    kat = game._state.kats[0]
    kat.last_seen = Sighting((5, 0), 1)
    rig.screen.act(Wait())
    assert "?┬" in rig.resize(80, 24).text


def test_a_crowd_is_listed_whole():
    rig = street("kkkkkkk ======= ...@... ======= ......k")
    assert all(f"Kat{number}" in rig.text for number in range(8))


def test_the_panel_tells_what_a_kat_was_seen_to_do():
    rig = kats_rig(town("@.......S", day=True, seed=1)).press("space", "space")
    assert "came closer" in rig.text
    assert "Kat0, 6 east, out of range. Lately: came closer x2." in rig.press("x").text


def test_the_last_place_a_kat_was_seen_and_a_giggle_are_marked_for_a_while():
    rig = kats_rig(town("=k=@......")).press("right", "right", "space")
    assert "? " in "".join(rig.text.splitlines()[:20])
    assert "h╪" in "".join(rig.press("space").text for _ in range(14))  # half a "ha", on a railing
    assert "? " not in "".join(rig.text.splitlines()[:20])


def test_a_kat_is_said_to_be_hunting_only_while_that_is_its_plan():
    assert "Smart, hunting you" in kats_rig(night("@..k")).text
    assert "hunting you" not in "".join(kats_rig(night("@..kX")).text.splitlines()[:19])


def test_a_long_goal_never_pushes_out_the_bell():
    rig = kats_rig(night("@....#k", goal="rescue")).resize(60, 20)
    assert "Bell in 20" in rig.text


def test_in_a_crowd_a_helpless_kat_still_says_so():
    crowd = night("kkkkk kk.kk k.@.k .....", smart=False, also=[MoodChanged(0, "dazed", 3)])
    rig = kats_rig(crowd).resize(80, 30)
    assert any("Kat0" in row and "dazed" in row for row in rig.text.splitlines())


def test_no_crowd_hides_the_way_to_the_goal():
    picture = "kkkkk" + "." * 20 + " kk.kk" + "." * 20 + " k.@.k" + "." * 20
    rig = kats_rig(night(picture, smart=False, goal="hoard", also=[SitePlaced("hoard", (20, 2))]))
    assert "The hoard 18 away →" in rig.text


def test_a_trick_that_is_aimed_at_him_is_told_once():
    pounce = PlanMade(0, Plan("busy", trick="pounce", marked=((0, 1),)))
    rig = kats_rig(night("..... @..p. .....", also=[pounce])).resize(160, 48)
    assert (rig.text.count("will pounce"), "will pounce: 60%" in rig.text) == (1, True)


def test_a_goal_that_will_not_fit_loses_a_whole_clause():
    rig = kats_rig(KatsGame(Setup(0, campaign=True))).resize(60, 20)
    assert re.search(r" Freed 0 of 3\. Bell in \d+ ", rig.text)


def test_gadgets_that_just_fill_the_panel_keep_their_counts():
    view, canvas = kats_rig(night("@..k")).screen.view, Canvas(22, 17)
    run = view.campaign._replace(charges={"broom": 2, "net": 1, "camera": 1})
    draw_panel(canvas, canvas.area, replace(view, campaign=run))
    assert "broom×2 net×1 camera×1" in canvas.text()


def test_no_scrap_of_the_panel_shows_beside_a_dialog():
    rig = street("@==F").resize(120, 30)
    assert ("Wearing" in rig.text, "away" in rig.press("esc").text) == (True, False)
