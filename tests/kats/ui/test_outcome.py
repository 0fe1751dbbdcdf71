"""What an action came to, in the headline and the log."""

import pytest

from kats_and_dogs.kats.cli import main
from tests.support.rig import kats_rig
from tests.support.stage import town


def street(picture, **options):
    return kats_rig(town(picture, classic=False, **options))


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


def test_the_headline_sums_up_what_the_log_may_have_no_room_for():
    headlines = {
        street("S=@F", seed=seed).press("space", "space").screen.scene.outcome.headline
        for seed in range(12)
    }
    assert "AMBUSH! TURN LOST. 2 cans stolen. Your move." in headlines


def test_a_big_turn_says_first_who_did_what_to_him(talk):
    rigs = (street("S=@F", seed=seed).press("space", "space") for seed in range(12))
    rig = next(rig for rig in rigs if rig.screen.view.tuna == 3 and rig.screen.view.turn == 3)
    assert rig.text.splitlines()[20].strip() == "Kat0 stunned you. Kat1 took 2 cans."
    street("S=@F", seed=rig.screen.session.game.setup.seed).press("space", "esc", "m")
    assert "Your move?\nKat0 stunned you. Kat1 took 2 cans.\n" in talk(main, "resume", "wait")
