"""Whatever can be noticed is told in words, and can be shown and sounded."""

import gc
from typing import get_args

import pytest

from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.percepts import Animation, Cue, Percept
from kats_and_dogs.kats.game import KatsGame  # noqa: F401 - so that every cue has been made
from kats_and_dogs.kats.ui.map.effects import PAINTERS
from kats_and_dogs.kats.ui.text.words import Narrator
from kats_and_dogs.term.sound import synth

CUES = sorted((thing for thing in gc.get_objects() if type(thing) is Cue), key=repr)


def test_only_plain_movement_goes_without_words():
    assert len(CUES) > 40
    assert {cue for cue in CUES if not any(cue.phrases)} == {cues.MOVED, cues.KAT_MOVED}


def test_every_animation_has_a_painter_and_every_sound_a_file():
    assert set(get_args(Animation)) == set(PAINTERS)
    assert {cue.sound for cue in CUES} - {""} <= set(synth.EFFECTS)
    assert all(cue.seconds for cue in CUES if cue.sound or cue.animations)


@pytest.mark.parametrize("cue", [cue for cue in CUES if cue.phrases], ids=lambda c: c.phrases[0])
def test_each_phrase_can_be_told(cue):
    narrator = Narrator(0)
    told = [narrator(Percept(cue, "Kat0", (1, 0), "east")) for _ in cue.phrases]
    assert len(list(filter(None, told))) == len(list(filter(None, cue.phrases)))
    assert all(message.text.isascii() and "{" not in message.text for message in told if message)
