"""What the hunter notices. With the view, it is all that leaves the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kats_and_dogs.core.log import Tone
from kats_and_dogs.kats.engine.grid import Square

Animation = Literal[
    "ripple", "stare", "shield", "theft", "sparks", "bag", "half bag", "own bag", "dodge", "can",
    "stars", "unmask", "blush", "wail",
]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Cue:
    """A kind of thing that can be noticed. It holds its own words, so none can go untold."""

    tone: Tone
    # Told in turn, with `{who}` and `{detail}` filled in. With none, its joke is mere chatter.
    phrases: Sequence[str]
    seconds: float = 0  # that it is shown for
    sound: str = ""
    animations: Sequence[Animation] = ()
    is_never_skipped: bool = False  # however much else there is to show
    headline: str = ""  # stays above the map until his next action
    jokes: str = ""  # the pool in assets/lines from which one follows the phrase
    is_minor: bool = False  # it is left out where words are short, since the view says as much


@dataclass(frozen=True)
class Percept:
    """Something seen or heard."""

    cue: Cue
    who: str = ""  # the Kat's name, if it was in the light
    at: Square | None = None
    detail: str = ""
    breed: str = ""  # likewise the Kat's
