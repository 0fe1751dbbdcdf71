"""Each breed's trick, and its answer."""

import pytest

from kats_and_dogs.kats.bots import Call, Move, Wait
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.arrivals import MOST_LOOSE
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.breeds.brawlers import Pocketed
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.terrain import TERRAIN
from kats_and_dogs.kats.content.tricks import CansGained, HalfBagged, TrickPlayed
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area
from tests.support.stage import first_turns, kats_turn, kinds, only, pass_turn, started

EAST, WEST, SOUTH = Move("east"), Move("west"), Move("south")


def trick(game):
    (plan,) = [kat.plan for kat in game.view().movers if kat.plan and kat.plan.trick] or [None]
    return plan


def moods(game):
    return [kat.mood for kat in game._state.kats.values()]


def yard(row, **options):
    """Open ground, with `row` across the middle of it."""
    rows = ["." * len(row)] * 3
    return started(" ".join([*rows, row, *rows]), **options)


def test_each_has_its_own_letter():
    assert len({breed.glyph for breed in BREEDS.values()} - set(TERRAIN)) == len(BREEDS)


@pytest.mark.parametrize("smart", [True, False])
@pytest.mark.parametrize(
    ("letter", "word", "gaps"),
    [
        ("p", "pounce", [3, 4]),
        ("y", "yowl", [1, 2]),
        ("c", "croon", [3, 4, 5]),
        ("e", "squint", [2, 3, 4, 5]),
        ("V", "flop", [1, 2, 3, 4, 5]),
    ],
)
def test_a_trick_has_its_range_whatever_the_brains_and_shows_even_from_the_dark(
    letter, word, gaps, smart
):
    plans = {gap: trick(started(f"@{'.' * (gap - 1)}{letter}", smart=smart)) for gap in range(1, 8)}
    assert [gap for gap in plans if plans[gap]] == gaps
    assert all(plans[gap].trick == word and (0, 0) in plans[gap].marked for gap in gaps)


@pytest.mark.parametrize("picture", ["@.#p", "@#y", "@.#c", "@.#e", "@.#V", "@.#G", "@... ...e"])
def test_no_trick_goes_through_a_wall_nor_a_line_round_a_corner(picture):
    assert trick(started(picture)) is None


@pytest.mark.parametrize(("picture", "turns"), [("@=y", [0, 3, 6]), ("@==c", [0, 3, 6])])
def test_a_yowler_or_crooner_rests_for_two_turns(picture, turns):
    game = started(picture, smart=False, tuna=99, wearing="earmuffs", keepsake="strap")
    played = []
    while game.turn < 8:
        played += [game.turn - 1] if trick(game) else []
        game._state.daze = "stunned"  # so that no purr costs him a turn
        kats_turn(game)
    assert played == turns


def test_a_pouncer_lands_at_his_feet_if_he_steps_aside_and_stares_if_not():
    stays, steps = started(".@..p"), started(".@..p")
    assert (kinds(only(events.Attacked, kats_turn(stays))), stays.view().kats[0].at) == (
        ["Stared"],
        (2, 0),
    )
    steps.play(WEST)
    assert (only(events.Attacked, kats_turn(steps)), steps.view().kats[0].at) == ([], (1, 0))


def test_a_yowl_dazes_its_friends_and_wakes_the_street():
    game = started(".@.yk....k", also=[MoodChanged(2, "asleep")])
    game.play(WEST)
    assert not only(events.Attacked, kats_turn(game))
    assert moods(game) == ["awake", "dazed", "awake"]


def test_a_croon_takes_two_steps_to_escape():
    for steps, is_purred_at in ((1, True), (2, False)):
        game = started("..@==c")
        happened = [e for action in ([WEST] * steps + [Wait()])[:2] for e in game.play(action)]
        assert bool(only(events.Purred, happened)) == is_purred_at


def test_a_squint_dazes_every_kat_in_its_line_and_misses_him_off_it():
    game = started("@O.e .===", smart=False, also=[MoodChanged(0, "startled", 1)])
    game.play(SOUTH)
    assert (only(events.Attacked, kats_turn(game)), moods(game)) == ([], ["dazed", "awake"])


