"""Seasons played by keys on the full screen."""

import re

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import Category, Entry, Pack
from kats_and_dogs.dogs.show.bots import Planner
from kats_and_dogs.dogs.show.ring import RIVAL, YOU
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import Enter, Take
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show.flow import CHOOSING
from kats_and_dogs.dogs.ui.show.screen import ShowScreen
from kats_and_dogs.term.colour import GOLD
from tests.support.rig import Rig, dogs_rig
from tests.support.seasons import PACK, play_until, season, with_full_kennel
from tests.support.slow import one_in

AWKWARD = Pack(
    tuple(Entry(f"{'犬' * n}Sir Long {'x' * 40}", (n * 1e12, *[-n] * 5)) for n in range(20)),
    (
        Category("重さ" * 9, False, tuple(n * 1e12 for n in range(20)), True, "£", " tonnes"),
        *(Category(f"Length of tail {n}", True, tuple(range(-19, 1)), True) for n in range(5)),
    ),
)


def keys_for(flow, action):
    key_of = {row.dog.number: row.key for side in (YOU, RIVAL) for row in flow.rows(side)}
    if isinstance(action, Enter):
        return [key_of[dog.number] for dog in flow.view.kennel if dog.number not in action.dogs]
    if isinstance(action, Take) and action.instead_of is not None:
        return [key_of[action.dog], key_of[action.instead_of]]
    return [key_of[action.dog]]


def play_by_keys(rig, look=lambda: None):
    bot = Planner(Dice(0))
    while isinstance(rig.screen, ShowScreen):
        flow = rig.screen.flow
        look()
        rig.press(
            *(["up", *keys_for(flow, bot(flow.view))] if flow.phase in CHOOSING else ["enter"])
        )
    return rig


def test_it_is_on_the_first_menu_and_can_be_continued():
    rig = dogs_rig().press("b", "n")
    assert "Habit: Sends the best dog" in rig.text
    view = rig.press("enter", "2", "enter").screen.flow.view
    assert rig.press("esc", "m", "c").screen.flow.view == view
    assert "Round 2" in rig.text


def card_text(rig, key):
    """What is printed on that dog's card in its hand."""
    rect = next(rect for rect, name in rig.canvas.buttons if name == f"row {key}")
    rows = rig.canvas.cells[rect.y : rect.bottom]
    return " ".join(" ".join("".join(row[rect.x : rect.right]) for row in rows).split())


def forecast(rig, key):
    return "".join(re.findall(r"[\d?] (win|lose|vs|next)", card_text(rig, key)))


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30), (160, 48)], ids=str)
def test_the_first_look_is_two_hands_of_cards_with_this_rounds_marks(size):
    rig = dogs_rig(season(7)).resize(*size).press("enter")
    flow = rig.screen.flow
    for row in (*flow.rows(YOU), *flow.rows(RIVAL)):
        text = card_text(rig, row.key)
        assert short_name(row.dog.name, 11) in text or row.dog.name in text
        assert "▄" in text
        if size != (160, 48):  # where the mark is in large figures
            assert re.findall(r"\d+", text.rpartition("▄")[2]) == [str(flow.view.mark(row.dog))]
    assert "Friendliness, Drool, Intelligence, Friendliness ×2" in rig.text
    assert ("Tab all marks" in rig.text, "→ mark" in rig.text) == (True, False)


def test_a_caption_gives_the_trick_of_the_dog_at_the_pointer():
    rig = dogs_rig(season(7)).press("enter")
    view = rig.screen.flow.view
    steps = [("right", view.yours[1]), ("up", view.theirs[1]), ("left", view.theirs[0])]
    for key, dog in [*steps, ("down", view.yours[0]), ("left", view.yours[4])]:
        assert TRICKS[dog.trick].line in rig.press(key).text


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (160, 48)], ids=str)
@pytest.mark.parametrize("keys", [[], ["tab"]])
def test_the_prizes_marks_are_called_marks_and_have_no_low_arrow(size, keys):
    app = dogs_rig().app
    session = app.saves.start(season(7))
    play_until(session, lambda view: view.stage == "prize")
    rig = Rig(app, app.play_screen(session)).resize(*size).press("enter", *keys)
    table = rig.text.rpartition("\n")[0]
    assert ("Drool" in table, "mark" in table, "↓" in table) == (True, True, False)


