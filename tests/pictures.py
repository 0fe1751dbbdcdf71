"""Make the README's pictures from the running games: python -m tests.pictures

It needs the `dev` extra and DejaVu Sans Mono (Debian's `fonts-dejavu-core`).
"""

import os
import tempfile
import time

from PIL import Image, ImageDraw, ImageFont

from kats_and_dogs.core.folders import HOME_VARIABLE
from kats_and_dogs.kats.engine.setup import Setup
from tests.bench.speed import script
from tests.support import ROOT
from tests.support.terminal import Terminal

CELL_WIDTH, CELL_HEIGHT = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
FOLDER = ROOT / "docs/pictures"
TOWN, KEYS_UNFILMED, KEYS_FILMED = Setup(31), 20, 22


def colour(name, default):
    return default if name == "default" else f"#{name}"


def photograph(screen):
    picture = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    pen = ImageDraw.Draw(picture)
    for y in range(screen.lines):
        for x, cell in screen.buffer[y].items():
            left, top, ink = x * CELL_WIDTH, y * CELL_HEIGHT, colour(cell.fg, "white")
            paper = ink if cell.data == "█" else colour(cell.bg, "black")
            pen.rectangle((left, top, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1), paper)
            pen.text((left, top), cell.data.strip("█"), ink, FONTS[cell.bold])
    return picture


def watch(terminal, pause):
    """Each burst of output and its time, until nothing but the flame has moved for `pause`."""
    bursts, changed = [], time.monotonic()
    while time.monotonic() - changed < pause:
        text = terminal.text
        if terminal.read(0.01):
            bursts.append((time.monotonic(), snapshot(terminal.screen)))
            changed = time.monotonic() if terminal.text != text else changed
    return bursts


def snapshot(screen):
    copy = type(screen)(screen.columns, screen.lines)
    for y, row in screen.buffer.items():
        copy.buffer[y].update(row)
    return copy


def film_kats():
    bursts = []
    with Terminal(f"{TOWN.command} --mute") as terminal:
        terminal.expect("help")
        for number, (key, _, turns) in enumerate(script(TOWN, KEYS_UNFILMED + KEYS_FILMED)):
            seen = watch(terminal.press(key), 0.6 if turns else 0.35)
            bursts += seen if number >= KEYS_UNFILMED else []
    times, screens = zip(*bursts, strict=True)
    pictures = list(map(photograph, screens))
    sample = Image.new("RGB", (pictures[0].width, pictures[0].height * len(pictures)))
    for number, picture in enumerate(pictures):
        sample.paste(picture, (0, number * picture.height))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (
        picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures
    )
    lengths = [
        max(40, 1000 * (b - a)) for a, b in zip(times, (*times[1:], times[-1] + 2), strict=True)
    ]
    first.save(FOLDER / "kats.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def photograph_dogs():
    with Terminal(
        "dogs play --cards 12 --seed 21 --opponent sharp --mute --no-animation"
    ) as terminal:
        terminal.expect("Round 1").press("2", "enter", "1", "enter", "3")
        watch(terminal, 0.3)
        photograph(terminal.screen).quantize(64).save(FOLDER / "dogs.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = os.environ[HOME_VARIABLE] = home
        film_kats()
        photograph_dogs()
