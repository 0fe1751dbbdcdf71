"""The promise that a recording, once released, opens in every later version.

Never edit or regenerate a file in tests/recordings: add new ones beside them.
"""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from kats_and_dogs.core.saves.shapes import tag
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.kats.engine.game import KatsGame
from tests.support import ROOT
from tests.support.saves import app_for, play_on

FOLDER = ROOT / "tests/recordings"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.jsonl")))
def test_a_format_1_recording_opens_whole_and_plays_on(name):
    path = Path(shutil.copy(FOLDER / name, name))
    session = app_for(name[:4]).keeper.resume(path)
    view, size = session.game.view(), path.stat().st_size
    assert (
        json.loads(json.dumps({key: getattr(view, key) for key in EXPECTED[name]}))
        == EXPECTED[name]
    )
    assert (play_on(session, 1).saved_at.stat().st_size > size) == ("unfinished" in name)


@pytest.mark.parametrize("game", [KatsGame, DogsGame])
def test_the_docs_describe_every_action_event_and_setup_field(game):
    page = (ROOT / "docs/recordings.md").read_text(encoding="utf-8")
    for record in (*get_args(game.action_type), *get_args(game.event_type)):
        assert f"| `{', '.join([tag(record), *record.__annotations__])}` |" in page
    for field in game.setup_type._fields:
        assert f"`{field}`" in page