def test_the_grid_has_the_programme_both_kennels_their_tricks_and_the_score():
    rig = dogs_rig(season(6)).press("enter", "tab")

    def look():
        flow, text = rig.screen.flow, rig.text
        if flow.phase != "round":
            return
        ring = flow.view.ring
        rounds = [*enumerate(ring.programme, 1)][ring.round + 1 :]
        assert all(f"{n} {ring.categories[c].name[:5]}" in text for n, c in rounds)
        assert f"You: {ring.points[YOU]}" in text
        for dog in (dog for dog in (*flow.view.yours, *flow.view.theirs) if dog.is_known):
            line = next(
                n for n in text.split("\n")[10:] if n[3:].startswith(short_name(dog.name, 14))
            )
            marks = [str(flow.view.mark(dog, n)) for n in range(ring.round, 5)]
            assert re.findall(r"-?\d+", line[20 + 4 * ring.round : 45]) == marks
            assert (trick := TRICKS[dog.trick]).line[
                :-1
            ] in line or f"If yours: {trick.if_yours}" in line
        for dog in flow.game.revealed_view().theirs:
            assert dog in flow.view.theirs or short_name(dog.name, 14) not in text

    story = play_by_keys(rig, look).text
    assert all(words in story for words in ("Rosettes:", "Best round:", "Beaten by:", "Score"))


@pytest.mark.parametrize(
    ("size", "has_pixels", "pack"),
    one_in(
        7,
        [
            (size, has_pixels, pack)
            for pack in ("dogs", "awkward", "elements")
            for size in [(60, 20), (60, 50), (79, 23), (80, 24), (100, 28), (200, 20), (200, 56)]
            for has_pixels in (True, False)
        ],
    ),
)
@pytest.mark.parametrize("keys", [[], ["tab"]])
def test_a_season_and_its_album_fit_every_window(size, has_pixels, pack, keys):
    cards = {"dogs": PACK, "awkward": AWKWARD}.get(pack) or read_deck(asset("elements.toml")).pack
    rig = dogs_rig(season(6, cards))
    rig.pixels = has_pixels
    assert "Score" in play_by_keys(rig.resize(*size).press("enter", *keys)).text
    assert "celebrities met" in rig.press("esc", "b", "b", "down", "right").text


def test_the_forecast_is_what_then_happens():
    for key in "12345":
        rig = dogs_rig(season(3)).press("enter")
        said = forecast(rig, key)
        winner = rig.press(key).screen.flow.view.ring.rounds[0].winner
        assert said == ("win" if winner == YOU else "lose")


def test_forecasts_are_only_ever_beside_your_own_dogs():
    rig = dogs_rig(season(3, level=2)).press("enter", "a")
    assert [forecast(rig, key) for key in "abcde"] == ["vs", "", "", "", ""]
    assert {forecast(rig, key) for key in "12345"} <= {"win", "lose"}


def test_level_marks_are_explained_before_and_after_the_round():
    rigs = (dogs_rig(season(seed)).press("enter") for seed in range(60))
    rig = next(rig for rig in rigs if "loses tie" in card_text(rig, "1"))
    ring = rig.screen.flow.view.ring
    category = ring.categories[ring.programme[0]].name
    assert re.search(rf"Tie-break: .+ {category} \d+ (beats|is under) \S.* \d+\.", rig.text)
    assert len(re.findall(r"Tie-break: \d+ (beats|is under) \d+", rig.press("1").text)) == 2


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30)], ids=str)
def test_the_programme_is_above_the_hands_and_the_points_are_between_them(size):
    rig = dogs_rig(season(3)).resize(*size).press("enter", "2", "enter", "5", "enter")
    above, _, below = rig.text.partition("Pawsten")
    assert "Next rounds: Intelligence" in above
    assert re.search(r"Pip: 3 points.*\n.*You: 0 points", below)
    assert card_text(rig, "3").endswith("6 loses tie")


