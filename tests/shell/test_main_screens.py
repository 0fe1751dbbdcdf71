"""The main moments, as text. After a deliberate change, run with UPDATE_SNAPSHOTS=1 and look."""

import os

import pytest

from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from tests.support import ROOT
from tests.support.rig import dogs_rig, kats_rig
from tests.support.stage import BEST, table, town

STREET = "^^^^,^^^^ #+##,##+# ...@.{}... ,T,,=={}B,"


def during(rig, words):
    return next(frame for frame in rig.wait(9) if words in frame)


def ambush(animation="normal"):
    return kats_rig(town(STREET.format("S", ","), seed=1), animation).press("space", "space")


def reading():
    return kats_rig(town("^^^^^^^^^ =k..@..F= =========", classic=False)).press("m", "space")


MOMENTS = {
    "kats-title": lambda: kats_rig().text,
    "kats-new-game": lambda: kats_rig().press("m", "n").text,
    "kats-day": lambda: kats_rig(KatsGame(Setup(4, day=True))).text,
    "kats-night": lambda: kats_rig(KatsGame(Setup(4))).press(*"dddd").text,
    "kats-threats": lambda: kats_rig(town(STREET.format("k", ","))).press("t").text,
    "kats-look": lambda: kats_rig(town(STREET.format("k", "k"))).press("x", "v").text,
    "kats-purr": lambda: during(ambush(), "(("),
    "kats-theft": lambda: during(kats_rig(town("@S."), "normal").press("space", "space"), "k♥"),
    "kats-turn-lost": lambda: ambush("off").text,
    "kats-bag": lambda: during(kats_rig(town("@k..#k"), "normal").press("f"), "()"),
    "kats-won": lambda: kats_rig(town("@S")).press("v", "f").text,
    "kats-lost": lambda: kats_rig(town("k@S", tuna=1)).press(*"vv..", "enter").text,
    "kats-reading": lambda: reading().text,
    "kats-plans": lambda: kats_rig(town("..k.... .@..S.. ..F....", classic=False)).text,
    "kats-called": lambda: reading().press("v", "tab", "enter").text,
    "kats-tutorial": lambda: kats_rig().press("t").text,
    "dogs-choice": lambda: dogs_rig().press("p", "8", "enter", "tab").text,
    "dogs-result": lambda: dogs_rig().press("p", "8", "enter", "2", "enter", "1").text,
    "dogs-summary": lambda: (
        dogs_rig(table([BEST] * 2, [BEST] * 2)).press("1", "enter", "1", "enter").text
    ),
}


@pytest.mark.parametrize("name", MOMENTS)
def test_snapshot(name):
    path, text = ROOT / f"tests/shell/snapshots/{name}.txt", MOMENTS[name]() + "\n"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
