import pytest

from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.dogs.engine.state import Ended
from kats_and_dogs.dogs.engine.view import GoOn, Pick
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.rules.classic import RoundWon
from kats_and_dogs.dogs.rules.dare import Dare, Dared
from kats_and_dogs.dogs.rules.playground import CardChosen, PlayCard, RoundTied
from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST, begun
from tests.support.tables import PACK, dealt, said, seated, told


def playground(seats, *piles, **choices):
    return dealt("playground", seats, *piles, **choices)


def test_cards_left_over_go_to_the_first_seats():
    assert begun(DogsGame(seated("playground", "A B C D"), PACK)).view().piles == (4, 4, 3, 3)


def test_the_best_card_takes_all_and_a_seat_with_none_is_out():
    game = begun(playground("person random random", [WORST] * 2, [BEST] * 2, [MIDDLING]))
    game.play(PlayCard(0))
    game.play(Pick(3))
    assert game.revealed_piles() == [["Seat0-1"], ["Seat1-1", "Seat0-0", "Seat2-0", "Seat1-0"], []]
    game.play(GoOn())
    assert (game.view().rounds[-1].cards[2], game.view().winner) == (None, 1)
    assert game.result().summary == "took 0 of 2 rounds; Scruff won"


def test_a_tie_for_best_goes_to_the_middle_and_the_same_seat_chooses_again():
    piles = [WORST] * 5, [BEST, WORST] + [BEST] * 3, [BEST] * 5
    rig = dogs_rig(game := playground("person sharp sharp", *piles)).press("2")
    assert "2 cards have 100, a tie. The cards go to the middle." in said(rig)
    assert (game.view().middle, game.view().chooser, game.view().piles) == (3, 0, (4, 4, 4))
    rig.press("enter", "2")
    assert "1, but 100 is the highest. Duchess II takes all 3 cards, and 3 from the" in said(rig)
    assert (game.view().middle, game.view().chooser, game.view().piles) == (0, 2, (3, 3, 9))


def test_a_tie_for_second_place_is_no_tie():
    game = begun(playground("person sharp sharp", [BEST] * 4, [WORST] * 4, [WORST] * 4))
    game.play(Pick(0))
    assert game.view().piles == (6, 3, 3)


@pytest.mark.parametrize(
    ("held", "asked"), [(1, "category"), (2, "card"), (3, "card"), (4, "category")]
)
def test_with_three_cards_or_fewer_a_seat_picks_which_to_play(held, asked):
    assert begun(playground("A B", [BEST] * held, [WORST] * held)).view().asked == asked


def test_the_others_pick_their_cards_once_they_know_the_category():
    hand = [(5, 1, 1, 9), (1, 99, 1, 9), (1, 1, 9, 9)]
    game = begun(playground("Ann sharp Bo", [WORST, WORST, MIDDLING], hand, hand))
    game.play(PlayCard(2))
    game.play(Pick(2))
    assert (game.view().seat, game.view().named, len(game.view().hand)) == (2, 2, 3)
    for wrong in (Pick(0), PlayCard(3), PlayCard(-1), GoOn()):
        with pytest.raises(Refused, match="from 0 to 2"):
            game.play(wrong)
    game.play(PlayCard(1))
    assert [card.name for card in game.view().rounds[0].cards] == ["Seat0-2", "Seat1-2", "Seat2-1"]
    assert game.revealed_piles()[2] == ["Seat2-0", "Seat2-2"]


def test_a_chooser_who_ties_with_a_last_card_passes_the_choice_on():
    game = begun(playground("A B random", *[[BEST] * 2] * 3))
    game._state.piles = [(0,), (1, 2), (3, 4, 5)]
    game.play(Pick(0))
    game.play(PlayCard(0))
    assert (game.view().piles, game.view().chooser) == ((0, 1, 2), 1)


def test_a_tie_that_takes_the_last_cards_is_tossed_for_among_those_who_tied():
    winners = set()
    for seed in range(20):
        game = begun(playground("A B C D", [BEST], [WORST], [BEST], [WORST], seed=seed))
        game.play(Pick(0))
        winners.add(game.view().winner)
    assert winners == {0, 2}
    assert "a toss breaks the tie" in game.tell(Ended(0)).text


