"""Things worth a detour."""

from kats_and_dogs.kats.bots import Move
from kats_and_dogs.kats.content.finds import FINDS, FindPlaced
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import kats_rig
from tests.support.stage import begun, night, started


def stepped_on(kind):
    game = started("@..#k", also=[FindPlaced(kind, (1, 0))])
    game.play(Move("east"))
    return game.view()


def test_a_can_is_a_can_and_a_hamper_a_keepsake_and_each_is_taken_once():
    can, hamper = stepped_on("can"), stepped_on("hamper")
    assert (can.tuna, can.keepsakes, can.finds) == (6, (), ())
    assert (hamper.tuna, len(hamper.keepsakes), hamper.finds) == (5, 1, ())


def test_a_night_has_one_off_the_way_with_fakers_beside_it():
    for seed in range(12):
        game = begun(KatsGame(Setup(seed, campaign=True)))
        ((at, kind),), view = game._state.finds.items(), game.view()
        assert all(distance(at, other) > 5 for other in (view.hunter, *(s.at for s in view.sites)))
        guards = list(game._state.kats.values())[-FINDS[kind].guards :]
        assert all(kat.smart and kat.feints_until and distance(kat.at, at) < 5 for kat in guards)


def test_it_glints_in_the_dark_and_the_panel_says_what_it_is():
    rig = kats_rig(night("@.......#k", also=[FindPlaced("hamper", (6, 0))]))
    assert (rig.text.count("++"), "A hamper" in rig.text) == (2, True)


def test_a_hamper_holds_a_can_once_he_has_every_keepsake():
    game = started("@..#k", also=[*map(KeepsakeTaken, KEEPSAKES), FindPlaced("hamper", (1, 0))])
    game.play(Move("east"))
    assert game.view().tuna == 6
