"""Each keepsake does what its one line says, and so does each hunter."""

from collections import Counter

import pytest

from kats_and_dogs.kats.bots import Call, Choose, Move, Use, Wait
from kats_and_dogs.kats.campaign.dawn import STYLES
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken, KeepsakeWorked
from kats_and_dogs.kats.content.kit import Recharged
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tricks import CansGained
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun, kinds, only, pass_turn, started

EAST, FAKER = Move("east"), [BeganFaking(0)]
TURN = [Wait(), Wait()]


def when_it_works(keepsake, picture, actions, **options):
    """The view after the first game in which it works, and what happened."""
    for seed in range(40):
        game = started(picture, seed=seed, keepsake=keepsake, **options)
        happened = [event for action in actions for event in game.play(action)]
        if "KeepsakeWorked" in kinds(happened):
            return game.view(), happened
    raise AssertionError("it never worked")


def moods(view):
    return [kat.mood for kat in view.kats]


AT_WORK = {
    "pillowcase": ("@k#k", [EAST], {"asleep": True}, lambda v: v.actions_left, 2),
    "music": ("@..k", [Wait()], {"smart": False}, moods, ["asleep"]),
    "polish": ("@k", TURN, {"wearing": "glasses"}, moods, ["dazzled"]),
    "shell": ("@=k", TURN, {"wearing": "earmuffs"}, moods, ["asleep"]),
    "fork": ("@=O", TURN, {"wearing": "earmuffs"}, lambda v: v.actions_left, 3),
    "key": (
        "@..k",
        [Use("pole", (1, 0)), Call(0)],
        {"also": FAKER, "gadget": "pole"},
        lambda v: v.charges,
        {"pole": 2},
    ),
    "megaphone": ("k..@..k", [Call(0)], {"also": FAKER}, moods, ["mortified", "startled"]),
    "hook": ("@..k", [Call(0)], {"also": FAKER}, lambda v: v.kats[0].distance, 1),
    "slip": (
        "kkkk ==== ==== @===",
        list(map(Call, range(4))),
        {"also": list(map(BeganFaking, range(4)))},
        lambda v: v.tuna,
        6,
    ),
    "chocolates": (
        "@..k",
        [Call(0)],
        {"smart": False},
        lambda v: (v.actions_left, moods(v)),
        (1, ["blissful"]),
    ),
    "flannel": ("@k.#k", [EAST], {}, moods, ["startled"]),
    "squeaker": ("@kk", [EAST], {}, moods, ["startled"]),
    "trawl": (
        "@kk#k",
        [EAST],
        {"also": [KeepsakeTaken("sack")]},
        lambda v: (len(v.bag), v.actions_left),
        (2, 1),
    ),
    "pepper": ("@k..", TURN, {}, lambda v: (v.kats[0].distance, moods(v)), (3, ["startled"])),
    "heels": ("@k#k", [EAST], {}, lambda v: v.actions_left, 2),
    "salts": ("@=k", TURN, {}, lambda v: v.turn, 2),
    "clock": ("@=k", TURN, {}, lambda v: (v.turn, v.actions_left), (3, 3)),
    "skates": ("@###k", [Wait()] * 7, {}, lambda v: (v.turn, v.actions_left), (4, 3)),
}


@pytest.mark.parametrize("key", AT_WORK)
def test_one_that_answers_an_event(key):
    picture, actions, options, look, expected = AT_WORK[key]
    assert look(when_it_works(key, picture, actions, **options)[0]) == expected


def test_there_are_enough_in_every_style_and_each_is_said_in_a_line():
    assert len(KEEPSAKES) >= 24
    assert min(Counter(k.style for k in KEEPSAKES.values())[style] for style in STYLES) >= 5
    assert all(len(keepsake.about) <= 90 for keepsake in KEEPSAKES.values())


def test_the_cologne_works_once_a_night():
    game = started("k@k", keepsake="cologne", tuna=50)
    assert moods(game.view()) == ["blissful"] * 2
    assert "KeepsakeWorked" not in kinds([event for _ in range(5) for event in pass_turn(game)])


def test_a_wrong_call_loses_the_bet_but_never_the_last_can():
    for tuna, left in ((3, 2), (1, 1)):
        game = started("@..k", keepsake="slip", smart=False, tuna=tuna)
        game.play(Call(0))
        assert game.view().tuna == left


