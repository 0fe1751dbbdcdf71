"""Each trick does what its line says, and only then."""

import pytest

from kats_and_dogs.dogs.show.celebrities import CELEBRITIES
from kats_and_dogs.dogs.show.judging import judge, mark, show_winner
from kats_and_dogs.dogs.show.ring import RIVAL, YOU
from kats_and_dogs.dogs.show.tricks import TRICK_KEYS, TRICKS
from tests.support.seasons import PROGRAMME, after_rounds, dog, ring_of

WEAK, STRONG = dog(1), dog(8)


def verdict_for(trick, place=0, foe=STRONG, earlier=WEAK, own=5):
    """The dog goes in at `place`, after its team have each met a dog like `earlier`."""
    ring = ring_of([*[dog()] * place, dog(own, trick)], [*[earlier] * place, foe])
    return after_rounds(ring, place + 1).rounds[-1]


def test_every_celebrity_has_a_trick_of_its_own_that_fits_on_a_line():
    assert sorted(trick for _, trick in CELEBRITIES.values()) == sorted(set(TRICK_KEYS))
    assert len(CELEBRITIES) == 40
    assert all(0 < len(TRICKS[key].line) <= 35 for key in TRICK_KEYS)


@pytest.mark.parametrize(
    ("trick", "earlier", "marks"),
    [
        ("opener", WEAK, [10, 5, 5, 5, 5]),
        ("closer", WEAK, [5, 5, 5, 5, 10]),
        ("late", WEAK, [5, 6, 7, 8, 9]),
        ("early", WEAK, [9, 8, 7, 6, 5]),
        ("fugue", WEAK, [5, 5, 5, 5, 10]),
        ("showstopper", WEAK, [9] * 5),
        ("comeback", WEAK, [5] * 5),
        ("comeback", STRONG, [5, 10, 10, 10, 10]),
        ("brooding", WEAK, [5] * 5),
        ("brooding", STRONG, [5, 8, 11, 14, 17]),
        ("conquest", WEAK, [5, 7, 9, 11, 13]),
        ("conquest", STRONG, [5] * 5),
        ("leap", WEAK, [9, 5, 5, 5, 5]),
        ("leap", STRONG, [9] * 5),
    ],
)
def test_a_mark_in_each_round(trick, earlier, marks):
    assert [verdict_for(trick, place, earlier=earlier).marks[YOU] for place in range(5)] == marks


@pytest.mark.parametrize(
    ("trick", "field", "on_winning", "on_losing"),
    [
        ("spoonful", "next_boosts", (3, 0), (3, 0)),
        ("pratfall", "next_boosts", (0, 0), (5, 0)),
        ("generous", "next_boosts", (4, 0), (0, 0)),
        ("showstopper", "next_boosts", (-3, 0), (-3, 0)),
        ("gravity", "next_boosts", (0, -3), (0, -3)),
        ("rally", "team_boosts", (1, 0), (0, 0)),
        ("legacy", "team_boosts", (0, 0), (1, 0)),
        ("escape", "returning", (), (0,)),
        ("encore", "returning", (0,), ()),
        ("repaint", "programme", (0, 0, 2, 3, 0), (0, 0, 2, 3, 0)),
        ("twist", "programme", (0, 0, 2, 3, 1), (0, 0, 2, 3, 1)),
        ("crescendo", "stakes", (1, 2, 1, 1, 2), (1, 2, 1, 1, 2)),
        ("double", "points", (2, 0), (0, 2)),
        ("denial", "points", (1, 0), (0, 0)),
        ("scandal", "points", (1, 0), (1, 1)),
        ("solo", "points", (2, 0), (0, 1)),
        ("giant_killer", "marks", (5, 1), (11, 11)),
    ],
)
def test_what_comes_of_winning_and_of_losing(trick, field, on_winning, on_losing):
    results = [getattr(verdict_for(trick, foe=foe), field) for foe in (WEAK, dog(11))]
    assert results == [on_winning, on_losing]


