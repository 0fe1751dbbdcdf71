"""Recordings get shared, so anything at all may be in one."""

import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.saves.recording import LARGEST_FILE, LONGEST_LINE
from tests.support import ROOT
from tests.support.rig import Rig
from tests.support.saves import app_for, play_on, saved

SAMPLES = sorted((ROOT / "tests/released/recordings").glob("*.jsonl"))
WAIT = b'{"action":["wait"],"events":[%s]}\n'


def refusal(name, content):
    path = Path("shared.jsonl")
    path.write_bytes(content)
    with pytest.raises(UserError) as caught:
        app_for(name).saves.resume(path)
    assert path.read_bytes() == content
    return str(caught.value)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"garbage\n", "not JSON"),
        (b"\xff\xfe\n", "not JSON"),
        (b"[1]\n", "not a JSON object"),
        (b'{"action":["wait"]}\n', "missing required field `events`"),
        (b'{"action":["dance"],"events":[]}\n', "Invalid value 'dance' - at `$.action[0]`"),
        (WAIT % b'["kat_moved",77,[1,1]]', "no Kat number 77"),
        (WAIT % b'["kat_moved",0,[27,1]]', "[27, 1] is off the map"),
        (WAIT % b'["moved",[-1,1]]', "Expected `int` >= 0"),
        (WAIT % b'["lit",[26,16],[7]]', "off the map"),
        (WAIT % b'["kat_moved",true,[1,1]]', "got `bool` - at `$.events[0][1]`"),
        (WAIT % b'["stared",0,"ouch"]', "Invalid enum value 'ouch'"),
        (WAIT % b'["spent",2]', "neither go on"),
        (WAIT % b'["ended",true],["waited"]', "after the end"),
        pytest.param(b"[" * 100_000 + b"\n", "nested too deep", id="deep"),
        pytest.param(b"x" * (LONGEST_LINE + 1), "over 1 MB", id="long"),
    ],
)
def test_damage_is_named_with_its_file_and_line(line, words):
    message = refusal("kats", saved("kats", 2)[1].read_bytes() + line)
    assert message.startswith("shared.jsonl, line 4: ")
    assert words in message


def test_files_of_the_wrong_kind():
    kats = saved("kats", 1)[1].read_bytes()
    assert "line 1: this is a recording of 'kats', not of 'dogs'" in refusal("dogs", kats)
    assert "newer format (4)" in refusal("kats", kats.replace(b'"format":3', b'"format":4'))
    for other in (b"", b"Dear diary\n", b'{"a":1}\n', kats[:50]):
        assert "line 1: this is not a recording" in refusal("kats", other)


def test_a_folder_and_a_huge_file_are_refused_unread():
    with open("huge.jsonl", "wb") as huge:
        huge.truncate(LARGEST_FILE + 1)
    for path, words in ((".", "not a file"), ("huge.jsonl", "over 64 MB")):
        with pytest.raises(UserError, match=words):
            app_for("kats").saves.read(Path(path))


def test_a_recording_that_went_through_notepad_still_opens():
    app, path = saved("dogs", 3)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert app.saves.resume(path).game.turn == 3


def test_text_from_a_recording_is_never_a_control_code():
    app, path = saved("kats", 0)
    header = json.loads(path.read_bytes())
    header["events"][0][1] = "\x1b]0;owned\x07{who}"
    path.write_text(json.dumps(header))
    assert "Night falls on ?]0;owned?{who}." in app.saves.resume(path).log[0].text


@cache
def opening_lines(sample):
    return sample.read_bytes().splitlines()[:25]


nonsense = st.one_of(
    st.integers(-2, 30),
    st.sampled_from([None, True, 2**53 - 1, 2**70, 1.5, float("nan"), "", "hit", [], {}, [0, 0]]),
    st.text(max_size=200),
)


def damage(value, data):
    """Replace, drop or double one part of a JSON value."""
    if not value or not isinstance(value, list | dict):
        return data.draw(nonsense)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    harm = data.draw(st.integers(0, 11))
    if harm == 0:
        del value[key]
    elif harm == 1 and isinstance(value, list):
        value.insert(key, value[key])
    else:
        value[key] = data.draw(nonsense) if harm == 2 else damage(value[key], data)
    return value


@pytest.mark.slow
@given(sample=st.sampled_from(SAMPLES), data=st.data())
@settings(max_examples=400)
def test_any_damage_gives_a_clear_error_or_a_game_that_works(sample, data):
    lines = list(map(json.loads, opening_lines(sample)))
    lines = damage(lines, data) if data.draw(st.booleans()) else [damage(lines[0], data)]
    path, app = Path("shared.jsonl"), app_for(sample.name[:4])
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    try:
        session = app.saves.rewound(app.saves.read(path))
    except UserError as error:
        assert str(error).startswith("shared.jsonl, line ")  # noqa: PT017 - either way is right
        return
    assert "REPLAY" in Rig(app, app.replay_screen(app.saves.read(path))).press("end", "r").text
    assert Rig(app, app.play_screen(play_on(session, 6))).press("enter", "enter").text
