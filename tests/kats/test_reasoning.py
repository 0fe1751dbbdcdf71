"""The player is shown enough to reason with, in both front ends."""

import pytest

from kats_and_dogs.kats.bots import Wait
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.state import Sighting
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.app import KatsApp
from kats_and_dogs.kats.ui.text import plain_words
from kats_and_dogs.kats.wayfinding import explore_way
from tests.support.rig import kats_rig, settings
from tests.support.stage import night, pass_turn, staged, town


def street(picture, **options):
    return kats_rig(town(picture, classic=False, **options))


def in_words(rig):
    return " ".join(plain_words.position(rig.screen.view))


def test_the_tip_off_and_each_kats_antics():
    rig = street("@==F").press("space", "space")
    (tell,), antics = rig.screen.view.suspects, " ".join(rig.screen.view.kats[0].antics)
    assert (f"Tell     {tell}" in rig.text, antics in rig.text) == (True, True)
    assert f"antics: {antics}. The tell is {tell}." in in_words(rig)


def test_a_kats_own_odds_of_being_bagged():
    rig = kats_rig(night("..... @.d.. ....."))
    assert ("2E 40%" in rig.text, "bag 40%" in in_words(rig)) == (True, True)


@pytest.mark.parametrize(
    ("picture", "keys", "headline", "sound"),
    [
        ("@=F", ["space", "space"], "AMBUSH!", "ambush"),
        ("@..F", ["v"], "CAUGHT FAKING!", "gotcha"),
        ("@..k", ["v"], "WRONG CALL!", "yowl"),
    ],
)
def test_each_big_moment_has_a_headline_and_a_sound(picture, keys, headline, sound):
    rig = street(picture)
    rig.app.speaker.play = (heard := []).append
    assert headline in rig.press(*keys).text.splitlines()[1]
    assert sound in heard


@pytest.mark.parametrize(
    ("picture", "keys", "words"),
    [("@F#k", "vf", "Smart"), ("@k#k", "vf", "Stupid"), ("@F#k", "f", "fak")],
)
def test_brains_and_guesses_are_settled_at_the_bag(picture, keys, words):
    log = street(picture).press(*keys).screen.session.log
    assert words in next(line.text for line in log if line.text.startswith("Bagged!"))


def test_explore_has_no_forty_step_limit():
    rig = street(f"@{'.' * 70}=k").press("o")
    assert rig.screen.view.hunter[0] > 60


def test_explore_heads_for_a_giggle_once_the_map_is_known():
    game = staged(f"{'.' * 15}@{'.' * 15}=k", classic=False)
    game._state.remembered = list(game._state.town.ground)
    while not game.view().giggle:
        pass_turn(game)
    assert explore_way(game.view()) == "east"


def test_a_last_seen_mark_does_not_hide_an_obstacle():
    rig = kats_rig(night("..@.=-k", smart=False))
    game = rig.screen.session.game
    kat = game._state.kats[0]
    kat.last_seen = Sighting((5, 0), 1)
    rig.screen.act(Wait())
    assert "?┬" in rig.resize(80, 24).text


def test_the_classic_town_is_on_the_menu():
    assert kats_rig().press("l").screen.session.game.setup == Setup(1, classic=True)
    assert KatsGame(Setup(classic=True)).setup.command == "kats play --seed 0 --classic"


def test_a_new_key_gives_way_to_a_users_binding():
    chosen = settings()
    chosen.keys = {"kats": {"glasses": ("!",)}}
    keymap = KatsApp(chosen, Setup()).keymap
    assert (keymap.command("!"), keymap.key("rattle")) == ("glasses", "0")


def test_the_headline_sums_up_what_the_log_may_have_no_room_for():
    headlines = {
        str(street("S=@F", seed=seed).press("space", "space").screen.scene.headline)
        for seed in range(12)
    }
    assert "AMBUSH! TURN LOST. 2 cans stolen. Your move." in headlines


def test_a_crowd_is_listed_whole():
    rig = street("kkkkkkk ======= ...@... ======= ......k")
    assert all(f"Kat{number}" in rig.text for number in range(8))
