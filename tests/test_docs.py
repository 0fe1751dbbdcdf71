"""The examples in the docs are run."""

import re
import shlex
from argparse import Namespace
from pathlib import Path

import pytest

from kats_and_dogs.core.settings import settings_path
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.ui.app import KatsApp
from kats_and_dogs.term.options import settings_from
from tests.support import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, *languages):
    return re.findall(rf"```(?:{'|'.join(languages)})\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("command", "".join(blocks("bots.md", "sh")).splitlines())
def test_the_bots_page(command, capsys):
    names = re.findall(r"Save this as `(.+?)`", page("bots.md"))
    for name, source in zip(names, blocks("bots.md", "python"), strict=True):
        Path(name).write_text(source)
    program, *arguments = shlex.split(command)
    assert {"kats": kats, "dogs": dogs}[program](arguments) == 0
    assert re.search(r'Wins +[1-9]|"games": 50', capsys.readouterr().out)


@pytest.mark.parametrize("deck", blocks("decks.md", "text", "csv"))
def test_the_decks_page(deck):
    Path("deck.txt").write_text(deck)
    assert len(read_deck(Path("deck.txt")).pack.entries) == 4


def test_the_settings_page():
    settings_path().parent.mkdir()
    settings_path().write_text(*blocks("settings.md", "toml"))
    for app in (KatsApp, DogsApp):
        settings = settings_from(Namespace(), app.game_type.name, app.default_keys)
        assert not settings.mistake
        assert all(
            f"`{name}`" in page("settings.md") for name in app.default_keys if "pick" not in name
        )
