from kats_and_dogs.dogs.ui.words import top_dog
from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST, table


def test_if_no_card_won_twice_the_top_dog_had_the_biggest_win():
    rig = dogs_rig(table([MIDDLING, BEST], [(3, 40, 5, 5), WORST])).press("2", "enter", "2")
    words = "Mine1 was top dog, with the biggest win: Intelligence 100 against 1."
    assert top_dog(rig.screen.scene.view)[1] == words
