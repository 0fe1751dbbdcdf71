from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Category


def test_odds_in_a_pack_come_from_the_other_cards_in_the_column():
    speed = Category("Speed", False, (7, 14, 14, 42), is_from_pack=True)
    assert [speed.chance(value, wins_ties=True) for value in (7, 14, 42)] == [0, 2 / 3, 1]
    assert speed.chance(14, wins_ties=False) == 1 / 3
    assert speed._replace(lower_wins=True).chance(7, wins_ties=False) == 1
    assert [speed.bar_length(value) for value in (7, 14, 42)] == [0.25, 0.75, 1]


def test_the_best_value_has_the_fullest_bar():
    exercise, *_, drool = DOG_CATEGORIES
    assert [drool.bar_length(1), drool.bar_length(10), exercise.bar_length(5)] == [1, 0.1, 1]
