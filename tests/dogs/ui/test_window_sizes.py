"""Every screen fits its window, which the rig checks of each frame, and a large one is filled."""

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.deck.gallery import celebrity_names
from kats_and_dogs.dogs.engine.cards import Category, Entry, Pack
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.enlarge import enlarged
from kats_and_dogs.dogs.ui.portraits import portrait
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.glyphs import NARROW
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
        rig.press(any_key(rig.screen.scene, dice)).wait(0.1)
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
    card = rig.screen.scene.layout(rig.canvas, rig.screen.scene.view).first_card
    for row in rig.canvas.cells[card.y + 1 : card.bottom - 1]:
        assert row[card.x] == row[card.right - 1] == "│"


@pytest.mark.parametrize(("size", "scale"), [((120, 30), 2), ((160, 48), 2), ((200, 56), 3)])
def test_a_large_window_is_filled_and_its_cards_can_be_clicked(size, scale):
    rig = dogs_rig(table([BEST] * 2, [WORST] * 2)).resize(*size)
    coloured = sum(style.paper != BLACK for row in rig.canvas.styles for style in row)
    assert coloured > 0.6 * size[0] * size[1]
    assert all(row in rig.text for row in enlarged(portrait("Mine0")[0], scale))
    assert "You pick Friendliness" in rig.click("Friendliness").text


@pytest.mark.parametrize("scale", [2, 3])
def test_enlarged_portraits_keep_their_shape_differ_and_have_ascii_stand_ins(scale):
    small = [portrait(name)[0] for name in celebrity_names()]
    large = [enlarged(lines, scale) for lines in small]
    for before, after in zip(small, large, strict=True):
        assert list(map(len, after)) == [scale * len(before[0])] * scale * len(before)
        assert NARROW.issuperset("".join(after))
    assert len(set(map(tuple, large))) == len(small)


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
        assert all(row[size[0] - 2] == "│" for row in rig.press(key).canvas.cells[3:15])
    assert "Scruff II" in rig.text