def test_tricks_with_a_threshold_do_nothing_just_short_of_it():
    assert verdict_for("solo", foe=dog(2)).points == (1, 0)
    assert verdict_for("scandal", foe=dog(10)).points == (0, 1)
    assert verdict_for("giant_killer", foe=dog(8)).marks == (5, 8)


def test_tricks_that_look_back():
    assert verdict_for("polymath", 1, own=(9, 2, 2, 2)).marks[YOU] == 9
    assert verdict_for("polymath", 1, earlier=STRONG, own=(9, 2, 2, 2)).marks[YOU] == 2
    assert [verdict_for("echo", place, own=2).marks[YOU] for place in (0, 1)] == [2, 5]
    assert [verdict_for("nurse", place).returning for place in (0, 2)] == [(), (1,)]
    assert [verdict_for("tribute", n, WEAK, STRONG).points for n in (0, 1)] == [(1, 0), (1, -1)]


def test_tricks_that_depend_on_the_other_dog():
    silenced = verdict_for("silence", foe=dog(4, "showstopper"))
    assert (silenced.marks, silenced.next_boosts) == ((5, 4), (0, 0))
    assert verdict_for("dazzle", foe=dog(4, "opener", stars=3)).marks == (5, 4)
    assert verdict_for("analysis", foe=dog((9, 9, 2, 9)), own=(1, 1, 6, 1)).marks == (6, 2)
    assert verdict_for("explorer", foe=dog(8, is_face_down=True)).marks == (10, 8)
    assert verdict_for("explorer").marks == (5, 8)
    assert [verdict_for("upside_down", place).winner for place in (1, 2)] == [RIVAL, YOU]


def test_an_escape_works_once_and_adds_four():
    ring = after_rounds(ring_of([dog(2, "escape")], [STRONG, STRONG]), 1)
    again = judge(ring, ring.dog(0), ring.dog(6))
    assert (again.marks, again.returning) == ((6, 8), ())
    assert ring.dog(0) not in ring.after(again).waiting[YOU]


def test_tricks_combine():
    team = [dog(5, "spoonful"), dog(2, "engine"), dog(), dog(5, "radiance")]
    rounds = after_rounds(ring_of(team), 5).rounds
    assert [verdict.marks[YOU] for verdict in rounds] == [6, 2 + 3 * (3 + 1), 6, 5, 5]


@pytest.mark.parametrize("trick", TRICK_KEYS)
def test_a_trick_is_the_same_for_the_rival_and_is_announced_if_it_changes_anything(trick):
    for foe in (dog(2), dog(12)):
        plain, yours = (verdict_for(key, 2, foe) for key in ("", trick))
        mirrored = ring_of([WEAK, WEAK, foe], [dog(), dog(), dog(5, trick)])
        theirs = after_rounds(mirrored, 3).rounds[-1]
        assert (theirs.marks[::-1], theirs.points[::-1]) == (yours.marks, yours.points)
        assert bool(yours.notes) or yours == plain


def test_a_face_down_dog_helps_nobody():
    ring = ring_of(theirs=[dog(), dog(5, "radiance", is_face_down=True)])
    assert mark(ring, RIVAL, ring.dog(5)) == 5


def test_level_marks_go_to_the_better_value_and_then_to_the_player():
    ring = ring_of()._replace(programme=(3, *PROGRAMME[1:]))
    dry, wet = (ring.dog(n)._replace(card=dog().card._replace(values=(n,) * 4)) for n in (1, 7))
    assert [judge(ring, *pair).winner for pair in ((dry, wet), (wet, dry), (wet, wet))] == [0, 1, 0]


@pytest.mark.parametrize(("last", "winner"), [(7, YOU), (8, RIVAL)])
def test_level_points_go_to_the_higher_total_of_marks(last, winner):
    ring = after_rounds(ring_of(theirs=map(dog, (4, 4, 4, 6, last))), 5)
    assert (ring.points, show_winner(ring)) == ((3, 3), winner)
