"""The edges of the rules: exact thresholds, durations and who is affected."""

from collections import Counter

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.game import Result
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import draw_plan
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use, gadget_actions
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tricks import KatLeapt
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.engine import events, minds
from kats_and_dogs.kats.engine.actions import Move, Wait
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun, first_turns, kinds, only, pass_turn, staged, started


class Loaded(Dice):
    """Its first roll is given, and must be of a hundred."""

    def __init__(self, first):
        super().__init__(0)
        self.first = first

    def below(self, limit):
        first, self.first = self.first, None
        assert first is None or limit == 100
        return super().below(limit) if first is None else first


def test_each_chance_is_exact_over_the_hundred_rolls():
    hunt = staged("@k.", wearing="glasses")._hunt

    def every_roll(deed):
        for roll in range(100):
            hunt.dice = Loaded(roll)
            yield next(iter(deed(hunt, hunt.state.kats[0])))

    throws = Counter(every_roll(type(hunt).throw))
    assert throws == {events.BaggedSelf(): 1, events.Bagged(0): 75, events.Missed(0): 24}
    stares = Counter(stare.outcome for stare in every_roll(minds.stare))
    assert stares == {"hit": 30, "blocked": 30, "missed": 40}
    assert kinds(every_roll(minds.stupid_action)).count("KatMoved") == 60


def test_a_kat_never_steps_onto_the_hunter():
    for seed in range(30):
        assert (0, 0) not in [
            move.to for move in only(events.KatMoved, pass_turn(staged("@k.", seed=seed)))
        ]


@pytest.mark.parametrize(
    ("event", "habit"),
    [
        (events.Stared(0, "far"), "stared at nothing"),
        (events.Stared(0, "missed"), "attacked"),
        (events.Purred(0, "wasted"), "purred at nothing"),
        (events.Purred(0, "blocked"), "attacked"),
    ],
    ids=repr,
)
def test_a_habit_is_noted_only_if_it_was_seen(event, habit):
    for picture, habits in (("@.k", (habit,)), ("@#k", ())):
        state = staged(picture)._state
        event.apply(state)
        assert state.kats[0].habits == habits


def test_the_result_and_the_speed_bonus():
    game = staged("@k")
    game.play(Move("east"))
    assert game.result() == Result(True, 100 + 250 + 35, 1, "1 of 1 Kats in Testing")
    slow, lost = replace(game.view(), turn=9), replace(game.view(), won=False, tuna=0, bag=())
    assert (scoring.score_lines(slow)["Speed"], scoring.score(lost)) == (0, 0)
    assert scoring.score_lines(replace(game.view(), won=False))["Speed"] == 0


@pytest.mark.parametrize("district", DISTRICTS)
@pytest.mark.parametrize("goal", ["rescue", "hoard", "hold", "ringleader", "lieutenant"])
def test_any_goal_can_be_reached_in_any_district_and_no_kat_starts_near(district, goal):
    for seed in range(4):
        game = begun(KatsGame(Setup(seed, campaign=True)))
        route = Route(district, goal, ("possum",), "daring")
        game._carry_out(begin_night(game._hunt, game.setup, route, 5), None)
        state, turn = game._state, 0
        assert min(distance(kat.at, state.hunter) for kat in state.kats.values()) >= 5
        at = state.hunter
        for site in game.view().sites:
            turn, at = turn + Routes(Area.of([at]), state.town.open).length(site.at) / 2, site.at
            assert turn + 3 < (site.turns_left or 99)


def test_campaigns_differ_and_some_kats_nap():
    games = [begun(KatsGame(Setup(seed, campaign=True))) for seed in range(12)]
    assert len({game._state.town.ground for game in games}) == 12
    assert len({draw_plan(seed).breeds for seed in range(12)}) > 8
    moods = Counter(kat.mood for game in games for kat in game._state.kats.values())
    assert 0 < moods["asleep"] < moods["awake"]


def test_the_gift_of_tuna():
    game = started("@k", asleep=True)
    game.play(Move("east"))
    game._state.offers = ("tuna",)
    game.play(Choose("tuna"))
    assert game.view().tuna == 7


@pytest.mark.parametrize(
    ("picture", "yowls"), [("@===y", True), ("@====y", False), ("@=#y", False)]
)
def test_a_yowler_must_see_him_within_four(picture, yowls):
    game = started(picture)
    assert ("Yowled" in kinds(pass_turn(game) + pass_turn(game))) == yowls


def test_a_yowler_rests_for_eight_turns_and_the_bell_comes_round_again():
    game = started("@==y")
    turns = [kinds(pass_turn(game)) for _ in range(51)]
    assert [n for n, turn in enumerate(turns[:20]) if "Yowled" in turn] == [1, 11]
    assert [n for n, turn in enumerate(turns, 1) if "BellRang" in turn] == [20, 40]


