"""Who was bluffing: the cards that back-downs kept hidden, shown once the game is over."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.ui.felt import draw_felt
from kats_and_dogs.dogs.ui.labels import value_label
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.menu import CONFIRM
from kats_and_dogs.term.screen import Next, Replace, Screen
from kats_and_dogs.term.style import ACCENT, QUIET, STRONG, TEXT
from kats_and_dogs.term.widgets import draw_hints

TITLE = "Who was bluffing?"
HEADINGS = ("Round", "Dared by", "On", "With", "Against", "")
CATEGORY_COLUMN = 2


class Fold(NamedTuple):
    """A dare from which the other side backed down."""

    round_number: int
    darer: str
    category: str
    value: str
    rival_value: str
    is_bluff: bool  # the value was in the worse half of the pack's
    outcome: str  # had the dare been accepted: "won", "lost" or "tied"

    @property
    def cells(self) -> tuple[str, ...]:
        verdict = "BLUFF!" if self.is_bluff else "lucky" if self.outcome == "lost" else "honest"
        values = self.value, self.rival_value
        return str(self.round_number), self.darer, self.category, *values, verdict

    @property
    def sentence(self) -> str:
        dare = f"{self.darer} dared on {self.category} with {self.value}"
        verdict = "A bluff" if self.is_bluff else "No bluff"
        would = f"it would have {self.outcome} against {self.rival_value}"
        return f"Round {self.round_number}: {dare}. {verdict}, and {would}."


def folds_in(game: DogsGame) -> list[Fold]:
    """Only for a game that is over, since it reads the hidden cards."""
    folds, categories = [], game.view().categories
    for number, played in enumerate(game.revealed_rounds(), 1):
        if played.backed_down:
            category, (mine, theirs) = categories[played.category], played.values.values()
            outcome = "won" if category.beats(mine, theirs) else "lost"
            folds.append(
                Fold(
                    number,
                    game.players.names[played.chooser],
                    category.name,
                    value_label(category, mine),
                    value_label(category, theirs),
                    is_bluff=category.strength(mine) < 0.5,
                    outcome="tied" if mine == theirs else outcome,
                )
            )
    return folds


def tally(folds: Sequence[Fold]) -> str:
    """Such as `Bluffs: Ann 2 of 3, Bo 0 of 1.`"""
    bluffs: dict[str, list[bool]] = {}
    for fold in folds:
        bluffs.setdefault(fold.darer, []).append(fold.is_bluff)
    counts = (f"{name} {sum(were)} of {len(were)}" for name, were in bluffs.items())
    return f"Bluffs: {', '.join(counts)}."


class Bluffs(Screen):
    def __init__(self, folds: Sequence[Fold], then: Screen) -> None:
        self._folds, self._then = folds, then

    def draw(self, canvas: Canvas) -> None:
        rows = [HEADINGS, *(fold.cells for fold in self._folds)]
        widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
        gap = 3 if canvas.width >= 76 else 1
        margin = 1 if len(rows) + 7 <= canvas.height else 0
        too_wide = max(0, sum(widths) + gap * (len(widths) + 1) + 2 - canvas.width)
        widths[CATEGORY_COLUMN] = max(2, widths[CATEGORY_COLUMN] - too_wide)
        across = sum(widths) + gap * (len(widths) + 1) + 2
        room = canvas.area._replace(height=canvas.height - 1)
        box = room.fitted(max(across, width(tally(self._folds)) + 6), len(rows) + 3 + 3 * margin)
        draw_felt(canvas)
        canvas.box(box, ACCENT, (TITLE, ACCENT))
        styles = [QUIET, *(ACCENT if fold.is_bluff else TEXT for fold in self._folds)]
        for y, (row, style) in enumerate(zip(rows, styles, strict=True), box.y + 1 + margin):
            x = box.x + 1 + gap
            for cell, columns in zip(row, widths, strict=True):
                canvas.put(x, y, shorten(cell, columns), style)
                x += columns + gap
        canvas.put_centred(box.bottom - 2 - margin, tally(self._folds), STRONG, box)
        canvas.button(canvas.area, "enter")
        draw_hints(canvas, [("enter", "go on")])

    def on_key(self, key: str) -> Next:
        return Replace(self._then) if key in (*CONFIRM, "esc") else None
