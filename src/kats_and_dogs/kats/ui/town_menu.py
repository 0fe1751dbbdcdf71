"""The menu for choosing a town, with the same choices as the flags of `kats play`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import number_within
from kats_and_dogs.kats.content.setup import MIN_SIDE, Setup, town_size
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.events import MOST_KATS
from kats_and_dogs.kats.engine.rules import DIFFICULTIES
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Choice, Menu, Notice, Option, Question, Step

SIZES = ("15x15", "27x17", "40x25", "60x40", "100x100", "200x200")


def _next_size(size: str, by: int) -> str:
    """It stops at each end, so that the smallest town never turns into the largest."""
    return SIZES[max(0, min(len(SIZES) - 1, SIZES.index(size) + by)) if size in SIZES else 0]


class TownMenu:
    def __init__(self, app: App, setup: Setup, play: Callable[[Setup], Step]) -> None:
        self._app, self._setup, self._play = app, setup, play

    def menu(self) -> Menu:
        return Menu("Choose a town", self._options, columns=48)

    def _options(self) -> list[Option]:
        setup, seed = self._setup, self._app.seed
        size, sizes = f"{setup.width}x{setup.height}", f"each side {MIN_SIDE} to {MAX_SIDE}"
        seeds = "A whole number, or nothing for a surprise."
        return [
            Option("Start", self._start),
            Option(
                "Difficulty",
                value=setup.difficulty,
                choice=Choice(dict.fromkeys(DIFFICULTIES, ""), self._set_difficulty),
            ),
            Option(
                "Size",
                partial(Question, "Size", f"Such as 27x17; {sizes}.", self._set_size),
                value=size,
                nudge=lambda by: self._set_size(_next_size(size, by)),
            ),
            *(self._count(*pair) for pair in zip(("stupid", "smart"), setup.counts, strict=True)),
            self._switch("Rules", "classic", ("bluffs", "classic"), "Classic has no ambushes."),
            self._switch("Time", "day", ("night", "day"), "By day there is no darkness."),
            self._switch("Ground", "flat", ("houses", "flat"), "A flat town has no obstacles."),
            self._switch("Clock", "realtime", ("off", "on"), "The Kats do not wait for you."),
            Option(
                "Seed",
                partial(Question, "Seed", seeds, self._set_seed),
                value="any" if seed is None else str(seed),
            ),
        ]

    def _start(self) -> Step:
        try:
            return self._play(self._setup.checked())
        except UserError as error:
            return Notice("That town will not work", str(error))

    def _change(self, **changes: Any) -> None:
        self._setup = replace(self._setup, **changes)

    def _set_difficulty(self, difficulty: str) -> None:
        self._change(difficulty=difficulty, stupid=None, smart=None)

    def _set_size(self, typed: str) -> None:
        width, height = town_size(typed)
        self._change(width=width, height=height)

    def _set_seed(self, typed: str) -> None:
        self._app.seed = number_within(typed, 0, MAX_SEED) if typed else None

    def _count(self, brains: str, count: int) -> Option:
        def accept(typed: str) -> None:
            self._change(**{brains: number_within(typed, 0, MOST_KATS)})

        label = f"{brains.capitalize()} Kats"
        return Option(
            label,
            partial(Question, label, "How many?", accept),
            value=str(count),
            nudge=lambda by: self._change(**{brains: max(0, min(MOST_KATS, count + by))}),
        )

    def _switch(self, label: str, field: str, words: tuple[str, str], note: str) -> Option:
        off, on = words
        choice = Choice(dict.fromkeys(words, ""), lambda word: self._change(**{field: word == on}))
        value = on if getattr(self._setup, field) else off
        return Option(label, note=note, value=value, choice=choice)
