"""Moving about in a replay shows the right thing, and its work is counted in steps repeated."""

from collections import Counter

import pytest
from msgspec import Struct

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.saves.session import Session
from kats_and_dogs.shell.playhead import MOST_KEYFRAMES, Playhead
from kats_and_dogs.shell.snapshot import snapshot
from tests.support.long_games import LONG_GAMES, long_dogs
from tests.support.rig import Rig
from tests.support.saves import GAMES, app_for
from tests.support.slow import one_in
from tests.support.stage import RELEASED

STEPS = 300


@pytest.fixture
def calls(monkeypatch):
    counts = Counter()

    def count(owner, name):
        def counted(*arguments):
            counts[name] += 1
            return original(*arguments)

        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, counted)

    count(Session, "retrace")
    count(DogsGame, "view")
    return counts


def all_that_shows(session):
    game = session.game
    secrets = game.revealed_piles() if isinstance(game, DogsGame) else game.revealed_view()
    return game.view(), secrets, list(session.log), session.news_from


@pytest.mark.parametrize(
    "path", one_in(8, sorted(RELEASED.glob("*.jsonl"))), ids=lambda path: path.stem
)
def test_every_way_of_reaching_a_step_shows_the_same(path):
    saves = app_for(path.name[:4]).saves
    recording = saves.read(path)
    session, expected = saves.rewound(recording, 0), {}
    for shown, step in enumerate(recording.steps, 1):
        session.retrace(step, path)
        expected[shown] = all_that_shows(session)
    head = Playhead(saves, recording)
    for shown in [*reversed(expected), *Dice(0).shuffled(list(expected))[:60], *expected]:
        head.seek(shown)
        assert all_that_shows(head.session) == expected[shown]


@pytest.mark.parametrize("name", GAMES)
def test_plain_steps_do_not_start_again(name, calls, talk):
    main, path = {"kats": kats, "dogs": dogs}[name], LONG_GAMES[name](STEPS)[1].saved_at
    said = talk(main, f"replay {path}", *[""] * STEPS)
    assert said.count("That is the end.") == 1
    assert calls.pop("retrace") <= 2 * STEPS + 1  # once to check it, and once to show it
    talk(main, f"replay {path}", "end", *["back"] * STEPS)
    assert calls["retrace"] < 5 * STEPS


@pytest.mark.parametrize("name", GAMES)
def test_full_screen_steps_do_not_start_again(name, calls):
    app, session = LONG_GAMES[name](STEPS)
    rig = Rig(app, app.replay_screen(app.saves.read(session.saved_at)))
    first = rig.press("home").text
    calls.clear()
    assert "REPLAY END" in rig.press(*["right"] * (STEPS + 1)).text
    assert calls.pop("retrace") == STEPS
    assert rig.press(*["left"] * (STEPS + 1)).text == first
    assert calls["retrace"] < 4 * STEPS


@pytest.mark.slow
def test_a_long_recording_takes_few_snapshots_and_no_long_way_back(calls):
    app, session = long_dogs(3000)
    head = Playhead(app.saves, app.saves.read(session.saved_at))
    head.seek(head.length)
    work = []
    for _ in range(500):
        calls.clear()
        head.seek(head.shown - 1)
        work.append(calls["retrace"])
        assert len(head._keyframes) + len(head._recent) <= MOST_KEYFRAMES + 10
    assert (max(work) < 100, sum(work) < 5 * len(work)) == (True, True)


def test_opening_a_dogs_recording_takes_no_view_of_all_the_rounds_at_each_one(calls):
    app, session = long_dogs(STEPS)
    calls.clear()
    assert len(app.saves.resume(session.saved_at).log) == STEPS
    assert calls == {"retrace": STEPS + 1}


def test_a_snapshot_shares_what_is_constant_and_nothing_else():

    class Breed(Struct, frozen=True):
        name: str

    class Kat:
        naps = 0

        def nap(self):
            self.naps += 1

    kat, breed = Kat(), Breed("Moggy")
    original = {"loose": [kat], "at": {(1, 1): kat}, "nap": kat.nap, "breed": breed, "met": {1}}
    copied = snapshot(original)
    copied["nap"]()
    copied["met"].add(2)
    assert (kat.naps, copied["loose"][0].naps, original["met"]) == (0, 1, {1})
    assert copied["loose"][0] is copied["at"][1, 1]
    assert copied["breed"] is breed