def test_after_the_last_round_the_largest_pile_wins():
    rig = dogs_rig(
        playground("person sharp sharp", [WORST] * 4, [MIDDLING] * 4, [BEST] * 4, rounds=1)
    )
    assert "Round 1 of 1" in rig.text
    assert rig.press("1").screen.scene.session.log[-1].text == (
        "That was round 1, the last, so the largest pile wins. "
        "Duchess II, the computer, wins the game!"
    )


def test_there_are_no_dares():
    with pytest.raises(Refused, match="no `Dare` under these rules"):
        begun(playground("A B", [BEST] * 4, [BEST] * 4)).play(Dare(0))


def test_the_coach_counts_every_rival_and_no_tie():
    game = begun(playground("person sharp sharp", *[[(4, 51, 5, 5)]] * 3))
    assert game.view().chances()[:2] == pytest.approx([0.36, 0.25])


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (RoundWon(0, 3, (1, 3)), "no card in it"),
        (RoundWon(0, 2, (1, 3)), "no card in it"),
        (RoundWon(0, 0, (1,)), "not the top cards"),
        (RoundTied(0, 3), "no such seat"),
        (RoundTied(9, 0), "no such category"),
        (CardChosen(1, 1), "no such card"),
        (Dared(0), "under these rules"),
        (Ended(3), "no such seat"),
    ],
)
def test_an_event_that_does_not_fit_the_table_is_refused(event, words):
    game = begun(playground("person sharp sharp", [BEST] * 2, [WORST] * 2, [WORST]))
    game.play(PlayCard(0))
    game.play(Pick(0))
    with pytest.raises(UserError, match=words):
        game.retrace(Pick(0), [event])


@pytest.mark.parametrize(
    ("tops", "words"),
    [
        ([BEST, WORST, WORST], "1 is the lowest. A takes all 3 cards."),
        ([WORST, MIDDLING, WORST], "10, but 5 is the lowest. B takes all 3 cards."),
        ([WORST, BEST, BEST], "2 cards have 1, a tie. The cards go to the middle."),
        ([BEST, BEST, BEST], "1 each, a tie. The cards go to the middle."),
        ([BEST, WORST], "1 against 10, and lower wins. A takes both cards."),
    ],
)
def test_each_kind_of_round_is_told(tops, words):
    game = playground(" ".join("ABC"[: len(tops)]), *([top] * 4 for top in tops))
    assert told(game, Pick(3)) == [f"A picks Drool: {words}"]


def last_words(piles, **choices):
    """Two people play their top cards, in Exercise."""
    game = begun(playground("A B", *piles, **choices))
    while not game.is_over:
        game.play(game.view().legal_actions()[0])
    return game.tell(Ended(game.view().winner)).text, game.cause_of_loss()


def test_each_kind_of_ending_is_told():
    assert last_words([[WORST], [BEST]]) == ("B wins the game, with all 2 cards!", "out of cards")
    assert last_words([[BEST] * 2, [BEST]])[0] == "A wins the game, as the last with any cards!"
    assert last_words([[BEST], [BEST]])[0].startswith("That tie took the last cards, so a toss")
    assert last_words([[WORST] * 4, [BEST] * 4], rounds=1) == (
        "That was round 1, the last, so the larger pile wins. B wins the game!",
        "behind after the last round",
    )
    assert last_words([[WORST], [BEST]], rounds=1)[1] == "out of cards"


def test_level_piles_go_to_whoever_won_more_rounds():
    mine, theirs = [BEST, BEST, MIDDLING, WORST, BEST, BEST], [WORST, WORST, MIDDLING, *[BEST] * 3]
    assert last_words([mine, theirs], rounds=4)[0] == (
        "That was round 4, the last, so rounds won break the tie. A wins the game!"
    )


def test_whoever_is_asked_for_a_card_is_told_the_category_if_there_is_one():
    game = begun(playground("Ann Bo", [BEST] * 2, [BEST] * 2))
    assert game.decision(None).question == "Ann's choice. Which card will you play?"
    game.play(PlayCard(0))
    game.play(Pick(3))
    assert game.decision(None).question == "Ann picks Drool. Which card will you play?"
