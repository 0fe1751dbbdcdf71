"""Whatever can be noticed is told in words, and can be shown and sounded."""

import gc
from itertools import islice
from typing import get_args

import pytest

from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.cues import Animation, Cue, Percept
from kats_and_dogs.kats.game import KatsGame  # noqa: F401 - so that every cue has been made
from kats_and_dogs.kats.ui.map.effects import PAINTERS
from kats_and_dogs.kats.ui.text.narrator import Narrator, pools
from kats_and_dogs.term.sound import synth

CUES = sorted((thing for thing in gc.get_objects() if type(thing) is Cue), key=repr)


def test_only_moving_waiting_and_coming_round_go_without_words():
    assert len(CUES) > 40
    assert {cue for cue in CUES if not (cue.phrases or cue.jokes)} == {
        cues.MOVED,
        cues.KAT_MOVED,
        cues.WAITED,
        cues.RECOVERED,
    }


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


JOKING = [cue for cue in CUES if cue.jokes]


@pytest.mark.parametrize("cue", JOKING, ids=lambda cue: cue.jokes)
def test_a_common_event_has_twenty_jokes_and_repeats_none_until_they_are_used(cue):
    narrator, plain = Narrator(0), [joke for joke in pools()[cue.jokes] if not joke.tag]
    told = filter(None, (narrator(Percept(cue, "", (1, 0), "east")) for _ in range(999)))
    texts = [message.text for message in islice(told, len(plain))]
    assert len(set(texts)) == len(plain) >= 20
    assert all(text.isascii() and "{" not in text for text in texts)


def test_every_pool_is_used_and_every_tag_can_come_up():
    assert set(pools()) == {cue.jokes for cue in JOKING}
    assert {joke.tag for pool in pools().values() for joke in pool} <= {
        "",
        "again",
        *BREEDS,
        *DISTRICTS,
    }


def test_the_fact_comes_first_and_a_breeds_own_joke_is_preferred():
    message = Narrator(0)(Percept(cues.MISSED, "Doris", (1, 0), breed="chonk"))
    assert message[::2] == ("Missed Doris! How? It is the size of a hedge.", "Missed Doris!")
