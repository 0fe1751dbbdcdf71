import json
from pathlib import Path

import pytest

from kats_and_dogs.core import simulation
from kats_and_dogs.core.simulation import wilson_interval
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats


@pytest.fixture(autouse=True)
def forget_loaded_bots():
    simulation._load.cache_clear()


def report(capsys, main, options):
    assert main(["simulate", "--json", *options.split()]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found.pop("seconds") > 0
    return found


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("main", "options"), [(kats, "--bot random"), (dogs, "--bot dice.py:Thrower --opponent sharp")]
)
def test_jobs_change_nothing(capsys, main, options):
    Path("dice.py").write_text(
        "import random\nclass Thrower:\n"
        "    def __call__(self, view):\n"
        "        print('thinking')\n"
        "        return random.choice(view.legal_actions())\n"
    )
    one, two = (report(capsys, main, f"{options} --games 45 --jobs {n}") for n in (1, 2))
    assert one == two
    assert one["games"] == one["wins"] + sum(one["losses"].values()) == 45


def test_care_pays_and_no_game_stalls(capsys):
    reckless, careful = (
        report(capsys, kats, f"--bot {bot} --difficulty hard --games 40")
        for bot in ("reckless", "careful")
    )
    assert reckless["wins"] + 10 < careful["wins"]
    assert reckless["stalled"] == careful["stalled"] == 0


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def bot(view):\n    return 1 / 0", "mine.py, line 2: the bot raised ZeroDivisionError"),
        ("def bot(view):\n    pass", "chose None on turn 1 of seed 0. None is not an action"),
        ("def bot(view):\n    exit()", "raised SystemExit"),
        ("def bot(view:", "SyntaxError as it was loaded"),
        ("bot = 3", "no function or class called 'bot'"),
        ("from kats_and_dogs.kats.bots import *\nbot = lambda v: Move('west')", "way|edge"),
        ("from kats_and_dogs.kats.bots import *\nbot = lambda v: Move([1])", "not a direction"),
        ("from kats_and_dogs.kats.bots import *\nbot = lambda v: Use('net', 1)", "not an action"),
    ],
)
def test_a_faulty_bot_gets_one_clear_line(capsys, source, words):
    Path("mine.py").write_text(source)
    assert kats(["simulate", "--bot", "mine.py:bot", "--smart", "0"]) == 2
    said = capsys.readouterr().err
    assert said.count("\n") == 1
    assert any(part in said for part in words.split("|"))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bot clever", "use one of random, reckless, careful, trusting, or FILE.py:NAME"),
        ("--bot nowhere.py:bot", "no file nowhere.py"),
        ("--games 0", "from 1 to"),
        ("--campaign --day", "its own towns"),
    ],
)
def test_bad_options(capsys, options, words):
    assert kats(["simulate", *options.split()]) == 2
    assert words in capsys.readouterr().err