def test_slippers_wake_nobody():
    game = started("@:k", keepsake="slippers", asleep=True)
    assert "MoodChanged" not in kinds(
        [*game.play(EAST), *(e for _ in range(9) for e in pass_turn(game))]
    )


def test_the_cloak_hides_him_beyond_three_squares():
    assert [
        started(f"@{gap}k", keepsake="cloak", hunter="sleuth").view().kats[0].known
        for gap in ("..", "...")
    ] == ["Smart", None]


def test_the_sand_puts_more_kats_to_sleep():
    def sleepers(keepsakes):
        game = started("@k", asleep=True, also=list(map(KeepsakeTaken, keepsakes)))
        happened = game.play(EAST)
        while offers := game.view().legal_actions()[:1] * bool(game.view().offers):
            happened = game.play(offers[0])
        return len({event.kat for event in only(MoodChanged, happened) if event.mood == "asleep"})

    assert sleepers(["sand"]) > sleepers([])


def test_the_strap_holds_through_a_stun():
    game = started("@=k", keepsake="strap", wearing="glasses")
    assert ("TurnLost" in kinds(pass_turn(game)), game.view().wearing) == (True, "glasses")


def test_those_that_change_a_number():
    def view(keepsake, **options):
        return started("@..k", keepsake=keepsake, smart=False, **options).view()

    assert (
        view("goggles").rules.eyes.chance("glasses"),
        view("goggles").rules.purr.chance("glasses"),
    ) == (10, 95)
    assert len(view("monocle").kats[0].antics) == 3
    assert [view("locket", tuna=tuna).actions_left for tuna in (2, 3)] == [3, 2]
    assert (view("sack").kats[0].kapture_percent, view("sack").rules.self_kapture_percent) == (
        90,
        10,
    )


def test_the_egg_timer_makes_a_gadget_last():
    game = started("@..k", keepsake="timer", gadget="wool")
    game.play(Use("wool", (3, 0)))
    assert game.view().kats[0].mood_turns == 5


def test_the_hunters_start_differently():
    views = [
        begun(KatsGame(Setup(campaign=True, hunter=name))).view()
        for name in ("veteran", "sleuth", "tinker")
    ]
    assert [list(view.charges) for view in views] == [
        ["broom", "net"],
        ["camera"],
        ["laser", "wool"],
    ]
    assert len({view.rules for view in views}) == 3


def test_the_sleuth_gains_an_action_by_a_right_call():
    game = started("@..k", hunter="sleuth", also=FAKER)
    game.play(Call(0))
    assert game.view().actions_left == 3


def test_the_tinkers_fifth_bag_recharges_a_gadget():
    game = started(
        "kkk#k k@k##", seed=1, hunter="tinker", gadget="cocoa", asleep=True, keepsake="slippers"
    )
    game.play(Use("cocoa", (1, 1)))
    ways = ("west", "north-west", "north", "north-east", "east")
    happened = [event for way in ways for event in game.play(Move(way))]
    assert (len(only(events.Bagged, happened)), game.view().charges) == (5, {"cocoa": 2})


def test_the_sand_keeps_a_sleeper_beside_him_asleep():
    game = started("@k", keepsake="sand", asleep=True)
    assert "MoodChanged" not in kinds([event for _ in range(9) for event in pass_turn(game)])


@pytest.mark.parametrize(
    ("key", "tuna", "left"), [("heels", 5, 3), ("polish", 5, 4), ("shell", 5, 5)]
)
def test_the_best_ones_have_a_price_in_tuna(key, tuna, left):
    game = started("@k", asleep=True, tuna=tuna)
    game.play(EAST)
    game._state.offers = (key,)
    assert ("can" in KEEPSAKES[key].label(game.view())) == (left < tuna)
    game.play(Choose(key))
    assert game.view().tuna == left


@pytest.mark.parametrize(
    ("key", "turns"),
    [("polish", 1), ("megaphone", 1), ("chocolates", 5), ("flannel", 1), ("squeaker", 1)],
)
def test_how_many_turns_it_costs_a_kat(key, turns):
    picture, actions, options, *_ = AT_WORK[key]
    happened = when_it_works(key, picture, actions, **options)[1]
    change, *_ = only(MoodChanged, happened[happened.index(KeepsakeWorked(key)) :])
    assert change.turns == turns


