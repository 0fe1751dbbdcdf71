from pathlib import Path

from kats_and_dogs.core.game import Result
from kats_and_dogs.core.saves.scores import Played, Standing, standings
from tests.support.saves import saved


def standing(*scores):
    return Standing("", [Played(Path(), 0, Result(score > 0, score, 1, "")) for score in scores])


def test_streaks_and_best_games():
    assert standing(5, 9, 7, 0, 1, 2).record == "5 wins in 6 games, streak 2, best streak 3"
    assert standing(5, 0).record == "1 win in 2 games, streak 0, best streak 1"
    assert [game.result.score for game in standing(5, 9, 7, 0, 1, 2).best] == [9, 7, 5, 2, 1]


def test_only_finished_games_count_and_a_damaged_file_is_left_out():
    saved("kats", 1)
    app, path = saved("kats", 9999)
    path.with_name("junk.jsonl").write_text("junk\n")
    (only,), (complaint,) = standings(app.saves.folder, app.game_type)
    assert (only.mode, [game.path for game in only.games]) == ("normal town", [path])
    assert only.games[0].result == app.saves.latest.game.result()
    assert "junk.jsonl, line 1" in complaint
