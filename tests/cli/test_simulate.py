from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.cli import main as kats
from tests.support.bots import complaint, simulate
from tests.support.slow import one_in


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
    one, two = (simulate(capsys, f"{options} --games 45 --jobs {n}", main) for n in (1, 2))
    assert one == two
    assert one["games"] == one["wins"] + sum(one["losses"].values()) == 45


@pytest.mark.slow
def test_care_pays_and_no_game_stalls(capsys):
    reckless, careful = (
        simulate(capsys, f"--bot {bot} --difficulty hard --games 40", kats)
        for bot in ("reckless", "careful")
    )
    assert reckless["wins"] + 10 < careful["wins"]
    assert reckless["stalled"] == careful["stalled"] == 0


@pytest.mark.parametrize(
    ("source", "words"),
    one_in(
        3,
        [
            (
                "def bot(view):\n    return 1 / 0",
                "mine.py, line 2: the bot raised ZeroDivisionError",
            ),
            ("def bot(view):\n    pass", "chose None on turn 1 of seed 0. None is not an action"),
            ("def bot(view):\n    exit()", "raised SystemExit"),
            ("def bot(view:", "SyntaxError as it was loaded"),
            ("bot = 3", "no function or class called 'bot'"),
            ("from kats_and_dogs.kats.bots import *\nbot = lambda v: Move('west')", "way|edge"),
            ("from kats_and_dogs.kats.bots import *\nbot = lambda v: Move([1])", "not a direction"),
            (
                "from kats_and_dogs.kats.bots import *\nbot = lambda v: Use('net', 1)",
                "not an action",
            ),
        ],
    ),
)
def test_a_faulty_bot_gets_a_clear_message(capsys, source, words):
    Path("mine.py").write_text(source)
    assert kats(["simulate", "--bot", "mine.py:bot", "--smart", "0"]) == 2
    said = capsys.readouterr().err.splitlines()[0]
    assert any(part in said for part in words.split("|"))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bot clever", "use one of random, reckless, careful, trusting, or FILE.py:NAME"),
        ("--bot nowhere.py:bot", "no file nowhere.py"),
        ("--bot random --bot careful", "use `kats league`"),
        ("--games 0", "from 1 to"),
        ("--campaign --day", "its own towns"),
    ],
)
def test_bad_options(capsys, options, words):
    assert kats(["simulate", *options.split()]) == 2
    assert words in capsys.readouterr().err


def fault(capsys, main, source, options=""):
    Path("mine.py").write_text(source)
    return complaint(capsys, options, main)


def test_a_fault_says_what_was_possible_and_its_command_shows_the_position(capsys, talk):
    source = "from kats_and_dogs.kats.bots import *\ndef north(view):\n"
    source += "    print('at', view.hunter)\n    return Move('north')"
    what, instead, how = fault(capsys, kats, source, "--difficulty easy --seed 5")[-3:]
    assert ("Move('north')" in what, "Move('north')" in instead, "Wait()" in instead) == (
        True,
        False,
        True,
    )
    assert how == "To see that position: kats watch --bot mine.py --seed 5 --difficulty easy --end"
    said = talk(kats, how.partition(": kats ")[2])
    assert ("Printed: at (" in said, what.removeprefix("kats: the") in said) == (True, True)


@pytest.mark.parametrize(
    ("main", "answer", "advice"),
    [
        (dogs, "1", "Write `return Pick(1)`."),
        (kats, "'glasses'", "Write `return Wear('glasses')`."),
    ],
)
def test_half_an_action_is_told_how_to_be_a_whole_one(capsys, main, answer, advice):
    assert fault(capsys, main, f"def bot(view):\n    return {answer}")[1] == advice


def test_a_file_with_one_bot_needs_no_name_whatever_helps_it(capsys):
    source = "from kats_and_dogs.kats.bots import *\ndef aid(view): return go_after(view)\n"
    Path("good.py").write_text(f"{source}def mine(view): return aid(view)")
    assert simulate(capsys, "--bot good.py --games 3", kats)["games"] == 3
    assert "say which, as mine.py:aid" in fault(capsys, kats, f"{source}def other(view): pass")[0]


def test_lost_games_are_listed_and_kept_and_never_overwrite(capsys, talk):
    for _ in range(2):
        found = simulate(capsys, "--bot reckless --games 6 --keep lost/here", kats)
    kept = sorted(path.name for path in Path("lost/here").iterdir())
    seeds = found["lost_seeds"]
    assert kept == sorted(f"kats-seed-{n}{again}.jsonl" for n in seeds for again in ("", "-2"))
    assert "Your last can is gone" in talk(kats, f"replay lost/here/{kept[0]}", "end")
