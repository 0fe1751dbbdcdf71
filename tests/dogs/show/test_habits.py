import pytest

from kats_and_dogs.dogs.show.habits import HABITS
from kats_and_dogs.dogs.show.judging import judge
from kats_and_dogs.dogs.show.rivals import RIVALS
from tests.support.seasons import dog, ring_of

ORDERS = {
    "best": [9, 7, 6, 3, 1],
    "saves": [7, 6, 3, 1, 9],
    "slow": [1, 9, 7, 6, 3],
    "answers": [6, 7, 9, 1, 3],
    "in_order": [3, 9, 1, 7, 6],
    "alternates": [9, 1, 7, 3, 6],
    "coasts": [9, 1, 7, 3, 6],
    "second": [7, 6, 3, 1, 9],
    "secrets_first": [7, 6, 9, 3, 1],
    "secrets_last": [9, 3, 1, 7, 6],
    "sulks": [9, 7, 6, 3, 1],
    "saves_and_answers": [6, 7, 1, 3, 9],
    "backwards": [1, 3, 6, 7, 9],
}


def order_sent(habit, your_mark):
    theirs = [dog(3), dog(9), dog(1), dog(7, is_face_down=True), dog(6, is_face_down=True)]
    ring = ring_of([dog(your_mark)] * 5, theirs)
    for number in range(5):
        ring = ring.after(judge(ring, ring.dog(number), HABITS[habit].dog_for(ring)))
    return [verdict.marks[1] for verdict in ring.rounds]


@pytest.mark.parametrize("habit", HABITS)
def test_the_order_in_which_a_habit_sends_its_dogs(habit):
    assert order_sent(habit, your_mark=5) == ORDERS[habit]


def test_habits_that_follow_the_score():
    assert order_sent("sulks", your_mark=10) == [9, 1, 3, 6, 7]
    assert order_sent("coasts", your_mark=10) == [9, 7, 6, 3, 1]


def test_each_rival_has_a_habit_of_its_own():
    assert sorted(rival.habit for rival in RIVALS.values()) == sorted(HABITS)