def test_a_burglar_runs_off_slowly_and_the_can_is_won_back():
    game = next(game for game, _ in first_turns("@b......") if game.view().tuna == 4)
    pass_turn(game)
    (burglar,) = game.view().kats
    assert (burglar.distance, burglar.apparent_mood.caption) == (2, "has your tuna")
    happened = []
    while not game.view().offers:
        happened += game.play(EAST)
    assert only(CansGained, happened) == [CansGained(1)]


def test_a_chonk_takes_two_throws_and_has_one_action():
    game = started("@O", asleep=True)
    assert (kinds(game.play(EAST))[1], game.view().kats[0].throws) == ("HalfBagged", 1)
    assert kinds(kats_turn(started("@O"))).count("Stared") == 1


def test_a_zoomer_runs_four_squares_and_then_lies_helpless_for_a_turn():
    game = started("@......z")
    assert (kinds(kats_turn(game)).count("KatMoved"), game.view().kats[0].kapture_percent) == (
        4,
        99,
    )
    assert (only(events.KatMoved | events.Attacked, kats_turn(game)), moods(game)) == (
        [],
        ["awake"],
    )


@pytest.mark.parametrize("smart", [True, False])
def test_a_possum_looks_the_same_and_only_a_smart_one_springs(smart):
    game = started("@.u", smart=smart)
    (possum,) = game.view().kats
    assert (possum.mood, possum.kapture_percent, len(possum.antics)) == ("dozing", 99, 1)
    assert ("Stared" in kinds(game.play(EAST))) == smart
    assert ("Purred" in kinds(kats_turn(started("@.u", smart=smart)))) == smart


def test_a_shamming_possum_can_be_called():
    game = started("@.u")
    game.play(Call(0))
    assert "Stared" not in kinds(game.play(EAST))


def test_the_barons_flop_always_takes_a_can_and_always_winds_him():
    stays, leaves = yard("...@.V..", wearing="glasses"), yard("...@.V..")
    assert stays.view().kats[0].kapture_percent == 5
    kats_turn(stays)
    leaves.play(Move("south-west"))
    kats_turn(leaves)
    assert (stays.view().tuna, leaves.view().tuna) == (4, 5)
    (baron,) = leaves.view().kats
    assert (baron.at, baron.mood, baron.kapture_percent) == ((3, 3), "winded", 99)


@pytest.mark.parametrize(("throws", "squares"), [(0, 5), (1, 9), (2, 17)])
def test_each_throw_widens_his_flop(throws, squares):
    assert len(trick(yard("...@..V", also=[HalfBagged(0)] * throws)).marked) == squares


def test_a_boss_that_is_hit_leaps_away_and_calls_for_help():
    game = yard("@V............", also=[MoodChanged(0, "winded", 1)])
    assert len(only(events.KatArrived, game.play(EAST))) == 1
    (baron,) = game.view().kats[:1] or game.view().last_seen
    assert (game._state.kats[0].at[0], moods(game)[0], baron.throws) == (4, "startled", 2)


@pytest.mark.parametrize(
    ("row", "mood", "x"), [("#.@..G", "winded", 1), ("......@..G", "awake", 2)]
)
def test_the_sergeant_is_winded_only_if_a_wall_stops_his_charge(row, mood, x):
    game = yard(row)
    game.play(SOUTH)
    assert not only(events.Attacked, kats_turn(game))
    assert (moods(game), game._state.kats[0].at) == ([mood], (x, 3))


def test_the_nanny_tips_a_smart_kat_out_behind_her_and_its_purr_dazes_her():
    game = started("@N..", tuna=50)
    (kitten,) = only(events.KatArrived, kats_turn(game))
    assert (kitten.smart, kitten.at) == (True, (2, 0))
    kats_turn(game)
    assert (moods(game)[0], game.view().kats[0].kapture_percent) == ("dazed", 99)


