"""The examples in the docs are run."""

import re
from argparse import Namespace
from pathlib import Path

import pytest

from kats_and_dogs.cli.options import settings_from
from kats_and_dogs.core.records import tag
from kats_and_dogs.core.settings import settings_path
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.app import KatsApp
from tests.support import ROOT
from tests.support.docs import blocks, page
from tests.support.slow import one_in


@pytest.mark.parametrize("command", one_in(5, "".join(blocks("bots.md", "sh")).splitlines()))
def test_the_bots_page(command, talk):
    names = re.findall(r"Save\sthis\sas\s`(.+?)`", page("bots.md"))
    for name, source in zip(names, blocks("bots.md", "python"), strict=True):
        Path(name).write_text(source)
    program, _, arguments = command.partition(" ")
    said = talk({"kats": kats, "dogs": dogs}[program], arguments)
    assert re.search(r"Wins +[1-9]|\n1   \w|Next: |brains", said)
    assert "forfeited" not in said


@pytest.mark.parametrize("deck", blocks("decks.md", "text", "csv"))
def test_the_decks_page(deck):
    Path("deck.txt").write_text(deck)
    assert len(read_deck(Path("deck.txt")).pack.entries) == 4


def test_the_settings_page():
    settings_path().parent.mkdir()
    settings_path().write_text(*blocks("settings.md", "toml"))
    for app in (KatsApp, DogsApp):
        settings = settings_from(Namespace(), app.game_type.name, app.default_keys)
        assert not settings.warning
        assert all(
            f"`{name}`" in page("settings.md") for name in app.default_keys if "pick" not in name
        )


def test_links_between_pages_lead_somewhere():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", path.read_text("utf-8")):
            target = path.parent / file
            assert target.exists()
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("game", [KatsGame, DogsGame, Season])
def test_the_recordings_page_lists_every_action_event_and_setup_field(game):
    for record in (*game.action_types, *game.event_types):
        signature = " ".join([tag(record), *record.__struct_fields__])
        assert f"`{signature}`" in " ".join(page("recordings.md").split())
    for field in game.setup_type.__struct_fields__:
        assert f"`{field}`" in page("recordings.md")
