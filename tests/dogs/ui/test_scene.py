import pytest

from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST
from tests.support.tables import dealt, said


def against_duchess(mine, theirs, animation="off"):
    return dogs_rig(dealt("dare", "person sharp", [mine] * 4, [theirs] * 4), animation)


def test_a_dare_has_its_suspense_before_the_card_turns():
    frames = against_duchess(WORST, BEST, "normal").press("2", "y").wait(6)
    moments = ["DOUBLE DOG DARE!", "Will Duchess accept?", "Duchess accepts!", "Seat1-0", "2 bones"]
    firsts = [next(n for n, frame in enumerate(frames) if words in frame) for words in moments]
    assert firsts == sorted(set(firsts))
    assert all("0 Duchess" in frame for frame in frames[: firsts[-1]])


def test_the_pause_before_an_answer_gives_nothing_away():
    accepts, backs_down = (
        against_duchess(MIDDLING, theirs, "normal").press("2", "y").wait(2)
        for theirs in (BEST, WORST)
    )
    assert accepts == backs_down


def test_the_category_can_be_changed_before_the_dare_and_the_coach_explains_both_sides():
    rig = against_duchess((4, 91, 1, 9), BEST).press("tab", "1", "2")
    assert "Intelligence it is. Will you dare Duchess?" in rig.text
    assert "Your chance is 90%, or" in rig.text
    assert "You dare on Intelligence: your 91 against 100" in said(rig.click("Dare: 2"))
    assert "Duchess dares you on Intelligence." in rig.press("enter").text
    assert "Your chance is" in rig.text
    assert "and you back down. Duchess wins 1 bone." in said(rig.press("n"))


def test_the_key_that_cuts_a_dare_short_does_not_answer_it():
    rig = against_duchess(WORST, BEST, "normal").press("1", "n")
    rig.wait(2)
    rig.press("enter", "enter")
    assert "Will you accept?" in rig.text


def test_a_game_in_which_no_card_was_shown_has_no_top_dog():
    rig = dogs_rig(dealt("dare", "Ann Bo", [BEST] * 2, [BEST] * 2))
    rig.press(*["r", "1", "y", "r", "n", "enter"] * 2, "enter")
    assert ("No card beat another" in said(rig), "toss" in said(rig)) == (True, True)


def playground(seats, *piles, **choices):
    return dealt("playground", seats, *piles, **choices)


def test_the_screen_shows_the_hand_and_plays_the_card_at_the_pointer():
    rig = dogs_rig(playground("person random", [WORST, MIDDLING, BEST], [MIDDLING] * 3))
    assert all(f"{n + 1} Seat0-{n}" in rig.text for n in range(3))
    assert "your 100 against 50" in said(rig.press("up", "enter", "i"))


def test_once_only_computers_are_left_the_game_can_be_skipped_to_its_end():
    game = playground("person sharp sharp", [WORST], [BEST], [MIDDLING])
    rig = dogs_rig(game)
    game._state.cards += game._state.cards[1:]
    game._state.piles = [(0,), (1, 3), (2, 4)]
    assert not rig.press("end").screen.scene.view.rounds
    assert "End skip to the end" in rig.press("1").text
    assert rig.press("end").screen.scene.view.winner == 1


@pytest.mark.parametrize("key", ["enter", "space"])
@pytest.mark.parametrize("seconds", [0, 1, 2.5, 3.2])
def test_hurrying_a_dare_along_stops_at_the_reveal(key, seconds):
    rig = against_duchess(WORST, BEST, "normal").press("2", "y")
    rig.wait(seconds)
    assert "Duchess wins 2 bones" in rig.press(key).wait(3)[-1]


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (160, 48)])
def test_bones_are_explained_before_the_first_round_only(size):
    rig = against_duchess(BEST, WORST).resize(*size)
    assert all(words in rig.text for words in ("The better card", "bluff!"))
    assert "The better card" not in rig.press("1", "n", "enter").text


def test_digits_are_on_the_last_cards_or_on_the_categories_but_never_both():
    rig = dogs_rig(playground("person random sharp", [WORST, BEST], [WORST] * 2, [WORST] * 2))
    assert ("2 Seat0-1" in rig.text, "2 Intelligence" in rig.text) == (True, False)
    rig.press("2")
    assert ("2 Seat0-1" in rig.text, "2 Intelligence" in rig.text) == (False, True)
    table = rig.press("2").text.partition("You pick")[0]
    assert table.count("Seat0-1") == 1


def test_nobody_is_told_to_look_away_from_the_last_person_left():
    game = playground("Ann Bo sharp", [BEST] * 4, [WORST], [MIDDLING] * 4)
    rig = dogs_rig(game)
    game._state.piles = [(0, 1, 2, 3), (4,), (5, 6, 7, 8)]
    assert "look away" in rig.text
    rig.press("r", "2", "enter")
    assert ("look away" in rig.text, "Seat0-1" in rig.text) == (False, True)
