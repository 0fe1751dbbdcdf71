"""The same seed and actions give the same bytes on every system, Python and hash seed.

`.ci/pythons` and `.ci/wine` run this elsewhere. A deliberate change to the rules changes a digest.
"""

from hashlib import sha256

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.content.setup import Setup
from tests.support.saves import app_for, play_on


def digest(sessions):
    """Of the actions and what came of them. The header grows with the format."""
    lines = (session.saved_at.read_bytes().partition(b"\n")[2] for session in sessions)
    return sha256(b"".join(lines)).hexdigest()[:16]


def played(seed, setup, bot):
    session, choose = app_for("kats", seed).new_game(setup), BOTS[bot](Dice(seed, 99))
    while not session.game.is_over and session.game.turn < 150:
        session.play(choose(session.game.view()))
    return session


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        (Setup(classic=True), "6acaa533fa3f6fa4"),
        (Setup(), "da4bc877af40bab5"),
        (Setup(campaign=True), "af5204b82728da9a"),
    ],
    ids=["classic", "town", "campaign"],
)
def test_krazy_kats(setup, expected):
    assert (
        digest(played(n, setup, bot) for n in range(8) for bot in ("random", "reckless"))
        == expected
    )


def test_celeb_dogs():
    apps = [app_for("dogs", seed) for seed in range(6)]
    for app, opponent in zip(apps, ("random", "sharp", "memory") * 2, strict=True):
        app.setup = DogsSetup(opponent=opponent)
    assert digest(play_on(app.new_game("20"), 500) for app in apps) == "2b6722a6d142566f"