def test_the_empress_glares_at_all_that_no_pillar_hides():
    game = started("....... .@I..Q. .......", hunter="sleuth")
    marked = Area.of(trick(game).marked)
    assert ((1, 1) in marked, (3, 1) in marked, (3, 0) in marked) == (False, True, True)
    assert (only(TrickPlayed, kats_turn(game)), moods(game)) == (
        [TrickPlayed(0, "glare")],
        ["winded"],
    )
    assert game.view().tuna == 5


@pytest.mark.parametrize(("throws", "word"), [(1, "flop"), (2, "crash")])
def test_in_a_rage_she_flops_and_then_charges(throws, word):
    assert trick(yard("...@..Q", also=[HalfBagged(0)] * throws)).trick == word


def test_a_burglar_pockets_a_can_only_when_its_stare_lands():
    turns = [turn for _, turn in first_turns("@b", wearing="glasses")]
    thefts = [[stare.outcome for stare in only(events.Stared, turn)].count("hit") for turn in turns]
    assert [len(only(Pocketed, turn)) for turn in turns] == thefts
    assert set(thefts) == {0, 1}


def test_a_burglar_seems_to_flee_only_while_it_has_a_can_and_is_on_its_feet():
    def caption(*also):
        return started("@.b.", also=also).view().kats[0].apparent_mood.caption

    assert caption(Pocketed(0)) == "has your tuna"
    assert "has your tuna" not in (caption(), caption(Pocketed(0), MoodChanged(0, "dazed", 2)))


def test_a_burglar_with_its_back_to_the_wall_stays_put():
    assert started("... @.b ...", also=[Pocketed(0)]).view().kats[0].plan.steps == []


@pytest.mark.parametrize("smart", [True, False])
def test_a_possum_arrives_dozing_and_is_shamming_just_if_it_is_smart(smart):
    for seed in range(6):
        game = started("@..#k", seed=seed)
        arrival = game._with_reactions([events.KatArrived(1, "Late", smart, (2, 0), "possum")])
        happened = game._carry_out(arrival, None)
        assert (moods(game)[1], BeganFaking(1) in happened) == ("dozing", smart)


def test_a_boss_that_is_hit_loses_one_turn():
    game = yard("@V....", also=[MoodChanged(0, "winded", 1)])
    assert only(MoodChanged, game.play(EAST)) == [MoodChanged(0, "startled", 1)]


@pytest.mark.parametrize(
    ("row", "unloads"),
    [("@...N.", True), ("@....N.", False), ("@.N.kk", False), ("@.N..kk", True)],
)
def test_the_nanny_unloads_within_four_of_him_unless_two_kats_are_within_three_of_her(row, unloads):
    assert bool(trick(started(row))) == unloads


def test_the_nanny_rests_for_two_turns_after_unloading():
    game, unloads = started("@=N.", also=[TrickPlayed(0, "unload")]), []
    for _ in range(3):
        game._state.daze = "stunned"  # so that no purr costs him a turn
        unloads.append(bool(trick(game)))
        kats_turn(game)
    assert unloads == [False, False, True]


def test_no_kitten_is_tipped_onto_him():
    game = started("@.N #.#")
    assert trick(game).marked == ((1, 1),)
    game.play(Move("south-east"))
    assert not only(events.KatArrived, kats_turn(game))


@pytest.mark.parametrize("loose", [MOST_LOOSE - 1, MOST_LOOSE])
def test_no_kitten_is_tipped_into_a_full_district(loose):
    game = started("@.N.###" + "k" * (loose - 1), smart=False)
    kats_turn(game)
    assert game.view().loose == MOST_LOOSE


@pytest.mark.parametrize(("gap", "glares"), [(7, True), (8, False)])
def test_the_empress_glares_from_seven_squares(gap, glares):
    assert bool(trick(started(f"@{'.' * (gap - 1)}Q"))) == glares


@pytest.mark.parametrize("throws", [0, 1])
def test_she_keeps_her_throne_until_she_is_hit(throws):
    game = started("@.......Q", also=[HalfBagged(0)] * throws)
    assert bool(only(events.KatMoved, kats_turn(game))) == bool(throws)
