import re

import pytest

from kats_and_dogs.kats import commands
from kats_and_dogs.kats.content.setup import Setup
from tests.support.rig import Rig, kats_rig
from tests.support.saves import GAMES, app_for, new_session, play_on, saved
from tests.support.stage import town

both_games = pytest.mark.parametrize("name", GAMES)


def above_the_hints(text):
    """The panel's foot is a hint too."""
    return re.sub(r" (! rattle|v call) .*", "", text).splitlines()[:-1]


def replay_of(app, path):
    return Rig(app, app.replay_screen(app.saves.read(path)))


@both_games
def test_continue_is_offered_only_with_an_unfinished_game_and_restores_the_screen(name):
    app = app_for(name)
    assert "Continue" not in Rig(app).text
    rig = Rig(app, app.play_screen(play_on(new_session(app), 5)))
    before = rig.text
    assert "Continue" in rig.press("esc", "m").text
    assert rig.press("c").text == before


def test_with_several_games_continue_asks_which_and_survives_a_damaged_one():
    saved("kats", 1, seed=11)
    app, path = saved("kats", 1, seed=22)
    path.with_name("junk.jsonl").write_text("junk\n")
    rig = Rig(app).press("c")
    assert "not a recording" in " ".join(re.split(r"[\s│▄]+", rig.click("junk.jsonl").text))
    assert "Seed 11" in rig.press("enter").click("seed 11").text


def test_an_abandoned_game_leaves_the_menu_but_not_the_disk():
    rig = kats_rig(town("@...#k")).press("esc").click("Abandon").click("Yes")
    assert "Continue" not in rig.text
    assert len(rig.app.saves.folder.paths("abandoned")) == 1


@both_games
def test_a_replay_shows_each_position_as_it_was_played(name):
    app, frames = app_for(name), []
    session = new_session(app)
    for number in range(6):
        frames.append(above_the_hints(Rig(app, app.play_screen(session)).text))
        play_on(session, 1 if number < 5 else 0, first=number)
    rig = replay_of(app, session.saved_at)
    assert [above_the_hints(rig.press("right").text) for _ in range(5)] == frames[1:]
    assert [above_the_hints(rig.press("left").text) for _ in range(5)] == frames[-2::-1]
    assert above_the_hints(rig.press("end").text) == frames[-1]


def test_a_replay_plays_pauses_changes_speed_and_jumps():
    rig = replay_of(*saved("kats", 30))
    assert "Turn 3 " in rig.wait(1.6)[-1]
    assert len(rig.press("space").wait(5)) == 1
    assert "Turn 2 " in rig.press("g", "2", "enter").text
    assert "REPLAY END" in rig.press("+", "+", "+", "space").wait(1.1)[-1]
    assert "not the number of a turn" in rig.press("g", "x", "enter").text


@both_games
def test_only_a_finished_game_gives_up_its_secrets(name):
    for actions, is_finished in ((3, False), (9999, True)):
        rig = replay_of(*saved(name, actions)).press("right")
        hidden = rig.text
        assert (rig.press("r").text != hidden) == is_finished


def test_the_revealed_replay_shows_who_was_feinting():
    rig = replay_of(*saved("kats", 9999)).press("r")
    assert any("k~" in rig.press("right").text for _ in range(40))


@both_games
def test_scores_lead_to_a_replay(name):
    rig = Rig(saved(name, 9999)[0]).press("m").click("Scores")
    assert "in 1 game" in rig.text
    assert "seed 1" in rig.press("enter").text
    assert "REPLAY" in rig.press("enter").text


@pytest.mark.parametrize("setup", [Setup(7), Setup(7, "hard", 40, 15, 0, 3, day=True, flat=True)])
def test_the_command_for_a_friend_gives_the_same_game(setup):
    assert commands._setup_from(commands._parse(setup.command.split()[1:])) == setup


def test_the_ending_gives_the_seed_and_the_replay():
    rig = kats_rig(town("@S")).press("right")
    assert ("Seed 0" in rig.text, "kats play" in rig.text) == (True, False)
    assert "REPLAY" in rig.press("r").text
