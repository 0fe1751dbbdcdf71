"""Each breed's trick, and its answer."""

import pytest

from kats_and_dogs.kats.bots import Call, Move, Wait
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.breeds.wind_up import Winder
from kats_and_dogs.kats.content.tells import AnticSeen
from kats_and_dogs.kats.content.terrain import TERRAIN
from kats_and_dogs.kats.content.tricks import CansGained, KatLeapt
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.ui.text import plain_words
from kats_and_dogs.kats.ui.text.describe import odds
from tests.support.odds import assert_chance
from tests.support.stage import first_turns, kinds, only, pass_turn, started


def test_there_are_enough_and_each_has_its_own_letter():
    assert sum(not breed.is_special for breed in BREEDS.values()) >= 14
    assert len({breed.glyph for breed in BREEDS.values()} - set(TERRAIN)) == len(BREEDS)


SEEDS = range(20)


def wound_up(picture, **options):
    for seed in SEEDS:
        game = started(picture, seed=seed, tuna=50, **options)
        pass_turn(game)
        if game.view().kats and game.view().kats[0].apparent_mood.sign:
            return game
    raise AssertionError("it never wound up")


@pytest.mark.parametrize(
    "key", [k for k, b in BREEDS.items() if isinstance(b, Winder) and k != "picklock"]
)
def test_a_wind_up_shows_where_it_will_land_in_both_front_ends(key):
    gap = "=" if key == "baron" else "=="
    view = wound_up(f"@{gap}{BREEDS[key].glyph}").view()
    assert view.hunter in view.threat_of(view.kats[0]).by_trick
    assert "can reach: here" in plain_words.threats(view)


def test_a_squinter_stares_down_a_line_and_not_off_it():
    on, off = (wound_up("@==e .=== ====") for _ in range(2))
    assert only(events.Stared, pass_turn(on))[0].outcome != "far"
    off.play(Move("south"))
    assert only(events.Stared, off.play(Wait()))[0].outcome == "far"


def test_a_snuffer_dims_the_torch_for_two_turns():
    game, reach = wound_up("...@==n", smart=False), []
    for _ in range(3):
        pass_turn(game)
        reach.append(3 - min(x for x, _ in game.view().lit))
    assert reach == [1, 1, 3]


def test_a_picklock_lets_the_last_smart_kat_out():
    game = started("k@=l.. ..=...", tuna=50, keepsake="sack")
    game.play(Move("west"))
    game.play(Wait())
    assert (len(game.view().bag), game.view().kats[0].mood) == (1, "picking")
    assert "Escaped" in kinds(pass_turn(game))
    assert (game.view().bag, game.view().loose) == ((), 2)


def test_a_zoomer_runs_four_squares_and_then_rests():
    game = started("@.......z")
    assert [kinds(pass_turn(game)).count("KatMoved") for _ in range(2)] == [4, 0]


def test_a_minder_guards_its_neighbours_but_only_while_it_is_up():
    assert [kat.kapture_percent for kat in started("@km").view().kats] == [30, 75]
    assert [kat.kapture_percent for kat in started("@k.m").view().kats] == [75, 75]
    assert [kat.kapture_percent for kat in started("@..km").view().kats] == [75]  # unseen


@pytest.mark.parametrize("smart", [True, False])
def test_a_possum_looks_the_same_and_only_a_smart_one_springs(smart):
    game = started("@.u", smart=smart)
    (possum,) = game.view().kats
    assert (possum.mood, possum.kapture_percent, len(possum.antics)) == ("dozing", 95, 1)
    assert ("Stared" in kinds(game.play(Move("east")))) == smart


def test_a_shamming_possum_can_be_called():
    game = started("@.u")
    game.play(Call(0))
    assert "Stared" not in kinds(game.play(Move("east")))


def test_a_copycat_copies_its_neighbour_and_stays_out_of_the_notebook():
    game = started("k==@==w", smart=False)
    for _ in range(9):
        model, copy = only(AnticSeen, pass_turn(game))
        assert model.antic == copy.antic
    game.play(Call(1))
    assert not any(tally.stupid for tally in game.view().notebook)


def test_a_contrary_has_the_tell_backwards():
    def tells(smart):
        game = started("@==x", smart=smart, also=[BeganFaking(0)] if smart else [])
        antics = [only(AnticSeen, pass_turn(game))[0].antic for _ in range(15)]
        return max(map(antics.count, game.view().suspects))

    assert tells(smart=False) > 7 > tells(smart=True)


