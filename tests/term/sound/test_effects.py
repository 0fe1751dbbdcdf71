import os
import struct
import sys
import time
import wave
from pathlib import Path
from types import SimpleNamespace

import pytest

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.term.sound import player, synth
from kats_and_dogs.term.sound.speaker import Speaker
from tests.support.rig import dogs_rig, kats_rig, settings
from tests.support.stage import table, town

# Without its folder, which could be called anything.
NOTE_THE_NAME = 'echo "${1##*/}" >>heard'

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="winsound is a real speaker")


@pytest.mark.parametrize("name", synth.EFFECTS)
def test_each_file_is_the_synthesisers_own_and_is_short_and_quiet(name):
    with wave.open(str(asset(f"sounds/{name}.wav"))) as file:
        samples = struct.unpack(f"{file.getnframes()}h", file.readframes(10**6))
    assert list(samples) == pytest.approx(synth.render(name), abs=1)
    assert len(samples) <= synth.RATE
    assert max(map(abs, samples)) < 32767 / 4


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda self, effect: sounds.append(effect))
    return sounds


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_both_games_make_their_sounds(heard, animation):
    kats_rig(town("@k"), animation).press("f").wait(9)
    rig = dogs_rig(table([(5,) * 4] * 2, [(1,) * 4] * 2), animation)
    for key in ("1", "enter", "1"):
        rig.press(key).wait(3)
    assert heard == ["bag", "win", "flip", "flip", "win"]


def speaker_with(monkeypatch, **players):
    """A speaker whose only players are these shell scripts."""
    for name, script in players.items():
        Path(name.replace("_", "-")).write_text(f"#!/bin/sh\n{script}\n")
        Path(name.replace("_", "-")).chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()))
    speaker = Speaker(settings())
    speaker.switch_on()
    return speaker


def once_written(name):
    for _ in range(1000):
        if Path(name).exists() and (text := Path(name).read_text()):
            return text
        time.sleep(0.01)
    raise AssertionError(f"{name} was never written")


@posix_only
def test_a_player_with_no_device_is_passed_over_in_silence(monkeypatch, capfd):
    speaker = speaker_with(monkeypatch, pw_play="echo no >&2; exit 1", aplay=NOTE_THE_NAME)
    speaker.play("purr")
    assert once_written("heard") == "purr.wav\n"
    speaker.close()
    assert tuple(capfd.readouterr()) == ("", "")


@posix_only
def test_no_process_is_left_behind(monkeypatch):
    speaker = speaker_with(monkeypatch, paplay="echo $$ >pid; exec /bin/sleep 30")
    speaker.play("win")
    process = int(once_written("pid"))
    speaker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)


@posix_only
def test_time_spent_suspended_is_not_held_against_the_player(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0, sleep=time.sleep)
    monkeypatch.setattr(player, "time", clock)
    script = f"echo $$ >pid; until [ -e fg ]; do /bin/sleep 0.02; done; {NOTE_THE_NAME}"
    speaker = speaker_with(monkeypatch, paplay=script)
    speaker.play("win")
    assert os.getpgid(int(once_written("pid"))) != os.getpgrp()  # out of Ctrl-Z's reach
    time.sleep(player.POLL_SECONDS)
    clock.monotonic = lambda: 3600.0
    time.sleep(3 * player.POLL_SECONDS)
    Path("fg").touch()
    assert once_written("heard") == "win.wav\n"
    Path("heard").unlink()
    speaker.play("can")
    assert once_written("heard") == "can.wav\n"
    speaker.close()


@posix_only
def test_a_stuck_player_is_passed_over(monkeypatch):
    monkeypatch.setattr(player, "STUCK_SECONDS", 0.5)
    speaker = speaker_with(monkeypatch, paplay="exec /bin/sleep 30", aplay=NOTE_THE_NAME)
    speaker.play("win")
    assert once_written("heard") == "win.wav\n"
    speaker.close()


@posix_only
def test_the_menu_switch_mutes(monkeypatch):
    rig = kats_rig().press("m", "o")
    rig.app.speaker = speaker_with(monkeypatch, aplay=NOTE_THE_NAME)
    rig.app.speaker._settings = rig.app.settings
    assert "◄ off ►" in rig.click("Sound").text
    rig.app.speaker.play("win")
    time.sleep(0.2)
    rig.click("Sound")
    assert once_written("heard") == "can.wav\n"
    rig.app.speaker.close()
