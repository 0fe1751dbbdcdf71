"""What is kept from season to season: the album, favourites and levels."""

from kats_and_dogs.dogs.ui.show.album import careers, top_level
from tests.support.rig import dogs_rig
from tests.support.seasons import play_until, season


def finished(saves, seed, bot="planner"):
    session = play_until(saves.start(season(seed)), bot=bot)
    saves.put_away(session)
    return session.game.view()


def a_won_season(saves):
    return next(view for seed in range(9) if (view := finished(saves, seed)).is_won)


def test_the_album_adds_up_the_seasons():
    saves = dogs_rig().app.saves
    views = [finished(saves, seed) for seed in (5, 6)]
    shows, album = [show for view in views for show in view.shows], careers(saves)
    assert sum(career.rosettes for career in album) == sum(show.ring.wins(0) for show in shows)
    assert sum(career.defeats for career in album) == sum(show.ring.wins(1) for show in shows)
    assert sum(career.shows for career in album) == 5 * sum(show.is_won for show in shows)
    assert sum(career.cups for career in album) == 5 * sum(view.is_won for view in views)


def test_the_album_does_not_give_away_a_face_down_dog():
    saves = dogs_rig().app.saves
    session = saves.start(season(5, level=3))
    session.play(session.game.view().legal_actions()[0])
    ring = session.game.view().ring
    seen = {dog.name for team in ring.teams for dog in team if dog.is_known}
    assert {career.dog.name for career in careers(saves)} == seen
    assert len(seen) == 9


def test_a_win_opens_the_next_level():
    rig = dogs_rig()
    finished(rig.app.saves, 1, "random")
    assert top_level(rig.app.saves) == 1
    a_won_season(rig.app.saves)
    assert "2, Open" in rig.press("b").text
    assert rig.press("n").screen.flow.game.setup.level == 2


def test_a_dog_that_has_won_a_show_can_start_the_next_season():
    rig = dogs_rig()
    assert "No favourite yet" in rig.press("b", "f").text
    a_won_season(rig.app.saves)
    best = careers(rig.app.saves)[0].dog
    assert "winning show" in rig.press("esc", "f").text
    first = rig.press("enter").screen.flow.view.kennel[0]
    assert (first.name, first.stars) == (best.name, 0)
