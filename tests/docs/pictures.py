"""Make the README's pictures from the running games: python -m tests.docs.pictures

It needs the `dev` extra and DejaVu Sans Mono (Debian's `fonts-dejavu-core`).
"""

import os
import tempfile
import time
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import HOME_VARIABLE
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from tests.support import ROOT
from tests.support.as_a_person import NoGadgets, keys_in
from tests.support.saves import app_for
from tests.support.terminal import Terminal

CELL_WIDTH, CELL_HEIGHT = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
FOLDER = ROOT / "docs/pictures"
WINDOW = (160, 48)
CAMPAIGN, ACTIONS_FILMED = Setup(0, campaign=True), 16


def colour(name, default):
    return default if name == "default" else f"#{name}"


@cache
def stencil(glyph, is_bold):
    mask = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    ImageDraw.Draw(mask).text((0, 0), glyph, 255, FONTS[is_bold])
    return mask


def photograph(screen):
    picture = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    pen = ImageDraw.Draw(picture)
    for y in range(screen.lines):
        for x, cell in screen.buffer[y].items():
            left, top, ink = x * CELL_WIDTH, y * CELL_HEIGHT, colour(cell.fg, "white")
            paper = ink if cell.data == "█" else colour(cell.bg, "black")
            pen.rectangle((left, top, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1), paper)
            if cell.data.strip("█ "):
                picture.paste(ink, (left, top), stencil(cell.data, cell.bold))
    return picture


def watch(terminal, seconds):
    """Each burst of output and its time."""
    bursts, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        if terminal.read(0.01):
            while terminal.read(0.01):
                pass
            bursts.append((time.monotonic(), snapshot(terminal.screen)))
    return bursts


def snapshot(screen):
    copy = type(screen)(screen.columns, screen.lines)
    for y, row in screen.buffer.items():
        copy.buffer[y].update(row)
    return copy


def play_through():
    """Each view of the campaign, with the action that the bot took in it."""
    game, bot, steps = KatsGame(CAMPAIGN), NoGadgets(Dice(0)), []
    game.begin()
    while not game.is_over:
        view = game.view()
        steps.append((view, bot(view)))
        game.play(steps[-1][1])
    return steps


def liveliness(steps):
    """Stretches that run past a dawn have a card in them, and are not filmed."""
    if any(view.phase != "hunting" or view.night != steps[0][0].night for view, _ in steps):
        return 0
    return sum(len({kat.breed for kat in view.kats}) for view, _ in steps)


def film_kats():
    steps, bursts = play_through(), []
    first = max(
        range(len(steps) - ACTIONS_FILMED),
        key=lambda at: liveliness(steps[at : at + ACTIONS_FILMED + 1]),
    )
    app = app_for("kats", CAMPAIGN.seed)
    session = app.new_game(CAMPAIGN)
    for _, action in steps[:first]:
        session.play(action)
    app.saves.put_away(session)
    with Terminal("kats resume --mute", WINDOW) as terminal:
        watch(terminal.expect("go on").press("enter"), 1)
        for view, action in steps[first : first + ACTIONS_FILMED]:
            for key in keys_in(view, action, app.keymap):
                bursts += watch(terminal.press(key), 1.1 if view.actions_left == 1 else 0.6)
    times, screens = zip(*bursts, strict=True)
    pictures = list(map(photograph, screens))
    few = pictures[::8]
    sample = Image.new("RGB", (few[0].width, few[0].height * len(few)))
    for number, picture in enumerate(few):
        sample.paste(picture, (0, number * picture.height))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE)
    opening, *rest = (
        picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures
    )
    lengths = [
        max(40, 1000 * (b - a)) for a, b in zip(times, (*times[1:], times[-1] + 2), strict=True)
    ]
    opening.save(FOLDER / "kats.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def photograph_dogs():
    with Terminal(
        "dogs play --cards 12 --seed 21 --opponent sharp --mute --no-animation", WINDOW
    ) as terminal:
        terminal.expect("Round 1").press("2")
        watch(terminal, 1)
        photograph(terminal.screen).quantize(64).save(FOLDER / "dogs.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = os.environ[HOME_VARIABLE] = home
        film_kats()
        photograph_dogs()
