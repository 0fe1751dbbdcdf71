"""An effect from the running game reaches a PulseAudio null sink, which is no real speaker."""

import array
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.terminal import PROGRAMS, Terminal, environment


@pytest.fixture
def sink(tmp_path_factory):
    """The environment that leads to a private server, and what it has heard so far."""
    if not all(map(shutil.which, ("pulseaudio", "parec", "paplay"))):
        pytest.skip("PulseAudio is not installed")
    socket = tmp_path_factory.mktemp("pa") / "s"
    Path("paplay").symlink_to(shutil.which("paplay"))
    reach = {"PULSE_SERVER": f"unix:{socket}", "PATH": f"{PROGRAMS}:{Path.cwd()}"}
    quiet = {"env": environment(**reach), "stderr": subprocess.DEVNULL}
    serve = [shutil.which("pulseaudio"), "-n", "--daemonize=no", "--exit-idle-time=-1"]
    serve += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    listen = [shutil.which("parec"), "-d", "t.monitor", "--format=s16le", "--latency-msec=20"]
    heard = Path("heard.raw")
    with subprocess.Popen([*serve, "-L", "module-null-sink sink_name=t"], **quiet) as server:
        try:
            wait_for(socket.exists)
            with heard.open("wb") as output, subprocess.Popen(listen, stdout=output, **quiet):
                try:
                    wait_for(heard.read_bytes)
                    yield reach, lambda: loudest(heard.read_bytes())
                finally:
                    server.kill()
        finally:
            server.kill()


def loudest(raw):
    return max(map(abs, array.array("h", raw[: len(raw) // 2 * 2])))


def wait_for(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_card_flip_is_heard_unless_muted(sink):
    reach, peak = sink
    with Terminal("dogs play --mute", **reach) as terminal:
        terminal.expect("Round 1").press("1").expect("take")
        time.sleep(0.4)
    assert peak() == 0
    with Terminal("dogs play", **reach) as terminal:
        terminal.expect("Round 1").press("1")
        wait_for(lambda: peak() > 1000)
