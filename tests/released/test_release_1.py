"""What was stored with release 1.0.0, or written against it, works in every later one.

The files beside this one, and the expected values, were made with that release. Add to them, and
never edit or regenerate one.
"""

import json
import shutil
from argparse import Namespace
from pathlib import Path

import pytest

from kats_and_dogs.cli.options import settings_from
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.settings import settings_path
from kats_and_dogs.dogs.bots import BOTS as DOGS_BOTS
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.kats.bots import BOTS as KATS_BOTS
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.saves.recording import read_outline
from tests.support.saves import app_for
from tests.support.slow import one_in, slow_except

HERE = Path(__file__).parent
RECORDINGS = HERE / "recordings"
EXPECTED = json.loads((RECORDINGS / "expected.json").read_text(encoding="utf-8"))
NAMES = sorted(path.name for path in RECORDINGS.glob("*-1-*.jsonl"))
UNFINISHED = [name for name in NAMES if "unfinished" in name]
FORMAT_1 = """
    move kapture wear wait mark time_up use choose pick go_on
    town_entered kat_arrived lit turn_began turn_lost spent moved waited dawdled wore bagged missed
    bagged_self can_found marked kat_moved stared purred feint_began giggled ended
    took night_began bell_rang night_cleared cans_gained used crunched paws_heard alerted
    mood_changed kat_leapt yowled pocketed half_bagged dealt round_won
    moggy yowler burglar crooner chonk pouncer dodger empress laser catnip mouse cucumber pole net
    awake asleep boxed blissful dazzled startled chasing humming
"""


def resumed(name):
    return app_for(name[:4]).saves.resume(Path(shutil.copy(RECORDINGS / name, name)))


def as_it_stands(session, key):
    game = session.game
    if key == "card":
        return (card := game.view().card) and [card.name, card.values]
    view = game.view()
    if key == "result":
        result = game.result()
        stored_summary = result and read_outline(session.saved_at, type(game))[1].summary
        return result and [result.won, result.score, result.turns, stored_summary]
    if key == "kats":
        kats = [game._state.kats[kat.id] for kat in view.kats]
        return [[kat.name, kat.at, kat.breed, kat.mood, kat.habits] for kat in kats]
    return getattr(view, key)


def as_stored(expected):
    """Without the odds of a throw, which come from today's rules and are in no recording."""
    if "kats" not in expected:
        return expected
    return expected | {"kats": [[*kat[:4], kat[5]] for kat in expected["kats"]]}


def test_the_recordings_hold_everything_in_format_1():
    text = "".join((RECORDINGS / name).read_text(encoding="utf-8") for name in NAMES)
    assert [word for word in FORMAT_1.split() if f'"{word}"' not in text] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_recording_opens_where_it_stood_and_is_left_as_it_was(name):
    session = resumed(name)
    found = {key: as_it_stands(session, key) for key in EXPECTED[name]}
    assert json.loads(json.dumps(found)) == as_stored(EXPECTED[name])
    assert Path(name).read_bytes() == (RECORDINGS / name).read_bytes()


@pytest.mark.parametrize(
    "name", slow_except(UNFINISHED, "dogs-1-unfinished.jsonl", "kats-1-unfinished.jsonl")
)
def test_an_unfinished_game_can_be_finished_and_then_opens_again(name):
    session = resumed(name)
    game, bot = session.game, (KATS_BOTS["careful"] if "kats" in name else DOGS_BOTS["sharp"])
    choose = bot(Dice(0))
    while not game.is_over:
        session.play(game.forced_action() or choose(game.view()))
    assert Path(name).read_bytes().startswith((RECORDINGS / name).read_bytes())
    saves = app_for(name[:4]).saves
    assert saves.rewound(saves.read(Path(name))).game.view() == game.view()


@pytest.mark.parametrize("game", ["kats", "dogs"])
def test_a_settings_file_that_binds_every_command(game):
    settings_path().parent.mkdir()
    shutil.copy(HERE / "settings-1.toml", settings_path())
    app = app_for(game)
    settings = settings_from(Namespace(), game, app.default_keys)
    assert not settings.warning
    assert (settings.sound, settings.animation, settings.theme) == (False, "slow", "colour-blind")
    assert (settings.keyboard, settings.coach, settings.auto_advance) == ("azerty", True, True)
    keymap = type(app)(settings, app.setup).keymap
    assert len(settings.keys[game]) == {"kats": 21, "dogs": 12}[game]
    for command, keys in settings.keys[game].items():
        assert {keymap.command(key) for key in keys} == {command}


def simulated(capsys, main, options):
    options = [word.replace("OLD", str(HERE / "bots_1.py")) for word in options.split()]
    assert main(["simulate", "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("main", "options", "wins", "actions"),
    one_in(
        3,
        [
            (kats, "--classic --bot OLD:Hunter --games 30", 24, 1886),
            (kats, "--classic --bot reckless --games 30 --difficulty hard", 6, 693),
            (kats, "--classic --bot random --games 30 --difficulty easy", 3, 12755),
            (dogs, "--bot OLD:card_player --games 100 --opponent memory", 62, 830),
        ],
    ),
)
def test_under_the_released_rules_a_bot_plays_the_same_games(capsys, main, options, wins, actions):
    report = simulated(capsys, main, options)
    assert (report["wins"], report["actions"]) == (wins, actions)


@pytest.mark.parametrize("game", slow_except(["", "--campaign"], ""))
def test_a_released_bot_plays_on_under_the_rules_of_today(capsys, game):
    report = simulated(capsys, kats, f"--bot OLD:Hunter --games 10 {game}")
    assert (report["stalled"], report["mean_turns"] > 15) == (0, True)
    assert report.keys() >= {
        *("bot", "mode", "seed", "games", "wins", "win_rate", "interval", "actions"),
        *("mean_turns", "most_turns", "stalled", "losses", "seconds"),
    }


def test_an_upgraded_campaign_has_the_plan_that_it_was_played_by():
    saves = app_for("kats").saves
    steps = saves.read(RECORDINGS / "kats-1-campaign-finished.jsonl").steps
    plan, *happened = (event for step in steps for event in step.events)
    towns = [event.name for event in happened if hasattr(event, "ground")]
    assert all(town.startswith(plan.town) for town in towns)
    breeds = [event.breed for event in happened if hasattr(event, "breed")]
    assert tuple(dict.fromkeys(b for b in breeds if b not in ("moggy", "empress"))) == plan.breeds


def test_the_first_new_line_names_its_format_and_a_failed_upgrade_changes_nothing():
    session = resumed(name := "kats-1-between-nights-unfinished.jsonl")
    for _ in range(2):
        session.play(session.game.view().legal_actions()[0])
    lines = map(json.loads, Path(name).read_bytes().splitlines())
    assert [line["format"] for line in lines if "format" in line] == [1, 3]
    damaged = (RECORDINGS / name).read_bytes().replace(b'"seed":', b'"seed":-1', 1)
    Path("damaged.jsonl").write_bytes(damaged)
    with pytest.raises(UserError, match="line 1"):
        app_for("kats").saves.resume(Path("damaged.jsonl"))
    assert Path("damaged.jsonl").read_bytes() == damaged
