import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.game import Result
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.saves.scores import FinishedGame, ModeScores, scores_by_mode
from tests.support.rig import Rig
from tests.support.saves import GAMES, app_for, saved
from tests.support.slow import slow_except

DAILY = Setup(20250101, campaign=True, daily=True)


def standing(*scores):
    return ModeScores(
        "", [FinishedGame(Path(), 0, Result(score > 0, score, 1, "")) for score in scores]
    )


def test_streaks_and_best_games():
    assert standing(5, 9, 7, 0, 1, 2).record == "5 wins in 6 games, streak 2, best streak 3"
    assert standing(5, 0).record == "1 win in 2 games, streak 0, best streak 1"
    assert [game.result.score for game in standing(5, 9, 7, 0, 1, 2).best] == [9, 7, 5, 2, 1]


def test_only_finished_games_count_and_a_damaged_file_is_left_out():
    saved("kats", 1)
    app, path = saved("kats", 9999)
    path.with_name("junk.jsonl").write_text("junk\n")
    (only,), (complaint,) = scores_by_mode(app.saves.folder, app.game_type)
    assert (only.mode, [game.path for game in only.games]) == ("normal town", [path])
    assert only.games[0].result == app.saves.latest.game.result()
    assert "junk.jsonl, line 1" in complaint


def scores(name="kats"):
    saves = app_for(name).saves
    return scores_by_mode(saves.folder, saves.game_type)


def wait_on(session, actions):
    """Standing still is the quickest way to the end of a game."""
    for _ in range(actions):
        if session.game.is_over:
            break
        session.play(session.game.forced_action() or session.game.view().legal_actions()[0])
    return session


def played(setup, actions=9999, place="playing"):
    saves = app_for("kats").saves
    session = wait_on(saves.start(KatsGame(setup)), actions)
    saves.put_away(session, place)
    return session.saved_at


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("kept", slow_except([1, 2, None], None))
def test_a_result_without_an_ending_does_not_count(name, kept):
    _, path = saved(name, 9999)
    lines = list(map(json.loads, path.read_bytes().splitlines()))
    result = lines[-1]["result"] | {"summary": '["ended",true]'}
    assert lines[-1]["events"].pop()[0] == "ended"
    lines = lines[:kept]
    lines[-1]["result"] = result
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    modes, (complaint,) = scores(name)
    assert modes == []
    assert f"line {len(lines)}: the recording has a result, but the game never ended" in complaint


def test_a_long_last_line_and_blank_lines_after_it_are_no_obstacle():
    _, path = saved("kats", 9999)
    content = path.read_bytes().replace(b'["ended"', b" " * 9000 + b'["ended"')
    path.write_bytes(content.replace(b"\n", b"\r\n") + b"\r\n")
    assert [game.path for game in scores()[0][0].games] == [path]


def test_a_real_time_game_played_with_no_clock_ranks_with_the_untimed(talk):
    played(Setup(1, realtime=True))
    talk(kats, "play --realtime --seed 1", *["wait"] * 500)
    assert [(mode.mode, len(mode.games)) for mode in scores()[0]] == [
        ("normal town, custom", 1),
        ("normal town, real time", 1),
    ]


def test_only_the_first_attempt_at_each_daily_run_ranks():
    played(DAILY, actions=0)
    first, _, next_day = played(DAILY), played(DAILY), played(replace(DAILY, seed=20250102))
    (daily,), complaints = scores()
    assert ([game.path for game in daily.games], complaints) == ([first, next_day], [])
    assert daily.record.endswith("in 2 games, streak 0, best streak 0, 1 repeat unranked")


@pytest.mark.parametrize(
    ("setup", "place"),
    [(DAILY, "playing"), (DAILY, "abandoned"), (replace(DAILY, daily=False), "playing")],
)
def test_a_first_attempt_that_was_never_finished_is_still_the_first(setup, place, talk):
    played(setup, 1, place)
    played(DAILY)
    assert talk(kats, "scores").startswith("daily campaign: 0 wins in 0 games")
    assert "first attempt" in Rig(app_for("kats")).press("m").click("Scores").press("enter").text


def test_a_first_attempt_ranks_even_if_it_is_finished_last():
    first, _ = played(DAILY, 1), played(DAILY)
    saves = app_for("kats").saves
    saves.put_away(wait_on(saves.resume(first), 9999))
    assert [game.path.name for game in scores()[0][0].games] == [first.name]
