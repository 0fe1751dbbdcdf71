"""Format 2, as release 1.1.0 wrote it. Add to these recordings, and never edit or remake one."""

import json

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.records import tag
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.game import KatsGame
from tests.released.test_release_1 import RECORDINGS, as_it_stands, as_stored, resumed

EXPECTED = json.loads((RECORDINGS / "expected-2.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", [KatsGame, DogsGame])
def test_every_action_and_event_in_them_is_still_known(game):
    held = set()
    for path in RECORDINGS.glob(f"{game.name}-2-*.jsonl"):
        for line in map(json.loads, path.read_bytes().splitlines()):
            held |= {record[0] for record in (*line["events"], line.get("action", [""]))}
    assert held - {tag(record) for record in (*game.action_types, *game.event_types)} == {""}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_recording_opens_where_it_stood_and_can_go_on(name):
    session = resumed(name)
    found = {key: as_it_stands(session, key) for key in EXPECTED[name]}
    assert json.loads(json.dumps(found)) == as_stored(EXPECTED[name])
    for action in session.game.view().legal_actions()[:1]:
        assert session.game.play(action)


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("kats")])
def test_a_hunt_can_be_finished_under_the_new_rules_and_is_listed_apart(name):
    session, bot = resumed(name), BOTS["reckless"](Dice(0))
    game = session.game
    while not game.is_over and game.turn < 400 and "staged" not in name:
        session.play(game.forced_action() or bot(game.view()))
    assert game.is_over or "staged" in name  # whose Kats may be walled in
    assert game.setup.mode.endswith(", before 1.2") == (
        game.setup.realtime or not game.setup.classic
    )
