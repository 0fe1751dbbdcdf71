"""One model of threat: it misses no attack, and warns of none that cannot come."""

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.bots.danger import Danger, foes_in
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.text import plain_words
from tests.support.forecasts import Audit
from tests.support.rig import kats_rig
from tests.support.stage import begun, kinds, night, only, pass_turn, staged, started, town


def attacks_in_range(happened, kat):
    """In the Kats' first turn."""
    first_turn = happened[: [*kinds(happened), "TurnLost"].index("TurnLost")]
    attacks = only(events.Attacked, first_turn)
    return [type(attack) for attack in attacks if attack.kat == kat and attack.outcome != "far"]


def test_across_a_railing_all_four_agree_that_only_a_purr_can_come():
    rig = kats_rig(town("@=S"))
    view = rig.screen.view
    assert ("purr 80%" in rig.text, "eyes 60%" in rig.text) == (True, False)
    assert [view.hunter in zone for zone in view.danger_zones(view.threats())] == [False, True]
    assert plain_words.threats(view) == "Purrs can reach: here. No step is out of their reach."
    assert Danger(view)._expected_attacks(*foes_in(view, lambda kat: 1), view.hunter)[:2] == (0, 0)


def test_the_zones_cover_every_attack_and_no_more():
    view = staged("..........# ..#.......# ..#k..@...# ..#.......#", day=True).view()
    stares, purrs = view.danger_zones(view.threats())
    assert ((5, 2) in stares, (6, 2) in stares) == (True, False)
    assert ((6, 2) in purrs, (7, 2) in purrs) == (True, False)
    assert ((1, 2) in stares, (1, 2) in purrs) == (False, True)


@pytest.mark.parametrize(
    "picture", ["@k", "@.k", "@=k", "@..k", "@==k", "@.O", "@..O", "@..p", "@=.p", "@-k", "@b"]
)
def test_every_attack_that_is_warned_of_can_come(picture):
    view = started(picture).view()
    threat, came = view.threat_of(view.kats[0]), set()
    for seed in range(150):
        came |= set(attacks_in_range(pass_turn(started(picture, seed=seed, smart=False)), 0))
    assert (events.Stared in came) == bool(threat.stares_at(view.hunter))
    assert (events.Purred in came) <= bool(threat.purrs_at(view.hunter))
    assert bool(came) == bool(threat.purrs_at(view.hunter))


@pytest.mark.parametrize("seed", range(6))
def test_no_attack_in_a_campaign_comes_unwarned(seed):
    game, bot, checked = begun(KatsGame(Setup(seed, campaign=True))), BOTS["reckless"](Dice(0)), 0
    while not game.is_over:
        view = game.view()
        is_watching = view.phase == "hunting" and view.actions_left == 1 and view.turn % 3
        happened = game.play(Wait() if is_watching else bot(view))
        for kat in view.kats if is_watching and "Yowled" not in kinds(happened) else ():
            threat, attacks = view.threat_of(kat), attacks_in_range(happened, kat.id)
            assert attacks.count(events.Stared) <= threat.stares_at(view.hunter)
            assert attacks.count(events.Purred) <= threat.purrs_at(view.hunter)
            checked += len(attacks)
    assert checked


def test_a_trick_is_named_beside_its_odds():
    assert "leap, eyes 60%" in kats_rig(night("@..p")).text


def test_a_kat_beside_a_box_is_still_a_threat():
    assert "purr 80%" in kats_rig(night("..X @.k")).text


def test_glasses_that_a_stun_could_knock_off_give_a_range():
    assert "eyes 30-60 purr 80%" in kats_rig(night("@.k", wearing="glasses")).text


@pytest.mark.parametrize(
    ("picture", "moods"),
    [("@:.k", ["asleep"]), ("@.ky", ["asleep", "bristling"]), ("@...kG", ["awake", "bellowing"])],
    ids=["gravel", "a yowl", "an order"],
)
def test_a_noise_or_an_order_brings_a_kat_into_reach(picture, moods):
    moods = [MoodChanged(kat, mood, 2) for kat, mood in enumerate(moods)]
    view = started(picture, hunter="sleuth", also=moods).view()
    way = "east" if ":" in picture else "here"
    risks = plain_words.risks(view)
    assert way in risks.get("Purrs can reach", []) + risks.get("Stares can reach", [])


def test_no_forecast_fails_in_whole_games():
    """`tests.bench.forecasts` does this for thousands of positions, and checks the odds too."""
    audit = Audit()
    for seed in range(2):
        audit.play(Setup(seed, campaign=True), "careful")
        audit.play(Setup(seed, "hard"), "reckless")
    assert audit.positions > 100
    assert not audit.broken
