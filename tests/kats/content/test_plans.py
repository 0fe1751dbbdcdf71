"""The torch draws a crowd, and each Kat shows its next move and keeps to it."""

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import Move, Wait
from kats_and_dogs.kats.content.finds import FindPlaced
from kats_and_dogs.kats.content.legend import Plan
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.plans import WOUND_UP, PlanMade, make_plan
from kats_and_dogs.kats.content.rattle import Rattled
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.grid import distance
from tests.support.odds import assert_chance
from tests.support.stage import kats_turn, kinds, only, planned, staged, started, street

SEEDS = range(12)


def field(row, **options):
    """Open ground, with `row` across the middle of it."""
    rows = ["." * len(row)] * 4
    return street(" ".join([*rows, row, *rows]), **options)


def deeds(happened):
    words = {events.Purred: "purr", events.Stared: "stare"}
    return tuple(
        words.get(type(e)) or e.to for e in only(events.KatMoved | events.Attacked, happened)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_stupid_kat_does_just_what_it_showed(seed):
    game = field("...@..k...", seed=seed)
    plan = game.view().kats[0].plan
    assert (plan.aim, len(plan.deeds)) == ("wandering", 2)
    assert deeds(kats_turn(game)) == plan.deeds


@pytest.mark.parametrize("gap", [2, 3, 6])
def test_with_the_same_dice_a_fakers_plan_is_the_very_one_that_a_stupid_kat_would_show(gap):
    def plans(letter):
        hunt = field(f"...@{'.' * (gap - 1)}{letter}...")._hunt
        hunt.state.plans.clear()
        hunt.dice = Dice(0)
        return [make_plan(hunt, hunt.state.kats[0]) for _ in SEEDS]

    assert plans("k") == plans("F")


def test_a_stupid_kat_steps_on_sixty_percent_of_its_actions_and_purrs_or_stares_on_the_rest():
    hunt = field("@..k...")._hunt
    hunt.state.plans.clear()
    firsts = [make_plan(hunt, hunt.state.kats[0]).deeds[0] for _ in range(5000)]
    assert_chance([not isinstance(deed, str) for deed in firsts], 60)
    assert_chance([deed == "purr" for deed in firsts], 20)


@pytest.mark.parametrize(("gap", "is_drawn"), [(3, False), (4, True), (24, True), (25, False)])
def test_from_a_distance_its_steps_are_towards_the_torch(gap, is_drawn):
    turns = [kats_turn(field(f"@{'.' * (gap - 1)}k...", seed=seed)) for seed in SEEDS]
    firsts = [deeds(turn)[0] for turn in turns if not isinstance(deeds(turn)[0], str)]
    assert ({distance(to, (0, 4)) for to in firsts} == {gap - 1}) == is_drawn


def test_a_hunting_kat_attacks_instead_of_stepping_as_soon_as_he_is_in_range():
    stays, backs_off, closes = (street("..@..S") for _ in range(3))
    assert stays.view().kats[0].plan == Plan("hunting", ((4, 0), (3, 0)))
    assert deeds(kats_turn(stays)) == ((4, 0), "purr")
    backs_off.play(Move("west"))
    assert deeds(kats_turn(backs_off)) == ((4, 0), (3, 0))
    closes.play(Move("east"))
    assert deeds(closes.play(Move("east"))) == ("stare", "stare")


def test_standing_in_its_way_ends_its_turn():
    game = planned(street("@.k."), 0, (1, 0), "stare")
    game.play(Move("east"))
    assert deeds(kats_turn(game)) == ()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_two_plans_collide(seed):
    game = street("kkk.... k.k.@.. kkk....", seed=seed, day=True)
    shown = {kat.id: kat.plan.steps for kat in game.view().kats}
    taken = only(events.KatMoved, kats_turn(game))
    for kat, steps in shown.items():
        assert [move.to for move in taken if move.kat == kat] == steps


def test_a_kat_that_he_comes_upon_shows_its_plan_at_once_and_one_in_the_dark_shows_none():
    game = street("@...k")
    assert not game._state.plans
    game.play(Move("east"))
    assert game.view().kats[0].plan


def test_a_plan_is_not_made_again_by_his_own_actions():
    game = field("...@..k...")
    assert not only(PlanMade, game.play(Wait()))


def test_a_chaser_makes_for_where_he_is_running_to():
    rows = ["." * 20] * 6
    game = street(" ".join(["@" + "." * 19, *rows[:5], "......S" + "." * 13]), day=True)
    game.play(Move("east"))
    game.play(Move("east"))
    game._state.move(game._state.kats[0], (9, 4))
    game._state.plans.clear()
    game.play(Wait())
    first, second = game.view().kats[0].plan.steps
    assert (distance(first, (6, 0)), distance(second, (6, 0))) == (3, 2)


def test_mud_ends_a_kats_turn():
    assert deeds(kats_turn(started("@...%k", hunter="sleuth"))) == ((4, 0),)


def test_the_classic_town_has_no_plans():
    game = staged("@..S")
    assert (game.view().kats[0].plan, "PlanMade" in kinds(kats_turn(game))) == (None, False)


def next_plans(game, count=30):
    """Many plans that Kat 0 might make, as things stand."""
    game._state.plans.clear()
    return [make_plan(game._hunt, game._state.kats[0]) for _ in range(count)]


@pytest.mark.parametrize(("gap", "is_shown"), [(8, True), (9, False)])
def test_by_day_plans_are_shown_within_eight_squares(gap, is_shown):
    assert bool(street(f"@{'.' * (gap - 1)}k", day=True).view().kats[0].plan) == is_shown


def test_he_is_warned_of_a_trick_even_from_the_dark_and_of_no_other_plan():
    game = started("@....k")
    assert game._perceive(PlanMade(0, Plan("busy", trick="croon"))).cue is WOUND_UP
    assert game._perceive(PlanMade(0, Plan("hunting"))) is None


@pytest.mark.parametrize(("picture", "steps"), [("@..Xk", [(3, 0)]), ("@.X.k", [(3, 0), (2, 0)])])
def test_a_kat_that_comes_next_to_a_box_gets_in_and_stops(picture, steps):
    for plan in next_plans(started(picture)):
        assert (plan.steps, plan.stops_at) == (steps, steps[-1])


def test_a_kat_that_starts_beside_a_box_attacks_nobody():
    assert not only(events.Attacked, kats_turn(started("@kX")))


def test_a_hunting_kat_still_attacks_on_its_way_to_mud():
    assert "purr" in deeds(kats_turn(started("@%k")))


@pytest.mark.parametrize("crowd", [0, 41])
def test_a_kat_plans_no_step_onto_another_however_full_the_town(crowd):
    game = started(f"@.kk#{'k' * crowd}", also=[events.KatMoved(0, (1, 0))], smart=False)
    game._state.move(game._state.kats[1], (2, 0))
    assert not any(plan.steps for plan in next_plans(game))


@pytest.mark.parametrize(("aim", "follows"), [("wandering", True), ("hunting", False)])
def test_a_kat_may_follow_one_that_is_sure_to_have_left(aim, follows):
    game = planned(street("@..kS"), 0, (2, 0), aim=aim)
    assert ((3, 0) in make_plan(game._hunt, game._state.kats[1]).steps) == follows


@pytest.mark.parametrize(
    ("was", "kat", "goal"),
    [((3, 5), (11, 9), (9, 5)), ((5, 3), (9, 11), (5, 9)), ((4, 5), (9, 2), (5, 5))],
)
def test_only_two_steps_in_a_turn_make_a_chaser_aim_two_turns_ahead(was, kat, goal):
    game = street(" ".join(["@S" + "." * 11, *["." * 13] * 12]))
    state = game._state
    state.hunter, state.hunter_was = (5, 5), was
    state.move(state.kats[0], kat)
    assert {distance(plan.steps[-1], goal) for plan in next_plans(game)} == {2}


def test_a_rattled_kat_wastes_no_action_until_the_rattle_has_worn_off():
    game = street("@.......k")
    Rattled(1).apply(game._state)
    assert {plan.deeds for plan in next_plans(game)} == {((7, 0), (6, 0))}
    Rattled(0).apply(game._state)
    assert any("purr" in plan.deeds for plan in next_plans(game))


@pytest.mark.parametrize(
    ("also", "nearest"), [([], 6), ([HeadingChanged(0, (0, 0))], 5), ([Rattled(2)], 5)]
)
def test_a_guard_keeps_within_two_of_its_find_until_it_hears_him(also, nearest):
    game = started("@......k...", smart=False, also=[FindPlaced("can", (8, 0)), *also])
    assert min(x for plan in next_plans(game, 60) for x, _ in plan.steps) == nearest