def test_only_the_card_at_the_pointer_is_gold():
    rig = dogs_rig(season(3)).press("enter")
    places = {name: rect for rect, name in rig.canvas.buttons if name.startswith("row ")}
    gold = [name for name, at in places.items() if rig.canvas.styles[at.y][at.x].paper == GOLD]
    assert (gold, forecast(rig, "a")) == (["row 1"], "next")


def test_the_first_hint_suits_the_hand():
    rigs = [dogs_rig(season(seed)).press("enter") for seed in range(8)]
    hinted = {
        ("win" in [forecast(rig, key) for key in "12345"], hint)
        for rig in rigs
        for hint in re.findall("a dog that wins|spend your weakest", rig.text)
    }
    assert hinted == {(True, "a dog that wins"), (False, "spend your weakest")}


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 30), (160, 48)], ids=str)
def test_the_dog_at_the_pointer_is_marked_as_the_one_to_sit_out(size):
    app = dogs_rig().app
    session = with_full_kennel(app.saves.start(season(5)))
    rig = Rig(app, app.play_screen(session)).resize(*size).press("enter", "right")
    assert "Who sits out?" in rig.text
    assert [key for key in "1234567" if "sits out" in card_text(rig, key)] == ["2"]


def after_a_lost_show(size):
    rig = dogs_rig(season(5)).resize(*size).press("enter")
    return rig.press(*(key for dog in "14325" for key in (dog, "enter")))


@pytest.mark.parametrize("size", [(60, 20), (120, 30)], ids=str)
def test_a_result_lists_each_bonus_once_and_gives_the_whole_tie_break(size):
    text = after_a_lost_show(size).press("enter", "enter", "1").text
    assert [text.count(words) for words in ("+4", "+1 star", "Tie-break: 8 beats 5")] == [1, 1, 2]
    assert ("Total 10: WINS" in text, "…" in text) == (True, False)


@pytest.mark.parametrize("seed", one_in(4, range(8)))
def test_the_lines_on_a_results_card_add_up_to_its_total(seed):
    rig = dogs_rig(season(seed)).resize(160, 48)

    def look():
        if rig.screen.flow.phase != "verdict" or re.search("Dazzle:|becomes", rig.text):
            return
        for left, total in zip((0, 80), rig.screen.flow.view.ring.rounds[-1].marks, strict=True):
            card = "\n".join("".join(row[left : left + 80]) for row in rig.canvas.cells)
            parts = re.findall(r"→ mark (\d+)|([-+]\d+)(?: star| from|  )", card)
            assert sum(int(base or bonus) for base, bonus in parts) == total

    play_by_keys(rig, look)


def test_a_result_has_closed_cards():
    rig = dogs_rig(season(5))
    rig.pixels = False
    assert len(re.findall("╰─+╯", rig.resize(60, 20).press("enter", "1").text)) == 2


@pytest.mark.parametrize("seed", one_in(4, range(12)))
def test_nothing_in_a_season_is_cut_short_in_the_smallest_window(seed):
    rig = dogs_rig(season(seed)).resize(60, 20)

    def look():
        assert "…" not in rig.text

    play_by_keys(rig, look)


def test_a_lost_show_names_the_rival_and_a_won_show_pictures_your_dogs():
    rig = after_a_lost_show((120, 30))
    rig.pixels = False
    assert "PIP WINS" in rig.resize(120, 30).text
    session = rig.app.saves.start(season(5))
    play_until(session, lambda view: view.stage == "prize")
    text = Rig(rig.app, rig.app.play_screen(session)).resize(120, 30).text
    assert re.search("Neil Pawstrong.+Johann Sebastian Bark", text)


