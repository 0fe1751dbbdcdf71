"""What the map and the panel foretell is what happens."""

import pytest

from kats_and_dogs.kats.content.catalogue import CATALOGUE
from kats_and_dogs.kats.content.forecast import Blow, Forecaster, Mover
from kats_and_dogs.kats.content.legend import Plan
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.rules import TOWN
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.events import KatMoved
from kats_and_dogs.kats.ui.text import plain_words
from tests.support.forecasts import Audit
from tests.support.rig import kats_rig
from tests.support.stage import kats_turn, night, planned, staged, started, street, town


def dangers(game, row=0):
    view = game.view()
    return [view.danger_at((x, row)) for x in range(view.kats[0].at[0])]


def test_a_hunting_kat_reaches_as_far_as_one_step_and_an_attack():
    assert dangers(street("..@..S")) == ["", "", "purr", "purr", "stare"]


def test_a_kat_that_might_be_faking_might_ambush_from_its_first_step():
    assert dangers(planned(street("..@..k"), 0, (4, 0), (5, 0))) == ["", "", *["ambush"] * 3]
    assert dangers(planned(street("..@..k"), 0, "stare", (4, 0))) == ["", "", "", "ambush", "stare"]


def test_cover_makes_a_square_safe():
    view = started("k=@ ==. =k.", also=[MoodChanged(1, "tangled", 3), KatMoved(0, (0, 1))]).view()
    assert [view.danger_at((2, y)) for y in range(3)] == ["purr", "", ""]


def test_in_a_classic_town_a_kat_may_take_any_step_first():
    assert dangers(staged(".@..k")) == ["", "purr", "stare", "stare"]
    assert dangers(staged(".@==k")) == ["", "", "purr", "stare"]


def test_he_is_shown_the_squares_that_he_can_reach_this_turn():
    assert list(started("...@%..#k").view().within_reach()) == [(1, 0), (2, 0), (3, 0), (4, 0)]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (town("@=S", classic=False), "will purr twice: 80%"),
        (town("@S", classic=False, wearing="glasses"), "will stare twice: 30%"),
        (town("S=@S", classic=False, wearing="glasses"), "will stare twice: 30-60%"),
        (town("@..S", classic=False, wearing="earmuffs"), "will purr: 40%"),
        (town("@=S"), "purr 80%"),
        (night("@..p"), "will pounce: 60%"),
        (night("@..V"), "will flop: 100%"),
        (night("@Ok"), "will purr into Kat0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_both_front_ends_say_what_is_coming(game, words):
    rig = kats_rig(game).resize(120, 30)
    assert words in rig.text
    assert words.removeprefix("will ") in " ".join(plain_words.position(rig.screen.view))


def test_the_map_shows_steps_and_where_he_would_be_attacked():
    rig = kats_rig(town("..@..S", classic=False))
    assert "· · @~~ ! k!" in rig.text
    assert "@~~←!←k!" in rig.press("t").text


def test_plain_mode_lists_where_he_could_end_his_turn():
    assert plain_words.threats(street("..@..S").view()) == [
        "Out of their reach: west, 2 west.",
        "A purr: here, east.",
        "A stare: 2 east.",
    ]


def test_no_forecast_fails_in_whole_games():
    """`tests.bench.forecasts` does this for thousands of positions, and checks the odds too."""
    audit = Audit()
    audit.play(Setup(0, campaign=True), "careful")
    audit.play(Setup(0, "hard"), "careful")
    audit.play(Setup(0, classic=True), "reckless")
    assert audit.positions > 60
    assert not audit.broken


def test_a_kat_in_the_shadows_that_is_near_enough_to_attack_is_heard_and_allowed_for():
    rig = kats_rig(night("@#k", also=[HeadingChanged(0, (0, 0))]))
    assert (rig.screen.view.kats, rig.screen.view.danger_at((0, 0))) == ((), "purr")
    assert all(words in rig.text for words in ("∴! Hidden Kat", "purr twice: 80%"))


def test_a_square_that_a_stare_and_a_purr_both_reach_shows_both():
    game = town(".S=.@ ====S", classic=False)
    assert ("!~" in kats_rig(game).text, game.view().danger_at((3, 0))) == (True, "stare and purr")


FORECASTER, HUNTER = Forecaster(TOWN, CATALOGUE), (0, 0)


def mover(number, at, aim="hunting", *deeds, may_be_faking=False, is_lured=False, **plan):
    return Mover(number, at, Plan(aim, deeds, **plan), 2, may_be_faking, is_lured=is_lured)


@pytest.mark.parametrize(
    ("picture", "here", "aside"),
    [("@..p", "stare", ""), ("@..V", "theft", "theft"), ("@.y", "purr", "purr")],
)
def test_a_trick_is_a_danger_on_just_its_marked_squares(picture, here, aside):
    assert dangers(started(picture))[:2] == [here, aside]


@pytest.mark.parametrize("picture", ["@..p", "@k.p", "@kOV", "@O.e", "@.yO", "#@.OG"])
def test_the_forecast_of_a_trick_says_who_is_dazed_and_where_each_kat_ends_up(picture):
    others = [n for n, letter in enumerate(filter(str.isalpha, picture)) if letter in "kO"]
    game = started(picture, also=[MoodChanged(number, "startled", 2) for number in others])
    foretold = game.view().forecast()
    game._state.daze = "stunned"  # so that no purr costs him a turn
    kats_turn(game)
    kats = game._state.kats.values()
    assert foretold.places == {kat.id: kat.at for kat in kats}
    assert foretold.dazed == {kat.id for kat in kats if kat.mood in ("dazed", "winded")}


def test_cover_is_dazed_before_it_can_stare():
    turn = FORECASTER.turn([mover(0, (2, 0)), mover(1, (1, 0))], HUNTER)
    assert (turn.blows, turn.dazed, turn.covers) == ([], {1}, {0: 1})


@pytest.mark.parametrize("step", [HUNTER, (1, 1)])
def test_a_kat_whose_step_is_blocked_does_no_more(step):
    kats = [mover(0, (1, 0), "wandering", step, "stare"), mover(1, (1, 1), "busy")]
    turn = FORECASTER.turn(kats, HUNTER)
    assert (turn.blows, turn.places[0]) == ([], (1, 0))


@pytest.mark.parametrize(("is_lured", "dazed"), [(True, set()), (False, {0})])
def test_a_kat_stops_in_a_box_or_mud_and_no_purr_is_wasted_on_the_boxed_one(is_lured, dazed):
    stopper = mover(0, (1, 1), "wandering", (1, 0), "stare", stops_at=(1, 0), is_lured=is_lured)
    turn = FORECASTER.turn([stopper, mover(1, (2, 0))], HUNTER)
    assert (turn.blows, turn.dazed) == ([], dazed)


def test_a_faker_that_could_only_purr_into_cover_is_no_danger():
    kats = [mover(0, (2, 0), "wandering", may_be_faking=True), mover(1, (1, 0), "busy")]
    assert FORECASTER.danger(kats, HUNTER) == ""
    assert FORECASTER.turn(kats[:1], HUNTER, fakers=[0]).blows[0] == Blow(0, "purr")


def test_a_kat_cannot_ambush_from_its_last_step():
    walker = mover(0, (4, 0), "wandering", (3, 0), (2, 0), may_be_faking=True)
    assert [FORECASTER.suspects([walker], at) for at in (HUNTER, (1, 0))] == [[], [0]]


def test_a_dozing_possum_might_ambush():
    assert dangers(started("@..u")) == ["", "ambush", "ambush"]
