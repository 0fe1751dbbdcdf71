"""The rulings of the default town: senses, defences, ambushes, tells, calls and the rattle."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import Call, Move, Rattle, Wait, Wear, call_actions
from kats_and_dogs.kats.content.ambush import BeganFaking, Sprang
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.rules import CLASSIC
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tells import AnticSeen, TippedOff
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Mark
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.odds import assert_chance
from tests.support.stage import begun, kinds, only, pass_turn, staged

SEEDS = range(30)


def street(picture, **options):
    return staged(picture, classic=False, **options)


def field(kat, gap, **options):
    """Open ground, with one Kat so far to the east."""
    rows = ["." * 15] * 7
    return street(" ".join([*rows, f"...@{'.' * (gap - 1)}{kat}".ljust(15, "."), *rows]), **options)


def test_no_required_number_changes():
    rules = begun(KatsGame(Setup())).view().rules
    required = ("actions", "tuna", "torch", "eyes", "purr", "kapture_percent", "can_percent")
    for name in (*required, "self_kapture_percent"):
        assert getattr(rules, name) == getattr(CLASSIC, name)


def test_how_many_are_smart_varies_unless_he_chose():
    def counts(**chosen):
        towns = [KatsGame(Setup(seed, **chosen)).begin() for seed in SEEDS]
        return {sum(kat.smart for kat in only(events.KatArrived, town)) for town in towns}

    assert (counts(), counts(smart=5), counts(classic=True)) == ({4, 5, 6}, {5}, {4})


@pytest.mark.parametrize(
    ("picture", "sees"), [("@.......S", True), ("@...#...S", False), ("@..........S", False)]
)
def test_a_smart_kat_hunts_only_once_it_sees_him(picture, sees):
    alerts = [only(HeadingChanged, pass_turn(street(picture, seed=seed)))[:1] for seed in SEEDS]
    assert (alerts == [[HeadingChanged(0, (0, 0))]] * len(SEEDS)) == sees


def test_it_hears_a_scuffle_through_a_wall():
    assert HeadingChanged(1, (1, 0)) in street("k@.#S").play(Move("west"))


def test_the_first_change_in_a_turn_is_free():
    game = street("@####k")
    left = []
    for action in (Wear("glasses"), Wear("earmuffs"), Wait(), Wear("glasses")):
        game.play(action)
        left.append(game.view().actions_left)
    assert (left, game.view().wearing) == ([2, 1, 2, 2], "glasses")


def test_a_stun_knocks_off_what_he_wears_and_nothing_else_does():
    outcomes = set()
    for seed in SEEDS:
        game = street("@=S", seed=seed, wearing="earmuffs")
        outcomes.add(("TurnLost" in kinds(pass_turn(game)), game.view().wearing))
    assert outcomes == {(True, None), (False, "earmuffs")}


def test_most_smart_kats_and_no_stupid_ones_lurk():
    lurks = []
    for seed in range(60):
        opening = KatsGame(Setup(seed, width=40, height=40, stupid=5, smart=90)).begin()
        lurking = {event.kat for event in only(BeganFaking, opening)}
        smart = {kat.id for kat in only(events.KatArrived, opening) if kat.smart}
        assert lurking <= smart
        lurks += [kat in lurking for kat in smart]
    assert_chance(lurks, 70)


@pytest.mark.parametrize("seed", range(8))
def test_a_faker_comes_near_and_stays_just_out_of_reach(seed):
    game = field("F", 7, seed=seed)
    happened = [event for _ in range(20) for event in pass_turn(game)]
    gaps = [distance(move.to, (3, 7)) for move in only(events.KatMoved, happened)]
    assert min(gaps) == 3
    assert {attack.outcome for attack in only(events.Attacked, happened)} == {"far"}


def test_it_springs_with_both_actions_when_he_ends_a_turn_in_range():
    game = street("@=F")
    turn = kinds(pass_turn(game))
    assert turn[turn.index("Sprang") :].count("Purred") >= 1
    assert game.view().kats[0].known == "Smart"
    assert kinds(pass_turn(street("@F"))).count("Stared") == 2


def test_it_springs_when_he_is_stunned():
    for seed in SEEDS:
        turn = pass_turn(street("S=@..F", seed=seed))
        assert bool(only(Sprang, turn)) == ("TurnLost" in kinds(turn))


@pytest.mark.parametrize(("kat", "percent", "turns"), [("F", 70, 4000), ("k", 5, 1500)])
def test_fakers_overdo_the_tell(kat, percent, turns):
    game = street(f"@=={kat}")
    antics = [event.antic for _ in range(turns) for event in only(AnticSeen, pass_turn(game))]
    assert len(antics) == turns
    assert_chance([antic in game.view().suspects for antic in antics], percent)


def test_an_antic_is_seen_at_first_sight_and_never_in_the_dark():
    game = street("@...k")
    assert not game._state.kats[0].antics
    game.play(Move("east"))
    assert len(game.view().kats[0].antics) == 1


def test_a_kat_that_is_openly_hunting_gets_up_to_no_antics():
    (kat,) = street("@..S").view().kats
    assert (kat.known, kat.antics) == ("Smart", ())


def test_in_a_town_the_tip_off_names_the_tell_and_the_seed_picks_it():
    games = [begun(KatsGame(Setup(seed))) for seed in SEEDS]
    assert all(game.view().suspects == (game._state.tell,) for game in games)
    assert len({game.view().suspects for game in games}) > 5


def test_in_the_campaign_it_names_three_suspects():
    (tip_off,) = only(TippedOff, KatsGame(Setup(campaign=True)).begin())
    assert (len(set(tip_off.suspects)), tip_off.tell in tip_off.suspects) == (3, True)


def test_the_notebook_counts_an_antic_only_once_the_brains_are_known():
    game = street("@..F")
    assert not any(tally.smart or tally.stupid for tally in game.view().notebook)
    game.play(Call(0))
    (antic,) = game.view().kats[0].antics
    assert [tally for tally in game.view().notebook if any(tally[1:])] == [(antic, 1, 0)]


def test_a_right_call_is_free_costs_the_kat_two_turns_and_ends_its_faking():
    game = street("@..F")
    game.play(Call(0))
    assert (game.view().actions_left, game.view().kats[0].known) == (2, "Smart")
    deeds = [only(events.KatMoved | events.Attacked, pass_turn(game)) for _ in range(3)]
    assert [len(turn) for turn in deeds[:2]] == [0, 0]
    assert kinds(deeds[2])[:2] == ["KatMoved", "Purred"]


def test_a_wrong_call_costs_an_action_and_sets_off_the_fakers():
    game = street("k..@....#F")
    happened = game.play(Call(0))
    assert (game.view().actions_left, game.view().kats[0].known) == (1, "Stupid")
    assert {Sprang(1), HeadingChanged(1, (3, 0))} <= set(happened)
    assert kinds(only(events.KatMoved | events.Attacked, game.play(Wait()))[:2]) == [
        "KatMoved",
        "Purred",
    ]


@pytest.mark.parametrize(
    ("picture", "before", "action", "reason"),
    [
        ("@..k", [Call(0)], Call(0), "already"),
        ("@...F", [], Call(0), "in the light"),
        ("@..S", [], Call(0), "openly hunting"),
        ("@..k", [], Call(7), "in the light"),
        ("@..k", [], Mark(0), "classic game"),
    ],
)
def test_what_cannot_be_called(picture, before, action, reason):
    game = street(picture)
    for earlier in before:
        game.play(earlier)
    assert action not in call_actions(game.view())
    with pytest.raises(Refused, match=reason):
        game.play(action)


@pytest.mark.parametrize("kat", "kFS")
def test_a_rattle_takes_an_action_and_brings_every_kat(kat):
    game = street(f"@{'.' * 11}{kat}")
    game.play(Rattle())
    assert (game.view().actions_left, game.view().rattle_turns) == (1, 6)
    for _ in range(9):
        game.play(Wait())
    assert game.view().kats + game.view().last_seen


@pytest.mark.parametrize("action", [Rattle(), Call(0)])
def test_the_classic_town_has_none_of_it(action):
    with pytest.raises(Refused, match="this kind of hunt"):
        staged("@..S").play(action)
