"""Format 3, as release 1.2.0 wrote it. Add to these recordings, and never edit or remake one."""

import json

import pytest

from kats_and_dogs.core.records import tag
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.kats.game import KatsGame
from tests.released.test_release_1 import RECORDINGS, as_it_stands, resumed

EXPECTED = json.loads((RECORDINGS / "expected-3.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", [KatsGame, DogsGame, Season])
def test_every_action_and_event_is_in_a_recording_of_some_release(game):
    held = set()
    for path in RECORDINGS.glob(f"{game.name}-*.jsonl"):
        for line in map(json.loads, path.read_bytes().splitlines()):
            held |= {record[0] for record in (*line["events"], line.get("action", [""]))}
    assert {tag(record) for record in (*game.action_types, *game.event_types)} - held == set()


@pytest.mark.parametrize("name", EXPECTED)
def test_a_recording_opens_where_it_stood_and_can_go_on(name):
    session = resumed(name)
    found = {key: as_it_stands(session, key) for key in EXPECTED[name]}
    assert json.loads(json.dumps(found)) == EXPECTED[name]
    game = session.game
    assert game.is_over or game.play(game.forced_action() or game.view().legal_actions()[0])
