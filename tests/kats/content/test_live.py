"""The rules of a live night."""

from collections import Counter

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.content.beat import TICKS_A_TURN
from kats_and_dogs.kats.content.bluff import Call
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.live import DropClock, Tick
from kats_and_dogs.kats.content.plans import PlanMade
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tricks import TrickPlayed
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Move, Wait, Wear
from kats_and_dogs.kats.game import KatsGame
from tests.support.slow import slow_except
from tests.support.stage import begun, only, started, street

HALF_A_TURN = TICKS_A_TURN // 2
KINDS = [{}, {"classic": True}, {"campaign": True}]


def live(picture, **options):
    return street(picture, realtime=True, **options)


def ticks(game, count):
    return [event for _ in range(count) if not game.is_over for event in game.play(Tick())]


def until(game, condition):
    for _ in range(20 * TICKS_A_TURN):
        if condition(game.view()):
            return game
        game.play(Tick())
    raise AssertionError("it never happened")


def winding_up(picture="..@.S", seed=0):
    return until(live(picture, seed=seed), lambda view: view.live.winding_up)


def test_he_gets_one_action_back_each_half_turn_and_keeps_at_most_two():
    game = live("@..........####k")
    game.play(Move("east")), game.play(Move("east"))
    with pytest.raises(Refused, match="no action"):
        game.play(Move("east"))
    in_hand = [ticks(game, 1) and game.view().actions_left for _ in range(2 * TICKS_A_TURN)]
    assert in_hand == [0] * 5 + [1] * 6 + [2] * 13


def test_spending_his_actions_moves_neither_the_clock_nor_a_kat():
    game = live("@......S")
    happened = game.play(Wait()) + game.play(Wait())
    assert (game.turn, only(events.KatMoved, happened)) == (1, [])


def test_kats_step_one_by_one_and_twice_a_turn():
    game = live("S.......@.......S " + "................. " * 6 + "........S........", day=True)
    ticks(game, TICKS_A_TURN)
    moved = [[move.kat for move in only(events.KatMoved, ticks(game, 1))] for _ in range(12)]
    assert max(map(len, moved)) == 1
    assert Counter(kat for kats in moved for kat in kats) == {0: 2, 1: 2, 2: 2}


def test_an_attack_winds_up_for_half_a_turn_in_plain_sight():
    game = winding_up()
    seen = []
    while not only(events.Purred, (view := game.view()) and ticks(game, 1)):
        seen.append((view.live.winding_up[4, 0], view.danger_at(view.hunter)))
    assert seen == [(n / HALF_A_TURN, "purr") for n in range(HALF_A_TURN - 1)]


def test_he_can_step_away_at_the_last_moment():
    game = winding_up()
    ticks(game, HALF_A_TURN - 1), game.play(Move("west"))
    assert [purr.outcome for purr in only(events.Purred, ticks(game, 1))] == ["far"]


def test_he_can_swap_with_no_action_in_hand_and_the_odds_are_the_usual_ones():
    outcomes = Counter()
    for seed in range(150):
        game = winding_up(seed=seed)
        game.play(Wait()), game.play(Wait()), game.play(Wear("earmuffs"))
        outcomes[only(events.Purred, ticks(game, HALF_A_TURN))[0].outcome] += 1
    assert outcomes["hit"] / 150 == pytest.approx(0.4, abs=0.1)
    assert outcomes["missed"] / 150 == pytest.approx(0.2, abs=0.1)


def test_a_stun_ends_just_when_the_view_says():
    game = until(live("..@.S", tuna=50), lambda view: view.daze)
    left = game.view().live.dazed_for
    assert TICKS_A_TURN <= left <= 2 * TICKS_A_TURN
    ticks(game, left - 1)
    with pytest.raises(Refused, match="stunned"):
        game.play(Wear("glasses"))
    assert ticks(game, 1)
    assert (game.view().daze, game.view().actions_left) == (None, 2)


def test_a_gadget_can_borrow_one_action_and_no_more():
    game = started("@....k", gadget="catnip", realtime=True)
    game.play(Wait()), game.play(Wait()), game.play(Use("catnip", (2, 0)))
    with pytest.raises(Refused, match="no action"):
        game.play(Call(0))
    assert [ticks(game, HALF_A_TURN) and game.view().actions_left for _ in "ab"] == [0, 1]


def test_without_its_clock_it_goes_on_in_turns():
    game = winding_up()
    game.play(DropClock())
    assert (game.view().live, game.view().kats[0].plan.aim) == (None, "hunting")
    assert only(events.Purred, game.play(Wait()) + game.play(Wait()))
    with pytest.raises(Refused):
        game.play(Tick())


@pytest.mark.parametrize(("difficulty", "smart"), [("easy", 1), ("normal", 3), ("hard", 7)])
def test_the_crowd_has_half_the_smart_kats_unless_he_chooses(difficulty, smart):
    assert Setup(difficulty=difficulty, realtime=True).crowd.smart == smart
    assert Setup(difficulty=difficulty, realtime=True, smart=9).crowd.smart == 9


@pytest.mark.parametrize("kind", KINDS, ids=["town", "classic", "campaign"])
@pytest.mark.parametrize("seed", slow_except(range(25), 0, 1))
def test_no_attack_reaches_him_unannounced_and_no_kat_has_extra_actions(seed, kind):
    game, dice = begun(KatsGame(Setup(seed, realtime=True, **kind))), Dice(seed, 5)
    bot, shown_at, deeds, now = BOTS["careful"](dice), {}, Counter(), 0
    while not game.is_over and game.turn < 90:
        view = game.view()
        is_idle = view.phase == "hunting" and dice.chance(60)
        action = game.forced_action() or (Tick() if is_idle else bot(view))
        now, turn, tricks = now + isinstance(action, Tick), game.turn, set()
        for event in game.play(action):
            if isinstance(event, PlanMade):
                shown_at[event.kat] = now
            elif isinstance(event, TrickPlayed):
                tricks.add(event.kat)
            elif isinstance(event, events.Attacked) and event.outcome != "far":
                wanted = TICKS_A_TURN if event.kat in tricks else HALF_A_TURN
                assert now - shown_at[event.kat] >= wanted
            if type(event) in (events.KatMoved, events.Stared, events.Purred):
                deeds[turn, event.kat] += isinstance(action, Tick)
    assert 0 < max(deeds.values()) <= (4 if kind.get("campaign") else 2)  # a Zoomer has four
