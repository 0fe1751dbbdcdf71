"""Read the drawings in `assets/drawings`, and paint them. The README there gives their language."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.term.drawing.easel import Easel
from kats_and_dogs.term.drawing.shapes import SHAPES, Spots, Stage, lettering
from kats_and_dogs.term.pixels import Pixels

Choices = Mapping[str, str]  # what each of a drawing's own words stands for, as in `coat=tan`

FINE_FROM = 26  # pixels across; a smaller drawing leaves out its fine details
SHADOWS_FROM = 22
LEAST_RAISED = 120  # the area in square units from which a piece casts a shadow
_MANNERS = ("both", "on", "fine", "coarse", "flat")


class Drawing(NamedTuple):
    choices: Choices  # unless whoever uses it chooses otherwise
    pieces: list[str]


class Book:
    """The drawings in some files, which may use one another."""

    def __init__(self, *files: str) -> None:
        self._files = files

    @cached_property
    def drawings(self) -> dict[str, Drawing]:
        found = {"none": Drawing({}, [])}
        for file in self._files:
            text = asset(f"drawings/{file}.txt").read_text(encoding="utf-8")
            text = re.sub(r"\n +", "; ", re.sub(r"(?m)^#.*", "", text))
            for block in text.split("\n= ")[1:]:
                heading, *pieces = filter(None, block.splitlines())
                words, choices = _without_choices(heading.split())
                found[" ".join(words)] = Drawing(choices, [p.split(": ")[-1] for p in pieces])
        return found

    def paint(self, name: str, choices: Choices, stage: Stage, easel: Easel) -> Pixels:
        drawing = self.drawings[name]
        chosen = {**drawing.choices, **choices}
        chosen = {word: chosen.get(value, value) for word, value in chosen.items()}  # `ear=coat`
        for piece in drawing.pieces:
            self._paint_piece(piece, chosen, stage, easel)
        return easel.pixels

    def _paint_piece(self, piece: str, choices: Choices, stage: Stage, easel: Easel) -> None:
        """A piece is like cut paper: its shapes make one outline, which casts one shadow."""
        outline, is_fine = Spots(), stage.scale * 100 >= FINE_FROM
        is_raised = stage.scale * 100 >= SHADOWS_FROM
        for step in piece.split(";"):
            words, given = _without_choices(step.split())
            manners = {word for word in words if word in _MANNERS}
            if ("coarse" if is_fine else "fine") in manners:
                continue
            verb, subject, *rest = (choices.get(w, w) for w in words if w not in manners)
            is_raised &= "flat" not in manners
            if subject == "none":
                continue
            if verb == "use":
                place = stage.within(*map(float, rest)) if rest else stage
                self.paint(subject, {**choices, **given}, place, easel)
            elif verb == "ground":
                easel.ground(subject)
            elif verb == "glow":
                x, y, radius = map(float, rest)
                easel.glow(subject, stage.at(x, y), radius * stage.scale)
            else:
                spots = _spots(verb, rest, stage)
                if "both" in manners:
                    spots |= stage.mirrored(spots)
                if "on" in manners:
                    spots &= outline
                else:
                    outline |= spots
                if subject == "shade":
                    easel.shade(spots)
                else:
                    easel.paint(spots, subject)
        if is_raised and len(outline) >= LEAST_RAISED * stage.scale**2:
            depth = max(1, round(2 * stage.scale))
            easel.shade({(x, y + n + 1) for x, y in outline for n in range(depth)} - outline)
            if is_fine and easel.is_true_colour:
                easel.shade(_right_edge(outline, depth))


def _without_choices(words: list[str]) -> tuple[list[str], dict[str, str]]:
    pairs = (word.partition("=") for word in words)
    return [w for w in words if "=" not in w], {key: value for key, sign, value in pairs if sign}


def _spots(shape: str, words: list[str], stage: Stage) -> Spots:
    if shape == "text":
        return lettering(stage, [*map(float, words[:3])], " ".join(words[3:]))
    return SHAPES[shape](stage, [*map(float, words)])


def _right_edge(outline: Spots, depth: int) -> Spots:
    """The side away from the light, wherever the piece is thick enough to have one."""
    return {
        (x, y)
        for x, y in outline
        if (x + depth, y) not in outline and (x - 2 * depth, y) in outline
    }
