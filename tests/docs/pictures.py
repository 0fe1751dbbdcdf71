"""Make the README's pictures from the running games: python -m tests.docs.pictures

It needs the `dev` extra and DejaVu Sans Mono (Debian's `fonts-dejavu-core`).
"""

import math
import os
import select
import tempfile
import time
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import HOME_VARIABLE
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.term.escape_codes import BEGIN_FRAME, END_FRAME
from kats_and_dogs.term.style import LOWER_HALF
from tests.support import ROOT
from tests.support.as_a_person import NoGadgets, keys_in
from tests.support.saves import app_for
from tests.support.terminal import Terminal

CELL_WIDTH, CELL_HEIGHT = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
FOLDER = ROOT / "docs/pictures"
WINDOW = (160, 48)
SHORTEST_FRAME = 0.05  # seconds
TRUE_COLOUR = {"COLORTERM": "truecolor"}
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
            if cell.data == LOWER_HALF:  # the font's own leaves a gap around it
                middle = top + CELL_HEIGHT // 2
                pen.rectangle((left, middle, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1), ink)
            elif cell.data.strip("█ "):
                picture.paste(ink, (left, top), stencil(cell.data, cell.bold))
    return picture


def watch(terminal, seconds):
    """Each frame and its time. They are drawn afterwards, since pyte is slower than the game."""
    frames, output, end = [], b"", time.monotonic() + seconds
    while time.monotonic() < end or BEGIN_FRAME.encode() in output:
        if select.select([terminal.master], [], [], 0.01)[0]:
            output += os.read(terminal.master, 65536)
            *whole, output = output.split(END_FRAME.encode())
            frames += [(time.monotonic(), frame + END_FRAME.encode()) for frame in whole]
    return frames


def stills_of(terminal, frames):
    """The time and screen of each frame, less those that are too brief to be worth their bytes."""
    stills, due = [], 0
    for (when, frame), (until, _) in pairwise([*frames, (math.inf, b"")]):
        terminal.feed(frame)
        if until >= due:
            copy = type(terminal.screen)(*WINDOW)
            for y, row in terminal.screen.buffer.items():
                copy.buffer[y].update(row)
            stills.append((when, copy))
            due = until + SHORTEST_FRAME
    return stills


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
    steps, frames = play_through(), []
    first = max(
        range(len(steps) - ACTIONS_FILMED),
        key=lambda at: liveliness(steps[at : at + ACTIONS_FILMED + 1]),
    )
    app = app_for("kats", CAMPAIGN.seed)
    session = app.new_game(CAMPAIGN)
    for _, action in steps[:first]:
        session.play(action)
    app.saves.put_away(session)
    with Terminal("kats resume --mute", WINDOW, **TRUE_COLOUR) as terminal:
        terminal.expect("go on").press("enter").at_rest()
        for view, action in steps[first : first + ACTIONS_FILMED]:
            for key in keys_in(view, action, app.keymap):
                frames += watch(terminal.press(key), 1.1 if view.actions_left == 1 else 0.6)
    times, screens = zip(*stills_of(terminal, frames), strict=True)
    opening, *rest = map(photograph, screens)
    lengths = [round(1000 * (b - a)) for a, b in pairwise((*times, times[-1] + 2))]
    # A GIF has too few colours for the torchlight, and is larger.
    options = {"save_all": True, "lossless": True, "method": 4, "loop": 0}
    opening.save(FOLDER / "kats.webp", append_images=rest, duration=lengths, **options)


def photograph_dogs():
    with Terminal(
        "dogs play --cards 12 --seed 21 --opponent sharp --mute --no-animation",
        WINDOW,
        **TRUE_COLOUR,
    ) as terminal:
        terminal.expect("Round 1").press("2").expect("You pick").at_rest()
        photograph(terminal.screen).save(FOLDER / "dogs.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = os.environ[HOME_VARIABLE] = home
        film_kats()
        photograph_dogs()
