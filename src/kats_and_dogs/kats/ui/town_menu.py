"""The new-game screen, with the same choices as the flags of `kats play`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import number_within
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.rules import DIFFICULTIES, RULES
from kats_and_dogs.kats.engine.setup import MAX_KATS, MIN_SIDE, Setup, town_size
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.menu import Item, MenuScreen, cycled, notice
from kats_and_dogs.term.prompt import Prompt
from kats_and_dogs.term.screen import Next, Pop, Push, Replace

SIZES = ("15x15", "27x17", "40x25", "60x40", "100x100", "200x200")
TYPE_IT = "Left and Right change it, or press Enter to type it."


class NewGame(MenuScreen):
    def __init__(self, app: App, setup: Setup, play: Callable[[Setup], Next]) -> None:
        super().__init__("Choose a town", self._items, columns=48)
        self._app, self._setup, self._play = app, setup, play

    def _items(self) -> list[Item]:
        setup, seed = self._setup, self._app.seed
        ask_seed = self._ask("Seed", "A whole number, or nothing for a surprise.", self._set_seed)
        return [
            Item("Start", self._start),
            Item("Difficulty", value=setup.difficulty, adjust=self._step_difficulty),
            Item(
                "Size",
                self._ask(
                    "Size", f"Such as 27x17; each side {MIN_SIDE} to {MAX_SIDE}.", self._set_size
                ),
                note=TYPE_IT,
                value=f"{setup.width}x{setup.height}",
                adjust=lambda by: self._set_size(
                    cycled(SIZES, f"{setup.width}x{setup.height}", by)
                ),
            ),
            *(self._count(*pair) for pair in zip(("stupid", "smart"), setup.counts, strict=True)),
            self._switch("Time", "day", ("night", "day"), "By day there is no darkness."),
            self._switch("Ground", "flat", ("houses", "flat"), "A flat town has no obstacles."),
            self._switch(
                "Clock", "realtime", ("off", "on"), f"{RULES.turn_seconds} seconds a turn."
            ),
            Item("Seed", ask_seed, value="any" if seed is None else str(seed)),
        ]

    def _start(self) -> Next:
        try:
            return self._play(self._setup.checked())
        except UserError as error:
            return Push(notice("That town will not work", str(error)))

    def _change(self, **changes: Any) -> None:
        self._setup = replace(self._setup, **changes)

    def _step_difficulty(self, by: int) -> None:
        difficulty = cycled(list(DIFFICULTIES), self._setup.difficulty, by)
        self._change(difficulty=difficulty, stupid=None, smart=None)

    def _set_size(self, typed: str) -> None:
        width, height = town_size(typed)
        self._change(width=width, height=height)

    def _set_seed(self, typed: str) -> None:
        self._app.seed = number_within(typed, 0, MAX_SEED) if typed else None

    def _count(self, brains: str, count: int) -> Item:
        label = f"{brains.capitalize()} Kats"
        return Item(
            label,
            self._ask(
                label,
                "How many?",
                lambda n: self._change(**{brains: number_within(n, 0, MAX_KATS)}),
            ),
            note=TYPE_IT,
            value=str(count),
            adjust=lambda by: self._change(**{brains: max(0, min(MAX_KATS, count + by))}),
        )

    def _switch(self, label: str, field: str, words: tuple[str, str], note: str) -> Item:
        is_on = getattr(self._setup, field)
        return Item(
            label, None, "", note, words[is_on], lambda _: self._change(**{field: not is_on})
        )

    def _ask(self, title: str, question: str, accept: Callable[[str], None]) -> Callable[[], Next]:
        def answer(typed: str) -> Next:
            try:
                accept(typed)
            except UserError as error:
                return Replace(notice(title, str(error)))
            return Pop()

        return lambda: Push(Prompt(title, question, answer))
