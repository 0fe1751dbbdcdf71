"""Every screen fits its window, which the rig checks of each frame, and a large one is filled."""

from itertools import combinations, product

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.engine.cards import Category, Entry, Pack
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.bluffs import Bluffs
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.felt import FELT_IN_256
from kats_and_dogs.dogs.ui.table_plan import plan_for
from kats_and_dogs.term.canvas import Rect
from tests.support.rig import Rig, dogs_rig
from tests.support.stage import BEST, WORST, table
from tests.support.tables import PACK, any_key, dealt, seated

LARGE = [(100, 25), (120, 30), (160, 48), (200, 56), (240, 28), (100, 70)]
SIZES = [(60, 20), (80, 24), *LARGE]
every_size = pytest.mark.parametrize("size", SIZES, ids=str)
SEATS = ["Wolfgang-Max", "memory", "sharp", "Di", "random", "memory"]
TABLES = [
    ("classic", "person sharp"),
    ("dare", "person random"),
    *(("playground", " ".join(SEATS[:count])) for count in range(2, 7)),
]


# The quick run has each table in the smallest window and in one other, and the slow run the rest.
GAMES = [
    pytest.param(*table, size, marks=[] if place in (0, number + 1) else [pytest.mark.slow])
    for number, table in enumerate(TABLES)
    for place, size in enumerate(SIZES)
]


@pytest.mark.parametrize(("rules", "seats", "size"), GAMES, ids=str)
def test_a_game_its_ending_and_its_replay_fit(rules, seats, size):
    setup = seated(rules, seats, cards=4 if rules == "classic" else 12)
    if rules == "playground":
        setup = seated(rules, seats, rounds=3)
    rig, dice = dogs_rig(DogsGame(setup, PACK), "fast").resize(*size).press("tab"), Dice(1)
    session = rig.screen.scene.session
    while not isinstance(rig.screen, DogsEnding):
        is_table = not isinstance(rig.screen, Bluffs)
        rig.press(any_key(rig.screen.scene, dice) if is_table else "enter").wait(0.1)
    assert all(words in rig.text for words in ("Score", "Play again"))
    replay = Rig(rig.app, rig.app.replay_screen(rig.app.saves.read(session.saved_at)))
    assert "REPLAY END" in replay.resize(*size).press("r", "right", "end").text


@every_size
@pytest.mark.parametrize("deck", ["dogs.txt", "planets.csv", "elements.toml", "monsters.toml"])
def test_the_title_and_every_bundled_pack_fit(deck, size):
    rig = dogs_rig(deck=asset(deck)).resize(*size)
    assert "Play Game" in rig.text
    rig.press("p")
    rig.press(*["enter"] * ("Before you play" in rig.text), "4", "enter", "1")
    assert "go on" in rig.text


@pytest.mark.parametrize("size", LARGE, ids=str)
@pytest.mark.parametrize("picture", [("柴犬" * 6, "x"), ("#" * 26,) * 7, (".",)])
def test_no_picture_bends_a_large_frame(picture, size):
    pack = Pack(tuple(Entry(f"Dog {n}", picture=picture) for n in range(14)))
    rig = dogs_rig(DogsGame(seated("classic", "person sharp"), pack)).resize(*size).press("1")
    card = rig.screen.scene.layout(rig.canvas, rig.screen.scene.view).place(0)
    for row in rig.canvas.styles[card.y + 1 : card.bottom - 1]:
        assert row[card.x] == row[card.right - 1]


@pytest.mark.parametrize("size", [(120, 30), (160, 48), (200, 56)], ids=str)
def test_a_large_window_is_filled_and_its_cards_can_be_clicked(size):
    rig = dogs_rig(table([BEST] * 2, [WORST] * 2)).resize(*size)
    card = rig.screen.scene.layout(rig.canvas, rig.screen.scene.view).place(0)
    assert (card.width > 0.28 * size[0], card.height > 0.65 * size[1]) == (True, True)
    assert "You pick Friendliness" in rig.click("Friendliness").text


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_cards_overlap_and_all_are_in_the_window(seats):
    for across, down in product(range(60, 250, 7), range(20, 72, 3)):
        window = Rect(0, 0, across, down)
        plan = plan_for(window, seats)
        assert len(plan.places) == seats
        places = plan.places
        assert all(window.holds(*p[:2]) and window.holds(p.right - 1, p.bottom) for p in places)
        assert all(p.width >= 12 and (p.height == 1 or p.height >= 9) for p in places)
        for a, b in combinations(places, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (160, 48)], ids=str)
