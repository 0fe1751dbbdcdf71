"""Plain mode says little, says it exactly, and understands what it says."""

from statistics import median

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.settings import settings_path
from kats_and_dogs.kats.bots import Use
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.content.finds import FindPlaced
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui import typed_words
from kats_and_dogs.kats.ui.text import plain_words
from kats_and_dogs.kats.ui.text.describe import whereabouts
from kats_and_dogs.kats.ui.text.plain_words import town_map
from kats_and_dogs.term.console import say_markup
from tests.support.as_a_person import NoGadgets, typed
from tests.support.rig import kats_rig
from tests.support.stage import begun, night, staged, started


def resumed(talk, game, *lines):
    """What is said in answer to the last of the lines."""
    kats_rig(game).press("g", "esc", "m")
    return talk(kats, "resume", *lines).split("Your move?")[-2].strip()


def test_every_offset_is_different_and_is_understood():
    view = staged("......... " * 4 + "....@...k " + "......... " * 4).view()
    squares = list(Area.around(view.hunter, 4))
    assert [typed_words.square_in(view, whereabouts(view, at)) for at in squares] == squares


def test_a_step_says_only_what_changed_and_the_rest_is_there_for_the_asking(talk):
    game = night("@....##k")
    assert resumed(talk, game, "e") == "1 action."
    assert talk(kats, "resume", "exits", "kats").endswith(
        "No Kat in sight.\nYour move?\nGoodnight, hunter. Lock up your tuna.\n"
    )


def test_the_setting_for_the_full_report(talk):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text('report = "full"')
    assert "Open: east, west." in resumed(talk, night("@....##k"), "e")


def test_a_campaign_takes_about_twenty_five_words_a_command(talk):
    game, bot, lines = begun(KatsGame(Setup(1, campaign=True))), NoGadgets(Dice(0)), []
    while game.view().night < 4 and not game.is_over:
        view = game.view()
        game.play(action := bot(view))
        lines.append(typed(view, action))
    answers = talk(kats, "campaign --seed 1", *lines).split("Your move?")
    assert median(len(answer.split()) for answer in answers) < 28


@pytest.mark.parametrize(
    ("line", "x"), [("e 3", 3), ("3 east", 3), ("go box", 2), ("e 99", 4), ("go 2 east", 2)]
)
def test_walking_as_it_is_spoken(talk, line, x):
    resumed(talk, night("@....####k ===X######"), line)
    assert kats_rig().press("c").screen.view.hunter == (x, 0)


@pytest.mark.parametrize(
    ("words", "at"), [("laser 1 east", (1, 0)), ("laser east", (1, 0)), ("laser kat0", (3, 0))]
)
def test_a_target_as_it_is_spoken(words, at):
    assert typed_words.gadget(started("@..k", gadget="laser").view(), words) == Use("laser", at)


def test_it_says_when_no_step_is_out_of_reach():
    assert plain_words.threats(staged(".@S").view())[0] == "Nowhere is out of their reach."


def test_menu_numbers_stay_put(talk):
    def menu():
        return [line.split(". ")[:2] for line in talk(kats, "").splitlines() if line[0].isdigit()]

    first = menu()
    talk(kats, "play", "wait")
    assert menu() == [*first, [str(len(first) + 1), "Continue"]]


def test_help_keeps_a_line_with_an_accent(capsys):
    say_markup("  é  put on the glasses")
    assert "put on the glasses" in capsys.readouterr().out


def test_the_map_marks_a_find_in_ascii_and_says_what_it_is():
    text = " ".join(town_map(started("@...#k", also=[FindPlaced("can", (2, 0))]).view()))
    assert ("@.!" in text, "! is something to pick up" in text) == (True, True)
