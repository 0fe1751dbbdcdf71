"""A bot's result belongs to that bot and that seed, whatever else its process has played."""

import sys
from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from tests.support.bots import BLUNT, SHARP, counts, league, simulate, write
from tests.support.slow import slow_except

# How a pupil reaches her own `choose`: the file that holds it, and her bot.
LAYOUTS = {
    "a module": ("brain.py", "import brain\ndef bot(view): return brain.choose(view)"),
    "a package": ("brain/__init__.py", "import brain\ndef bot(view): return brain.choose(view)"),
    "a bare folder": (
        "brain/deep/plan.py",
        "from brain.deep import plan\ndef bot(view): return plan.choose(view)",
    ),
    "inside a function": (
        "brain.py",
        "def bot(view):\n    import brain\n    return brain.choose(view)",
    ),
    "by importlib": (
        "brain.py",
        "import importlib\ndef bot(view): return importlib.import_module('brain').choose(view)",
    ),
    "a relative path of her own": (
        "lib/brain.py",
        "import sys\nsys.path.append('lib')\n"
        "def bot(view):\n    import brain\n    return brain.choose(view)",
    ),
    "named like a library": (
        "statistics.py",
        "def bot(view):\n    import statistics\n    return statistics.choose(view)",
    ),
}


@pytest.mark.parametrize("layout", slow_except(LAYOUTS, "a module", "named like a library"))
def test_each_pupils_own_code_plays_for_her(capsys, layout):
    helper, bot = LAYOUTS[layout]
    for pupil, action in (("amy", SHARP), ("ben", BLUNT)):
        write(f"{pupil}/{helper}", f"def choose(view): return {action}")
        write(f"{pupil}/bot.py", bot)
    table = league(capsys, "amy/bot.py ben/bot.py --games 10 --cards 30")
    assert counts(table) == {"amy/bot.py": (10, 10, 0), "ben/bot.py": (10, 0, 0)}


def test_a_helper_named_like_a_library_neither_hides_it_nor_is_hidden_by_it(capsys):
    write("amy/bot.py", "def bot(view):\n    import statistics\n    return statistics.MINE")
    write("amy/statistics.py", "MINE = Pick(1)")
    write("ben/bot.py", "def bot(view):\n    import statistics as s\n    return Pick(s.mode([2]))")
    table = league(capsys, "ben/bot.py amy/bot.py --games 6")
    assert [row["first_fault"] for row in table.values()] == ["", ""]


def test_a_pupil_cannot_import_what_only_her_rival_has(capsys):
    write("amy/brain.py")
    for pupil in ("amy", "ben"):
        write(f"{pupil}/bot.py", "import brain\ndef bot(view): return Pick(0)")
    table = league(capsys, "amy/bot.py ben/bot.py --games 4")
    assert counts(table) == {"amy/bot.py": (4, 4, 0), "ben/bot.py": (4, 0, 4)}


def test_every_game_starts_afresh_even_for_a_helper_that_two_bots_share(capsys):
    write("tally.py", "loads = []")
    source = """
        import sys, tally
        tally.loads.append(1)
        assert tally.loads == [1] and sys.getrecursionlimit() == 1000
        sys.setrecursionlimit(2000)
        def bot(view, moves=[]):
            assert len(moves) == sum(played.chooser == view.seat for played in view.rounds)
            moves.append(1)
            return Pick(0)
    """
    write("a.py", source)
    write("b.py", source)
    table = league(capsys, "a.py b.py --games 6")
    assert [row["first_fault"] for row in table.values()] == ["", ""]


@pytest.mark.slow
def test_a_bot_with_a_global_loses_the_same_seeds_for_any_jobs_and_when_watched(capsys, talk):
    write(
        "mine.py",
        f"""
        moves = 0
        def bot(view):
            global moves
            moves += 1
            return {SHARP} if moves < 6 else {BLUNT}
        """,
    )
    one, three = (simulate(capsys, f"--bot mine.py --games 45 --jobs {n}") for n in (1, 3))
    assert one == three
    for seed in one["lost_seeds"][-2:]:
        talk(dogs, f"watch --bot mine.py --seed {seed} --record {seed}.jsonl")
        assert '"won":false' in Path(f"{seed}.jsonl").read_text()


def test_a_set_of_strings_has_the_same_order_in_every_run(capsys, monkeypatch):
    write(
        "mine.py",
        """
        with open("orders.txt", "a") as file:
            print(*set("abcdefghijklmnop"), file=file)
        def bot(view): return Pick(0)
        """,
    )
    for hash_seed in ("1", "2", "random"):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        simulate(capsys, "--bot mine.py --games 1")
    orders = Path("orders.txt").read_text().splitlines()
    assert (len(orders), len(set(orders))) == (3, 1)


def test_a_rivals_use_of_random_leaves_a_bots_own_rolls_alone(capsys):
    write("dice.py", "import random\ndef bot(view): return Pick(random.randrange(4))")
    write("calm.py", "def bot(view): return Pick(1)")
    write("wild.py", "import random\ndef bot(view):\n    random.seed(7)\n    return Pick(1)")
    calm, wild = (league(capsys, f"dice.py {rival} --games 60") for rival in ("calm.py", "wild.py"))
    assert calm["dice.py"] == wild["dice.py"]


@pytest.mark.slow
def test_numpys_dice_are_seeded_whenever_it_is_imported(capsys, monkeypatch):
    """A stand-in for numpy is installed, which like the real one starts from the system's dice."""
    library = Path("site-packages/numpy").absolute()
    library.mkdir(parents=True)
    (library / "random.py").write_text(
        "import random\ndice = random.Random()\nroll = dice.random\n"
        "get_state, set_state = dice.getstate, dice.setstate\n"
        "def seed(numbers):\n    import operator\n    dice.seed(str(numbers))"
    )
    monkeypatch.setattr(sys, "path", [str(library.parent), *sys.path])
    source = "def bot(view):\n    from numpy.random import roll\n    return Pick(int(4 * roll()))"
    write("a.py", source)
    write("b.py", source)
    one, two = (league(capsys, f"a.py b.py sharp --games 40 --jobs {n}") for n in (1, 2))
    assert (one, one["a.py"]["first_fault"]) == (two, "")


def test_a_bot_opens_the_file_that_lies_beside_it(capsys):
    for pupil, category in (("amy", "1"), ("ben", "3")):
        write(
            f"{pupil}/bot.py",
            f"""
            from pathlib import Path
            assert Path(__file__).with_name("best.txt").read_text() == "{category}"
            def bot(view):
                assert open("best.txt").read() == "{category}"
                return Pick({category})
            """,
        )
        Path(pupil, "best.txt").write_text(category)
    table = league(capsys, "amy/bot.py ben/bot.py --games 4")
    assert [row["first_fault"] for row in table.values()] == ["", ""]
    report = simulate(capsys, "--bot amy/bot.py --games 6 --opponent memory --keep lost")
    assert len(list(Path("lost").iterdir())) == len(report["lost_seeds"]) > 0