def test_the_megaphone_stops_the_others_and_not_the_faker():
    happened = started("k..@..k", keepsake="megaphone", also=FAKER).play(Call(0))
    assert [change.kat for change in only(MoodChanged, happened) if change.turns == 1] == [1]


@pytest.mark.parametrize(
    ("picture", "ends_at"), [("@.k", (1, 0)), ("@k ..", (1, 0)), ("@=k", (2, 0))]
)
def test_the_hook_drags_a_faker_only_if_it_is_apart_and_there_is_room(picture, ends_at):
    game = started(picture, keepsake="hook", also=FAKER)
    game.play(Call(0))
    assert game.view().kats[0].at == ends_at


def test_the_slip_pays_on_the_fourth_right_call_and_no_sooner():
    picture, calls, options, *_ = AT_WORK["slip"]
    game = started(picture, keepsake="slip", **options)
    assert [only(CansGained, game.play(call)) for call in calls] == [[], [], [], [CansGained(1)]]


def test_a_wrong_call_can_lose_the_last_can_but_one():
    game = started("@..k", keepsake="slip", smart=False, tuna=2)
    game.play(Call(0))
    assert game.view().tuna == 1


def test_the_chocolates_are_not_wasted_on_a_right_call():
    happened = started("@..k", keepsake="chocolates", also=FAKER).play(Call(0))
    assert (Called(0) in happened, only(KeepsakeWorked, happened)) == (True, [])


def test_the_trawl_gives_one_free_throw_however_many_are_in_reach():
    game = started("@k# kk#", keepsake="trawl", also=[KeepsakeTaken("sack")])
    assert len(only(events.Bagged | events.Missed | events.BaggedSelf, game.play(EAST))) == 2


def test_pepper_makes_only_the_kats_beside_him_sneeze_and_only_after_a_theft():
    game = started("..k@=k..", keepsake="pepper")
    for outcome, sneezers in (("missed", []), ("hit", [0])):
        happened = game._carry_out(game._with_reactions([events.Stared(0, outcome)]), None)
        assert [change.kat for change in only(MoodChanged, happened)] == sneezers


@pytest.mark.parametrize(
    ("picture", "also", "turns"),
    [
        ("k.@.k", [], [1, 1]),
        ("k..@.k", [], [0, 0]),
        ("k#@.k", [], [0]),
        ("k.@.k", [MoodChanged(0, "asleep")], [0, 0]),
    ],
)
def test_the_cologne_needs_two_lively_kats_in_the_light_within_two(picture, also, turns):
    view = started(picture, keepsake="cologne", also=also).view()
    assert [kat.mood_turns for kat in view.kats] == turns


def test_the_cologne_waits_for_the_start_of_a_turn():
    game = started("@..k ...k", keepsake="cologne", smart=False)
    assert not only(KeepsakeWorked, game.play(EAST))


def test_the_music_box_lulls_only_the_nearest():
    game = started("k..@.k", keepsake="music", smart=False)
    assert only(MoodChanged, game.play(Wait())) == [MoodChanged(1, "asleep")]


def test_slippers_silence_a_throw_even_for_a_sleeper_beside_him():
    game = started("k@k", keepsake="slippers", asleep=True)
    assert not only(MoodChanged, game.play(EAST))


@pytest.mark.parametrize(("breed", "naps"), [("moggy", {True, False}), ("baron", {False})])
def test_the_sand_misses_some_kats_and_every_officer(breed, naps):
    game = started("@#k", keepsake="sand")
    game._state.lit = ()  # as it is before the night's first turn
    arrival = events.KatArrived(0, "Kat0", True, (2, 0), breed)
    assert {bool(KEEPSAKES["sand"].answer(game._hunt, arrival)) for _ in range(20)} == naps


def test_he_is_told_when_a_keepsake_works():
    game, told = started("@k#k", keepsake="pillowcase", asleep=True), []
    game.play(EAST, told.append)
    assert KEEPSAKES["pillowcase"].news in [percept.detail for percept in told]


def test_the_tinker_gets_no_charge_from_his_other_bags():
    game = started("@kkkkkkk", hunter="tinker")
    game._state.charges["net"] = 0
    bags = [game._carry_out(game._with_reactions([events.Bagged(kat)]), None) for kat in range(6)]
    assert [len(only(Recharged, happened)) for happened in bags] == [0, 0, 0, 0, 1, 0]
