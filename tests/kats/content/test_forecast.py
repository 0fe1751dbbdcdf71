"""What the map and the panel foretell is what happens."""

import pytest

from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.events import KatMoved
from kats_and_dogs.kats.ui.text import plain_words
from tests.support.forecasts import Audit
from tests.support.rig import kats_rig
from tests.support.stage import night, planned, staged, started, street, town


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
    assert "· · @~~←!←k!" in kats_rig(town("..@..S", classic=False)).text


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