def test_even_a_stupid_burglar_stares_when_it_can():
    assert all(kinds(turn)[4] == "Stared" for _, turn in first_turns("@b..", smart=False))
    assert any(kinds(turn)[4] != "Stared" for _, turn in first_turns("@.b..", smart=False))


@pytest.mark.parametrize(
    ("picture", "hums"), [("@=c", False), ("@====c", True), ("@=====c", False)]
)
def test_a_crooner_hums_only_between_three_and_five_and_the_purr_is_its_whole_turn(picture, hums):
    games = [
        game
        for game, _ in first_turns(picture, smart=False)
        if game._state.kats[0].mood == "humming"
    ]
    assert bool(games) == hums
    for game in games:
        assert game.view().threats()[0].purrs_at((0, 0))
        happened = pass_turn(game)
        assert kinds(happened)[4:6] == ["MoodChanged", "Purred"]
        assert kinds(happened)[6] not in ("Purred", "Stared", "KatMoved")


def test_a_pouncer_lands_beside_him_even_from_two():
    for picture in ("@.p", "@...p"):
        assert {only(KatLeapt, turn)[0].to for _, turn in first_turns(picture)} == {(1, 0)}


def test_a_dodger_is_not_cornered_by_something_two_squares_off():
    assert started("...B @d.. ....").view().kats[0].kapture_percent == 40


def test_the_empress_wakes_and_flounces_as_far_as_she_can():
    game = started("....Q@", asleep=True)
    game.play(Move("west"))
    assert (game._state.kats[0].at, game._state.kats[0].mood) == ((1, 0), "awake")


@pytest.mark.parametrize(
    ("gadget", "targets"),
    [
        ("laser", [(1, 0), (3, 0), (1, 1)]),
        ("catnip", [(0, 0), (1, 0), (2, 0), (3, 0), (1, 1)]),
        ("mouse", [(1, 0), (2, 0), (3, 0), (1, 1)]),
        ("pole", [(1, 0), (1, 1)]),
        ("net", [(2, 0)]),
    ],
)
def test_where_each_gadget_may_be_aimed(gadget, targets):
    view = started("@.k...#k B.BBB###", gadget=gadget).view()
    assert gadget_actions(view) == [Use(gadget, at) for at in targets]


def test_the_laser_takes_the_kat_nearest_the_dot_and_the_best_aim_comes_first():
    view = started("k.@.k. ......", gadget="laser").view()
    assert [kat.name for kat in GADGETS["laser"].caught(view, (3, 0))] == ["Kat1"]
    assert GADGETS["pole"].suggestions(started("@..k").view())[0] == (2, 0)
    assert GADGETS["mouse"].suggestions(started("@k..").view())[0] == (3, 0)


@pytest.mark.parametrize(("gadget", "at"), [("laser", (1, 0)), ("cucumber", (0, 0))])
def test_a_dazzled_or_startled_kat_loses_exactly_one_turn(gadget, at):
    game = started("@.k", gadget=gadget)
    happened = game.play(Use(gadget, at)) + game.play(Wait())
    assert not {"Stared", "Purred", "KatMoved"} & set(kinds(happened))
    assert game.view().kats[0].mood == "awake"


def test_the_mouse_draws_kats_within_seven_for_two_turns_and_they_do_not_attack():
    game = started("k......@...k###k", gadget="mouse")
    happened = game.play(Use("mouse", (4, 0))) + game.play(Wait())
    assert [kat.mood for kat in game._state.kats.values()] == ["chasing", "chasing", "awake"]
    happened += pass_turn(game)
    assert (game._state.kats[0].at, game._state.kats[0].mood) == ((4, 0), "awake")
    assert not [event for event in only((events.Stared, events.Purred), happened) if event.kat < 2]


def test_a_stupid_kat_neither_hunts_by_sight_nor_stays_where_a_noise_was():
    assert not any("HeadingChanged" in kinds(turn) for _, turn in first_turns("@...k", smart=False))
    game = started("@=k", smart=False)
    HeadingChanged(0, (1, 0)).apply(game._state)
    assert only(HeadingChanged, pass_turn(game)) == [HeadingChanged(0, None)]


def test_noise_does_not_rouse_a_blissful_kat_and_a_lamp_adds_to_the_torch():
    game = started("@:k......L", gadget="catnip")
    game.play(Use("catnip", (2, 0)))
    assert {(0, 0), (8, 0)} <= set(game.view().lit)
    assert "HeadingChanged" not in kinds(game.play(Move("east")))
