"""The bundled packs, the picker, the notes before play, and what a card shows."""

from pathlib import Path

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.deck.shelf import BUNDLED, bundled_packs, own_folder
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.ui.card_face import draw_face
from kats_and_dogs.dogs.ui.labels import name_label
from kats_and_dogs.shell.menu_screens import menu_screen
from kats_and_dogs.shell.pages import Menu
from kats_and_dogs.term.canvas import Canvas
from tests.support.decks import read, written
from tests.support.rig import Rig, dogs_rig

WIDE = "Boat,Aa,Bb,Cc,Dd,Ee,Ff,Gg\n" + "".join(f"{name},3,3,3,3,3,3,£8\n" for name in "WXYZ")


def said(rig):
    return " ".join(rig.text.replace("│", " ").split())


def set_up(app):
    return Rig(app, menu_screen(app, Menu("Set-up", app.pack.set_up_options, columns=56)))


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_pack_is_played_by_name_with_nothing_to_warn_of(name, capsys):
    deck = read_deck(bundled_packs()[name])
    pictures = [entry.picture for entry in deck.pack.entries]
    assert (deck.warnings, len(set(pictures))) == ([], len(pictures))
    assert dogs(["play", "--cards", "24", "--deck", name]) == 0
    assert "Cards: You 12" in capsys.readouterr().out


def test_a_file_beats_a_pack_of_its_name_and_the_command_names_whichever_played():
    def command():
        return dogs_rig(deck=Path("planets")).app.new_game("4").game.setup.command

    assert command().endswith("--deck planets")
    written("A\nB\nC\nD", "planets")
    assert dogs_rig(deck=Path("planets")).app.pack.read().pack.entries[0].name == "A"


def test_each_celebrity_has_a_portrait_that_no_stranger_is_given_first():
    stars = {entry.picture for entry in read_deck(bundled_packs()["dogs"]).pack.entries}
    assert {len(picture) for picture in stars} == {7}
    assert max(len(line) for picture in stars for line in picture) <= 20
    assert not stars & {entry.picture for entry in read("A\nB\nC\nD").pack.entries}


@pytest.mark.parametrize(
    "text",
    ["Bark Twain\n" * 30, "".join(f"Dog {n}\n" for n in range(300)), "N,X,Y\n" + "Mars,5,9\n" * 40],
    ids=["twins", "more dogs than portraits", "emblems"],
)
def test_no_two_cards_in_a_game_share_a_portrait(text):
    pack = read(text).pack
    assert {len({card.picture for card in pack.draw(30, Dice(n))}) for n in range(20)} == {30}


@pytest.mark.parametrize("name", ["मोती कुत्ता", "लक्ष्मी", "ராஜா", "கொம்பன் நாய்", "柴犬のハチ"])
def test_a_name_in_any_script_is_whole_on_its_card(name):
    pack = read(f"{name}\nB\nC\nD").pack
    draw_face(canvas := Canvas(30, 16), canvas.area, pack.entries[0], pack.categories)
    lines = canvas.text().split("\n")
    assert lines[1].strip("│ ") == name
    assert set(map(width, lines)) == {30}


def test_the_best_value_has_the_fullest_bar():
    exercise, *_, drool = DOG_CATEGORIES
    assert [drool.bar_length(1), drool.bar_length(10), exercise.bar_length(5)] == [1, 0.1, 1]


@pytest.mark.parametrize("room", range(7, 17))
@pytest.mark.parametrize(
    "names",
    [
        ["Average speed uphill", "Average speed downhill", "Average size uphill", "Average speed"],
        ["Population in 1990", "Population in 1995", "Population in 2020"],
        ["bill_length_mm", "bill_depth_mm", "bill_length_in"],
    ],
)
def test_long_category_names_stay_distinct(names, room):
    labels = {name_label(name, names, room) for name in names}
    assert (len(labels), max(map(width, labels)) <= room) == (len(names), True)


def test_a_recording_holds_all_that_a_card_shows():
    rows = "".join(f"{name},5.97E+24 kg,£3,A fine fact,<o_o>\n" for name in "ABCD")
    rig = dogs_rig(deck=written(f"Rock,Mass,Cost,Fact,Picture\n{rows}")).press("p", "4", "enter")
    before = rig.press("1").text
    assert all(words in before for words in ("5.97e+24 kg", "£3", "A fine fact", "<o_o>"))
    Path("deck.txt").unlink()
    assert rig.press("esc", "m", "c").text.splitlines()[2:18] == before.splitlines()[2:18]


def test_notes_come_before_play_on_the_full_screen_and_only_once():
    rig = dogs_rig(deck=written(WIDE)).press("p")
    assert "room for six categories, which leaves out Gg" in said(rig)
    assert "Round 1" in rig.press("enter", "4", "enter").text
    assert "How many cards" in rig.press("esc", "m", "p").text


@pytest.mark.parametrize(("command", "typed"), [("play", []), ("", ["1", "1", "4"])])
def test_notes_come_before_play_in_plain_mode(command, typed, talk):
    written(WIDE.replace("£", ""))
    assert (
        "leaves out Gg" in talk(dogs, f"{command} --deck deck.txt", *typed).partition("Round 1")[0]
    )


def test_the_browser_offers_notes_only_if_there_are_some():
    def browser(text):
        return dogs_rig(deck=written(text)).press("m").click("The deck")

    assert "leaves out Gg" in said(browser(WIDE).press("n"))
    assert "n notes" not in browser("A\nB\nC\nD").text


def test_the_picker_offers_the_bundled_packs_and_the_players_own():
    own_folder().mkdir(parents=True)
    written(WIDE, own_folder() / "boats.txt")
    written("A,9,9,9,9\nB,1,1,1,1", "bad.csv")
    rig = set_up(app := dogs_rig().app).click("Pack")
    assert all(label in rig.text for label in ("Celeb Dogs", "Household monsters", "boats.txt"))
    assert "Exercise is 9" in said(rig.click("bad.csv"))
    assert app.pack.path.name == "dogs.txt"
    rig.press("esc").click("Planets and moons")
    assert app.new_game("24").game.setup.deck == "planets"
    assert dogs_rig(deck=Path("boats")).app.pack.path.name == "boats.txt"


def test_categories_are_chosen_on_a_screen_and_named_in_the_command():
    rig = set_up(app := dogs_rig(deck=written(WIDE)).app).click("Categories")
    assert "Take one off first" in rig.click("Gg").text
    rig.press("enter").click("Aa").click("Gg")
    command = app.new_game("4").game.setup.command.replace('"', "")  # quoted on Windows
    assert command.endswith("--categories Bb,Cc,Dd,Ee,Ff,Gg")
