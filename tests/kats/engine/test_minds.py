import pytest

from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.grid import distance
from tests.support.odds import assert_chance
from tests.support.stage import kinds, only, pass_turn, staged

DEEDS = (events.KatMoved, events.Stared, events.Purred)
YARD = "@#.... .#.... .#..{}. .#.... .#...."


def in_earnest(picture, **options):
    """What a Smart Kat does with its first turn, in each game where it does not feint."""
    turns = [pass_turn(staged(picture, seed=seed, **options)) for seed in range(60)]
    return [only(DEEDS, turn) for turn in turns if "FeintBegan" not in kinds(turn)]


def test_next_to_the_hunter_a_smart_kat_stares():
    assert {tuple(kinds(turn)) for turn in in_earnest("@S.")} == {("Stared", "Stared")}


def test_two_squares_away_it_purrs_until_he_is_stunned_and_then_closes_in():
    for first, second, *_ in in_earnest("@.S"):
        assert isinstance(first, events.Purred)
        assert isinstance(second, events.KatMoved if first.outcome == "hit" else events.Purred)


def test_it_takes_the_shortest_way_round_a_house_even_when_that_leads_away():
    picture = "@..#S.. ...###. ...###. ......."
    assert {tuple(move.to for move in turn) for turn in in_earnest(picture)} == {((5, 0), (6, 1))}


def test_it_goes_sideways_when_a_kat_is_in_its_way():
    game = staged("#####.. @...kS. #####..", seed=1)
    game._state.kats = {1: game._state.kats[1]}  # the other Kat stays put
    assert only(events.KatMoved, pass_turn(game))[0].to in [(5, 0), (5, 2)]


def test_a_stupid_kat_wanders_and_attacks_at_random():
    game = staged(YARD.format("k"))
    deeds = [deed for _ in range(3000) for deed in only(DEEDS, pass_turn(game))]
    for kind, percent in zip(DEEDS, (60, 20, 20), strict=True):
        assert_chance([isinstance(deed, kind) for deed in deeds], percent)
    assert len({move.to for move in only(events.KatMoved, deeds)}) == 20


def test_a_smart_kat_feints_a_quarter_of_the_time_in_spells_of_two_to_four_turns():
    game = staged("@###S.")
    spells = [e.turns for _ in range(9000) for e in only(events.FeintBegan, pass_turn(game))]
    assert set(spells) == {2, 3, 4}
    assert sum(spells) / 9000 == pytest.approx(0.25, abs=0.025)


def test_a_feint_lasts_as_long_as_it_says():
    game, feinting = staged("@###S"), 0  # with no way to him, only a feinting Kat does anything
    active = []
    for _ in range(3000):
        happened = pass_turn(game)
        for feint in only(events.FeintBegan, happened):
            assert not feinting
            feinting = feint.turns
        active += [(feinting, bool(only(DEEDS, happened)))]
        feinting = max(0, feinting - 1)
    assert {left for left, acted in active if acted} == {1, 2, 3, 4}


def test_it_feints_next_to_the_hunter_too():
    turns = [pass_turn(staged("@S..", seed=seed)) for seed in range(100)]
    moves = [only(events.KatMoved, turn) for turn in turns if "FeintBegan" in kinds(turn)]
    assert any(turn and distance(turn[0].to, (0, 0)) == 2 for turn in moves)


@pytest.mark.parametrize(("kats", "percent"), [(1, 50), (2, 35), (3, 25), (4, 15), (6, 15)])
def test_giggles_come_more_often_when_few_are_left(kats, percent):
    game = staged("@###" + "k" * kats)
    assert_chance(["Giggled" in kinds(pass_turn(game)) for _ in range(5000)], percent)


def test_a_giggle_comes_from_the_nearest_kat_in_the_dark():
    game = staged("k#####k=@###k", tuna=999)
    heard = {e.direction for _ in range(80) for e in only(events.Giggled, pass_turn(game))}
    assert heard == {"east"}