def test_the_baron_is_winded_by_his_own_flop():
    game = wound_up("..@=V")
    assert game.view().kats[0].kapture_percent == 30
    game.play(Move("west"))
    assert not only(events.Attacked, game.play(Wait()))
    assert (game.view().kats[0].mood, game.view().kats[0].kapture_percent) == ("winded", 95)


def test_the_nanny_tips_out_a_smart_kat():
    (kitten,) = only(events.KatArrived, pass_turn(wound_up("@==N..")))
    assert kitten.smart


def test_the_sergeant_marches_his_men_and_hides_among_them():
    assert [started(picture).view().kats[0].kapture_percent for picture in ("@Gk", "@G.k")] == [
        30,
        75,
    ]
    turn = kinds(
        pass_turn(
            wound_up(
                "...==== @.=G=== ..===== .......",
                smart=False,
                also=[events.KatArrived(9, "Private", False, (6, 3))],
            )
        )
    )
    assert turn[turn.index("TrickPlayed") :].count("KatMoved") >= 1


@pytest.mark.parametrize(
    ("picture", "asleep", "percent"),
    [("@k", True, 95), (".... @d.. ....", False, 40), ("..B. @d.. ....", False, 75)],
)
def test_kapture_odds(picture, asleep, percent):
    games = [started(picture, asleep=asleep, seed=seed) for seed in range(4500)]
    assert games[0].view().kats[0].kapture_percent == percent
    assert_chance(["Bagged" in kinds(game.play(Move("east"))) for game in games], percent)


@pytest.mark.parametrize("smart", [True, False])
def test_a_yowler_calls_the_street_and_then_rests(smart):
    game = started("@==y####k", smart=smart, tuna=99)
    assert ("Yowled" in kinds(pass_turn(game)), game.view().kats[0].mood) == (False, "bristling")
    assert kinds(pass_turn(game)).count("Yowled") == 1
    assert "Yowled" not in kinds(pass_turn(game) + pass_turn(game))


def test_a_burglar_runs_off_slowly_and_the_can_is_won_back():
    game = next(game for game, _ in first_turns("@b......", smart=False) if game.view().tuna == 4)
    gap = game.view().kats[0].distance
    pass_turn(game)
    assert (game.view().kats[0].distance, odds(game.view(), game.view().kats[0])) == (
        gap + 1,
        "has your tuna",
    )
    happened = []
    while not game.view().offers:
        happened += game.play(Move("east"))
    assert only(CansGained, happened) == [CansGained(1)]


def humming():
    games = [
        game
        for game, _ in first_turns("..#..... @....c.. ##=#####")
        if game._state.kats[0].mood == "humming"
    ]
    assert games
    return games


def test_a_crooner_warns_a_turn_ahead_and_a_wall_is_the_answer():
    purrs = [only(events.Purred, pass_turn(game))[0].outcome for game in humming()]
    assert "hit" in purrs
    assert "far" not in purrs
    for game in humming():
        game.play(Move("north-east"))
        assert only(events.Purred, game.play(Wait()))[0].outcome == "far"


def test_a_chonk_takes_two_throws_and_has_one_action():
    game = started("@O", asleep=True)
    assert kinds(game.play(Move("east")))[1] == "HalfBagged"
    assert game.view().kats[0].throws == 1
    assert {kinds(turn).count("Stared") for _, turn in first_turns("@O")} == {1}


@pytest.mark.parametrize(
    ("picture", "leaps"), [("@...p", True), ("@....p", False), ("@.B.p", False), ("@.. ..p", False)]
)
def test_a_pouncer_leaps_only_along_a_clear_straight_line(picture, leaps):
    deeds = (KatLeapt, events.KatMoved, events.Stared, events.Purred)
    firsts = [only(deeds, turn)[:1] for _, turn in first_turns(picture)]
    assert {kinds(first) == ["KatLeapt"] for first in firsts} == {leaps}


def test_the_empress_flounces_off_and_yowls():
    game = started("@Q.....", asleep=True)
    assert "Yowled" in kinds(game.play(Move("east")))
    assert (game._state.kats[0].at, game._state.kats[0].throws_taken) == ((4, 0), 1)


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