def test_a_face_down_dog_has_its_trick_on_its_row():
    rig = dogs_rig(season(3, level=3)).press("enter", "tab")
    trick = TRICKS[rig.screen.flow.game.revealed_view().theirs[-1].trick]
    assert re.search(f"Face down.*{re.escape(trick.if_yours or trick.line[:-1])}", rig.text)


@pytest.mark.parametrize("seed", range(6))
def test_a_wide_window_names_the_categories_in_full(seed):
    rig = dogs_rig(season(seed)).resize(120, 30).press("enter")
    ring = rig.screen.flow.view.ring
    names = ", ".join(ring.categories[category].name for category in ring.programme[1:])
    assert f"Next rounds: {names} ×2" in rig.text


def test_the_ending_gives_the_help_of_a_season():
    assert "How to play Best in Show" in play_by_keys(dogs_rig(season(6))).press("?").text


def test_a_trick_is_seen_and_heard_before_the_verdict():
    sounds = []
    app = dogs_rig(animation="normal").app
    app.speaker.play = sounds.append
    rig = Rig(app, app.play_screen(app.saves.start(season(3, favourite="Mary Puppins"))))
    frames = rig.press("enter", "1").wait(5)
    first = next(frame for frame in frames if "Spoonful of Sugar:" in frame)
    assert ("WINS" in first, "WINS" in frames[-1]) == (False, True)
    assert sounds[:2] == ["flip", "trick"]


def test_a_key_that_hurries_the_judging_leaves_the_verdict_up():
    rig = dogs_rig(season(3), animation="normal").press("enter", "1", "enter")
    assert "WINS" in rig.text


def test_a_click_looks_and_a_second_chooses():
    rig = dogs_rig(season(3)).press("enter")
    name = short_name(rig.screen.flow.view.yours[2].name, 13)
    place = rig.find(name)
    assert rig.press(place).screen.flow.phase == "round"
    assert rig.press(place).screen.flow.view.ring.rounds[0].dogs[YOU] == 2


def test_a_dog_cannot_go_in_twice():
    assert "has been in already" in dogs_rig(season(4)).press("enter", "1", "enter", "1").text


def test_resting_and_taking_can_be_thought_better_of():
    app = dogs_rig().app
    session = with_full_kennel(app.saves.start(season(5)))
    play_until(session, lambda view: view.stage == "prize")
    rig = Rig(app, app.play_screen(session)).press("enter")
    assert "Who leaves" in rig.press("b").text
    assert "Your prize:" in rig.press("esc").text
    wanted = rig.screen.flow.rows(RIVAL)[2].dog
    kennel = rig.press("c", "7").screen.flow.view.kennel
    assert (kennel[-1].name, kennel[-1].stars) == (wanted.name, wanted.stars)
    assert rig.press("enter", "1", "1", "2", "3").screen.flow.view.yours == (kennel[0], *kennel[3:])


def test_a_replay_plays_to_the_end_and_steps_back():
    rig = play_by_keys(dogs_rig(season(6), animation="normal"))
    assert "the show" in rig.press("r").wait(30)[-1]
    assert "Round 1" in rig.press("home").text
    assert "Face down" in rig.press(*["right"] * 6).text
    assert "Face down" not in rig.press("r").text


@pytest.mark.parametrize("has_pixels", [True, False])
def test_a_large_card_gives_every_mark_and_how_the_total_adds_up(has_pixels):
    rig = dogs_rig(season(3))
    rig.pixels = has_pixels
    view = rig.resize(160, 48).press("enter", "tab").screen.flow.view
    dog, category = view.yours[0], view.ring.programme[0]
    for each, value, mark in zip(view.ring.categories, dog.card.values, dog.marks, strict=True):
        assert re.search(f"{each.name} +{value} → mark +{mark} [■·]+", rig.text)
    assert f"{dog.card.values[category]} → mark {dog.marks[category]}" in rig.text
