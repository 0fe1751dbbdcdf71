import random

import pytest

from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.term.keys import NAMED_KEYS, Click
from tests.support.rig import dogs_rig, kats_rig
from tests.support.stage import BEST, night, table, town

SIDES = [(1, 1), (2, 1), (5, 3), (20, 2), (1, 100), (300, 1), (59, 100), (300, 19), (300, 100)]
SIZES = SIDES + [
    (width, height)
    for width in (60, 64, 71, 79, 80, 81, 133)
    for height in (20, 22, 23, 24, 25, 51)
]
KATS = {
    "title": (None, ""),
    **{
        name: (None, keys) for name, keys in [("new game", "m n"), ("scores", "m h"), ("help", "?")]
    },
    **{name: (None, keys) for name, keys in [("tutorial", "t"), ("katalogue", "k")]},
    "key catcher": (None, "o up enter enter"),
    "prompt": (None, "n up enter 1"),
    "huge town": (lambda: KatsGame(Setup(1, "hard", 200, 200, day=True)), "t space"),
    **{name: (lambda: town("@k.k"), keys) for name, keys in [("look", "x"), ("log", "p")]},
    **{name: (lambda: town("@k"), keys) for name, keys in [("ending", "f ."), ("pause", "esc")]},
    "animation": (lambda: town("@S.S", realtime=True), "space space"),
    "replay": (lambda: town("@k"), "f . r"),
    "aim": (lambda: night("@.k", "mouse"), "i enter"),
    "dawn": (lambda: night("@k", asleep=True), "f ."),
}
DOGS = {
    **{name: (None, keys) for name, keys in [("title", ""), ("prompt", "p 1"), ("help", "?")]},
    "browser": (None, "m down enter"),
    "set-up": (None, "m g down left down left"),
    "dare": (None, "m g down right p tab 1"),
    "suspense": (None, "m g down right p 1 y"),
    "flip": (None, "p 3 0 enter tab 1"),
    "ending": (lambda: table([BEST] * 2, [BEST] * 2), "1 enter 1 enter"),
}


@pytest.mark.parametrize(
    ("start", "name"), [*((kats_rig, name) for name in KATS), *((dogs_rig, name) for name in DOGS)]
)
def test_every_screen_at_any_size_and_resized_in_the_middle(start, name):
    game, keys = (KATS if start is kats_rig else DOGS)[name]
    rig = start(game and game(), "normal").press(*keys.split())
    before = rig.text
    for size in SIZES:
        text = rig.resize(*size).text  # and the rig fails if anything falls off an edge
        assert text.strip()
        assert size in SIDES or "too small" not in text
    # A map that had to scroll may have come to rest elsewhere.
    assert name == "huge town" or rig.resize(80, 24).text == before


@pytest.mark.parametrize("start", [kats_rig, dogs_rig])
@pytest.mark.parametrize("inputs", [600, pytest.param(20_000, marks=pytest.mark.slow)])
def test_random_keys_clicks_and_resizes_cannot_break_it(start, inputs):
    luck, rig, screens = random.Random(7), start(animation="fast"), set()
    keys = [*NAMED_KEYS, *"abcdefghijklmnopqrstuvwxyz0123456789.?+é", *["enter"] * 8, *"4wasd" * 3]
    for _ in range(inputs):
        rig.app.seed = luck.randrange(1000)
        roll = luck.random()
        if roll < 0.01:
            rig.resize(*luck.choice([(80, 24), (60, 20), (80, 23), (100, 30), (30, 9)]))
        elif roll < 0.1:
            rig.press(Click(luck.randrange(rig.window[0]), luck.randrange(rig.window[1])))
        elif roll < 0.12:
            rig.wait(0.1)
        else:
            rig.press(luck.choice(keys))
        if not rig.manager.stack:
            rig = start(animation="fast")
        screens.add(type(rig.screen).__name__)
    assert screens >= {"MenuScreen", "Pager", *(("Prompt", "Replay") if inputs > 600 else ())}
