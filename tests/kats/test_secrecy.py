"""Nothing hidden changes a frame, its timing, a sound or a word, through whole campaigns.

Each is played twice over. In the twin, whenever anything leaves the engine, all that the hunter
cannot know is swapped for something else.
"""

from contextlib import contextmanager
from functools import partial

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots import BOTS
from kats_and_dogs.kats.campaign.hunt import Campaign
from kats_and_dogs.kats.campaign.plan import Mission
from kats_and_dogs.kats.content import viewing
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.plans import WOUND_UP, PlanMade
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.plain import KatsPlain
from tests.support.rig import kats_rig
from tests.support.saves import app_for

WHOLE_RUN = 3  # its breeds let each planted leak show


def another(mood):
    return "boxed" if mood == "asleep" else "asleep"


class Twin(KatsGame):
    @contextmanager
    def _disguised(self, in_sight, but_for=None):
        state, truth = self._state, {kat: dict(vars(kat)) for kat in self._state.kats.values()}
        for kat in truth:
            if state.phase != "over":
                kat.smart ^= kat.id != but_for and not kat.known
                kat.feints_until = state.turn - kat.feints_until
                kat.heading_for, kat.lures_tried, kat.is_in_hiding = None, (), False
            if kat.at not in in_sight and state.phase != "over":
                kat.name, kat.breed = "Xyzzy", kat.breed if kat.last_seen else "chonk"
                kat.mood, kat.mood_until = another(kat.mood), kat.mood_until + 7
                kat.tricks, kat.throws_taken = kat.tricks + 1, kat.throws_taken + 1
        mission = state.mission if self.setup.campaign else Mission()
        tell, state.tell = state.tell, min(state.suspects, default="")
        quarry = state.kats.get(number := mission.quarry)
        if quarry and (quarry.breed == "courtier" or not BREEDS[quarry.breed].is_special):
            mission.quarry = None
        try:
            heard = state.plans  # he can hear where those Kats are, and what they will do
            yield [kat for kat in truth if kat.at not in in_sight and kat.id not in heard]
        finally:
            state.tell, mission.quarry = tell, number
            for kat, facts in truth.items():
                vars(kat).update(facts)

    def view(self):
        state = self._state
        with self._disguised(state.lit) as hidden:
            for kat, elsewhere in zip(hidden, [kat.at for kat in reversed(hidden)], strict=True):
                kat.at = elsewhere
            return super().view()

    def _perceive(self, event):
        in_sight = self._state.lit
        match event:
            case events.Lit():
                in_sight |= event.area
            case events.KatMoved() if event.to in in_sight:
                in_sight |= type(in_sight).of([self._state.kats[event.kat].at])
            case MoodChanged() if self._state.kats[event.kat].at not in in_sight:
                event = replace(event, mood=another(event.mood))
        is_unmasked = isinstance(event, events.Bagged | Called)
        with self._disguised(in_sight, event.kat if is_unmasked else None):
            return super()._perceive(event)


def on_the_screen(game):
    rig = kats_rig(game, "normal").press("t")
    scene = rig.screen.scene
    rig.app.speaker.play = scene.beats._play_sound = (sounds := []).append

    def show(action):
        rig.screen.act(action)
        frames = []
        while True:
            rig.manager.draw()
            frames.append((rig.text, rig.canvas.styles, rig.canvas.cursor, scene.beats.wake_in()))
            if not scene.beats:
                return frames, len(sounds), sounds[-3:], scene.view
            scene.beats.advance(9)

    return show


def in_plain_mode(game, capsys):
    app = app_for("kats")
    session, plain = app.saves.start(game), KatsPlain(app)

    def show(action):
        session.play(action)
        for command in ("status", "log", "look", "threats", "map"):
            plain.handlers(session, "")[command]()
        return capsys.readouterr().out

    return show


def play_both(front_end, setup, actions):
    game, twin = KatsGame(setup), Twin(setup)
    show_game, show_twin = front_end(game), front_end(twin)
    for action in actions(game):
        assert show_game(action) == show_twin(action), "a secret has leaked"
    return game


@pytest.fixture
def a_won_campaign(monkeypatch):
    """With so much tuna, the bot gets through every night."""
    monkeypatch.setattr(Campaign, "usual_rules", replace(Campaign.usual_rules, tuna=99))
    return Setup(WHOLE_RUN, campaign=True), partial(by_bot, name="careful")


def by_bot(game, name="reckless"):
    bot = BOTS[name](Dice(0))
    while not game.is_over:
        yield bot(game.view())


@pytest.fixture(params=["screen", "plain"])
def front_end(request, capsys):
    return on_the_screen if request.param == "screen" else lambda g: in_plain_mode(g, capsys)


def test_a_whole_campaign_gives_nothing_away(front_end, a_won_campaign):
    assert play_both(front_end, *a_won_campaign).result().won


@pytest.mark.parametrize("setup", [Setup(3, "hard"), Setup(2, campaign=True)], ids=str)
def test_nor_does_a_lost_game(front_end, setup):
    assert not play_both(front_end, setup, by_bot).result().won


def leak_a_dark_kats_mood(monkeypatch):
    as_seen = viewing._as_seen

    def leaky(hunt, kat, seen, looks, *more):
        return as_seen(hunt, kat, seen, looks._replace(mood=kat.mood), *more)

    monkeypatch.setattr(viewing, "_as_seen", leaky)


def leak_its_changes_of_mood(monkeypatch):
    monkeypatch.setattr(MoodChanged, "if_seen", lambda self, state, cue, way="": Percept(cue))


def leak_its_name_when_heard(monkeypatch):
    def percept(self, state):
        return Percept(WOUND_UP, state.kats[self.kat].name) if self.plan.trick else None

    monkeypatch.setattr(PlanMade, "percept", percept)


@pytest.mark.parametrize(
    ("plant", "front_end"),
    [
        (leak_a_dark_kats_mood, "screen"),  # where the view, which bots get, is compared too
        *((leak, end) for leak in (leak_its_changes_of_mood, leak_its_name_when_heard)
          for end in ("screen", "plain")),
    ],
    indirect=["front_end"],
)  # fmt: skip
def test_a_planted_leak_is_caught(plant, front_end, a_won_campaign, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a secret has leaked"):
        play_both(front_end, *a_won_campaign)
