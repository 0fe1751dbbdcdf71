"""The architecture page's examples. With one line of listing, each shows everywhere."""

import pytest

from kats_and_dogs.kats.campaign.dawn import keepsakes as offered
from kats_and_dogs.kats.campaign.plan import draw_plan
from kats_and_dogs.kats.content import breeds, gadgets, keepsakes, terrain
from kats_and_dogs.kats.content.breeds import tricksters
from kats_and_dogs.kats.content.catalogue import TRICKS
from kats_and_dogs.kats.content.keepsakes import stealth
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Move, Wait
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.plain import KatsPlain
from kats_and_dogs.term import screen
from tests.support.docs import blocks
from tests.support.rig import Rig, kats_rig
from tests.support.stage import begun, night, only


def example(name, module):
    (source,) = (block for block in blocks("architecture.md", "python") if f"class {name}" in block)
    exec(source, names := dict(vars(module)))
    return names[name]()


@pytest.fixture
def listed(monkeypatch):
    def add(name, module, table):
        monkeypatch.setitem(table, (thing := example(name, module)).key, thing)

    return add


def reopened(rig):
    before = rig.screen.view
    assert rig.press("esc", "m", "c").screen.view == before
    return rig


def help_page(rig):
    pages = [rig.press(key).text for key in ("?", *["pgdn"] * 9)]
    rig.press("esc")
    return " ".join("".join(pages).replace("│", " ").split())


def in_plain_mode(rig, capsys, command):
    KatsPlain(rig.app).handlers(rig.screen.session, "")[command]()
    return capsys.readouterr().out


def overlay(rig, *squares):
    cells = [rig.press("t").screen.scene.board.camera.cell(squares[0])]
    cells += map(rig.screen.scene.board.camera.cell, squares[1:])
    found = "".join(rig.canvas.cells[y][x] for x, y in cells)
    rig.press("t")
    return found


def test_a_breed_with_a_real_trick(listed, capsys, monkeypatch):
    listed("Basilisk", tricksters, breeds.BREEDS)
    monkeypatch.setitem(TRICKS, "gaze", *breeds.BREEDS["basilisk"].tricks)  # as importing it would
    assert any("basilisk" in draw_plan(seed).breeds for seed in range(9))
    rig = kats_rig(night("...@=s", tuna=9)).press("g")
    assert ("s! Kat0" in rig.text, "will gaze: 30%" in rig.text) == (True, True)
    assert "Basilisk: It gazes at every square" in help_page(rig)
    assert "will gaze: 30%" in in_plain_mode(rig, capsys, "status")
    assert "A stare: here." in in_plain_mode(rig, capsys, "threats")
    log = reopened(rig.press("space", "space")).screen.session.log
    assert "opens its eyes very wide" in " ".join(message.text for message in log)


def test_a_keepsake_that_changes_the_torch(listed, capsys):
    listed("Lantern", stealth, keepsakes.KEEPSAKES)
    dawn = kats_rig(night("@k", asleep=True)).press("f")
    game = dawn.screen._player.session.game
    assert any("lantern" in offered(seed, game._state) for seed in range(99))
    game._state.offers = ("lantern",)
    assert KeepsakeTaken("lantern") in game.play(game.view().legal_actions()[0])
    assert game.view().rules.torch == 5
    dawn.app.saves.put_away(dawn.app.saves.latest, "abandoned")

    rig = reopened(kats_rig(night("@.....k#k", keepsake="lantern")).press("right"))
    assert ("Storm lantern" in rig.text, "Kat0" in rig.text, "5 away →" in rig.text) == (True,) * 3
    assert overlay(rig, (2, 0), (3, 0), (4, 0)) == "·~~"
    assert "Your torch shows 5 squares." in help_page(rig)
    assert "Storm lantern: Your torch" in in_plain_mode(rig, capsys, "rules")
    assert "Keepsakes: Storm lantern.\nKat0, 5 east" in in_plain_mode(rig, capsys, "status")


def test_a_terrain_that_costs_an_extra_action(listed, capsys):
    listed("Treacle", terrain, terrain.TERRAIN)
    assert "&" in "".join(begun(KatsGame(Setup(1, campaign=True)))._state.town.ground)
    rig = reopened(kats_rig(night("@&.&..#k")).press("right"))
    assert "Turn 2" in rig.text
    assert "Actions  ● ○" in reopened(rig.press("right", "right")).text  # he owed one
    assert "Treacle: Stepping into it" in help_page(rig)
    assert "Treacle: east." in in_plain_mode(rig.press("left"), capsys, "status").replace(
        ", west", ""
    )
    rig = kats_rig(night(".@.&k"))
    assert overlay(rig, (2, 0), (3, 0)) == "~!"
    rig.screen.session.play(Wait())
    moves = only(events.KatEvent, rig.screen.session.game.play(Move("west")))
    assert len(only(events.KatMoved, moves)) == 1


def test_a_gadget(listed):
    listed("Lullaby", gadgets, gadgets.GADGETS)
    assert "asleep" in reopened(kats_rig(night("@.k", "lullaby")).press("i", "1", "enter")).text


def test_a_screen():
    assert "No Kats were harmed." in Rig(kats_rig().app, example("Credits", screen)).text