@pytest.mark.parametrize(("rules", "seats"), [TABLES[0], TABLES[1], TABLES[-1]])
def test_without_pixels_no_screen_draws_any(rules, seats, size):
    rig = dogs_rig(DogsGame(seated(rules, seats, cards=12), PACK), "fast")
    rig.pixels, dice = False, Dice(1)
    frames = rig.resize(*size).wait(1)
    for _ in range(5):
        frames += rig.press(any_key(rig.screen.scene, dice)).wait(0.5)
    frames += [rig.press("esc", "m").text, rig.press("m").click("The deck").text]
    assert not any("▄" in frame for frame in frames)


@every_size
def test_the_values_of_the_last_cards_are_level_with_their_categories(size):
    piles = [(1, 71, 1, 1), (1, 72, 1, 1)], [WORST] * 2, [WORST] * 2
    rig = dogs_rig(dealt("playground", "person sharp random", *piles)).resize(*size)
    assert rig.find("72").y == rig.find("71").y


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
def test_the_fullest_table_fits_with_its_piles_revealed(size):
    categories = tuple(Category(f"{n} {'long ' * 9}", False, (1, 2)) for n in range(6))
    piles = [[(2**53 - 1 - seat,) * 6] * 3 for seat in range(6)]
    seats = "person memory memory sharp random random"
    rig = dogs_rig(
        dealt("playground", seats, *piles, categories=categories, name="柴犬" * 30)
    ).resize(*size)
    rig.screen.scene.revealed = True
    for key in ("tab", "3", "6"):
        assert all(width("".join(row)) == size[0] for row in rig.press(key).canvas.cells)
    assert "Scruff II" in rig.text


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
@pytest.mark.parametrize("seats", [4, 5, 6])
def test_every_rival_has_one_card_with_a_picture_and_a_tie_marks_both(seats, size):
    piles = [[(1, 90 if seat in (1, 3) else 20 + seat, 1, 1)] * 5 for seat in range(seats)]
    rig = dogs_rig(dealt("playground", " ".join(["person", *["sharp"] * (seats - 1)]), *piles))
    places = plan_for(rig.resize(*size).press("2").canvas.area, seats).places
    for seat, place in enumerate(places):
        rows = ["".join(r[place.x : place.right]) for r in rig.canvas.cells[place.y : place.bottom]]
        assert sum("▄" in row for row in rows[1:-1]) >= 4
        assert ("TIE" in rows[0]) == (seat in (1, 3))
        name = rig.screen.scene.players.names[seat]
        assert f"{name[-3:]}: 4 cards" in rows[-1] or f"{name[-3:]} ×4" in rows[-1]


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30), (160, 48)], ids=str)
@pytest.mark.parametrize(("seats", "winner"), [(3, 2), (5, 0), (5, 1), (6, 3)])
def test_a_fuller_table_names_the_winner_and_marks_only_the_winners_card(seats, winner, size):
    piles = [[(1, 90 if seat == winner else 20 + seat, 1, 1)] * 5 for seat in range(seats)]
    rig = dogs_rig(dealt("playground", " ".join(["person", *["sharp"] * (seats - 1)]), *piles))
    plan = plan_for(rig.resize(*size).press("2").canvas.area, seats)

    def within(rect):
        rows = rig.canvas.cells[rect.y : rect.bottom]
        return " ".join(" ".join("".join(row[rect.x : rect.right]) for row in rows).split())

    name = rig.screen.scene.players.names[winner]
    assert within(plan.gap) == f"{name} {'wins' if winner else 'win'} with 90"
    assert ["WINS" in within(place) for place in plan.places] == [n == winner for n in range(seats)]


def test_a_player_waiting_at_a_fuller_table_has_no_frame_like_a_cards():
    rig = dogs_rig(DogsGame(seated("playground", "person sharp random", cards=12), PACK))
    rig.true_colour = False
    place = plan_for(rig.resize(120, 30).canvas.area, 3).places[1]
    assert rig.canvas.styles[place.y + 3][place.x].paper == FELT_IN_256


def test_the_usual_window_shows_the_opponents_face():
    rig = dogs_rig(table([BEST] * 2, [WORST] * 2))
    side = plan_for(rig.canvas.area, 2).sides[1]
    face = ["".join(row[side.x :]) for row in rig.canvas.cells[side.y : side.y + 8]]
    assert all("▄" in row for row in face[1:4])
    assert face[-1].strip() == rig.screen.scene.players.names[1]
