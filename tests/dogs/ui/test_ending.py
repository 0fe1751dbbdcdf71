"""The picture that closes a game of Celeb Dogs."""

from kats_and_dogs.dogs.ui.ending import DogsEnding
from tests.support.rig import Rig, dogs_rig
from tests.support.stage import BEST
from tests.support.tables import dealt


def test_the_winner_has_the_main_picture_when_no_card_beat_another():
    app = dogs_rig().app
    session = app.saves.start(dealt("playground", "Ann Bo", [BEST] * 2, [BEST] * 2, rounds=1))
    while not session.game.is_over:
        session.play(session.game.view().legal_actions()[0])
    rig = Rig(app, DogsEnding(app, app.play_screen(session).scene)).resize(120, 30)
    assert rig.text.count("Winner:") == 1
    assert any("Winner:" in line[:40] for line in rig.text.split("\n"))
