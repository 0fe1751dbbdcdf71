"""What the hunter can notice, with its words, sound and animation.

The words here say what happened. The jokes that follow them are in assets/lines.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from kats_and_dogs.core.log import Tone
from kats_and_dogs.kats.engine.grid import Square

Animation = Literal[
    "ripple", "stare", "shield", "theft", "sparks", "bag", "half bag", "own bag", "dodge", "can",
    "stars", "glare", "unmask", "blush", "wail",
]  # fmt: skip


class Cue(Struct, frozen=True, eq=False):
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


class Percept(Struct, frozen=True):
    """Something seen or heard."""

    cue: Cue
    who: str = ""  # the Kat's name, if it was in the light
    at: Square | None = None
    detail: str = ""
    breed: str = ""  # likewise the Kat's


# The hunt

NIGHT_BEGAN = Cue("hint", ["Night falls on {detail}. Walk into a Kat to bag it. Bag them all."])
DAY_BEGAN = Cue("hint", ["A fine day in {detail}. Walk into a Kat to bag it. Bag them all."])
TURN_LOST = Cue(
    "bad",
    ["You lose a turn."],
    seconds=0.7,
    sound="stun",
    animations=["stars"],
    is_never_skipped=True,
)
RECOVERED = Cue("hint", [])
WON = Cue(
    "good",
    ["That was the last of them. You win!"],
    seconds=0.7,
    sound="win",
    animations=["sparks"],
    is_never_skipped=True,
)
LOST = Cue(
    "bad",
    ["Your last can is gone. You are under the Kats' spell for life."],
    seconds=0.9,
    sound="loss",
    animations=["stars"],
    is_never_skipped=True,
)

# The hunter

MOVED = Cue("plain", [], seconds=0.09)
WAITED = Cue("plain", [])
WORE_GLASSES = Cue("hint", ["Glasses on."])
WORE_EARMUFFS = Cue("hint", ["Earmuffs on."])
BAGGED_STUPID = Cue(
    "good",
    ["Bagged! {who} was Stupid."],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
    jokes="bagged-stupid",
)
BAGGED_SMART = Cue(
    "good",
    ["Bagged! {who} was Smart."],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
    jokes="bagged-smart",
)
BAGGED_AS_GUESSED = Cue(
    "good",
    ["Bagged! {who} was Smart, as you said."],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
    jokes="bagged-smart",
)
BAGGED_WRONGLY_ACCUSED = Cue(
    "good",
    ["Bagged! {who} was Stupid, whatever you said."],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
    jokes="bagged-stupid",
)

MISSED = Cue(
    "plain", ["Missed {who}!"], seconds=0.2, sound="miss", animations=["dodge"], jokes="missed"
)
BAGGED_SELF = Cue(
    "bad",
    ["With a magnificent swing, you Kapture yourself.", "A perfect Kapture! Of you."],
    seconds=0.6,
    sound="bag",
    animations=["own bag"],
)
CAN_FOUND = Cue(
    "good",
    ["It had a can of tuna!"],
    seconds=0.4,
    sound="can",
    animations=["can"],
    jokes="can-found",
)
MARKED = Cue("hint", ["You suspect that {who} is only pretending to be stupid."])
UNMARKED = Cue("hint", ["You give {who} the benefit of the doubt."])

# The Kats

KAT_APPEARED = Cue("plain", ["You spot {who}."], seconds=0.07, jokes="appeared", is_minor=True)
KAT_MOVED = Cue("plain", [], seconds=0.09)
GIGGLE = Cue("hint", ["A giggle, to the {detail}."], seconds=0.04, sound="giggle", jokes="giggle")
STARE_HIT = Cue(
    "bad",
    ["{who} stares, and steals a can!"],
    seconds=0.6,
    sound="theft",
    animations=["theft"],
    jokes="stare-hit",
)
STARE_MISSED = Cue(
    "plain",
    ["{who} stares in vain."],
    seconds=0.25,
    sound="stare",
    animations=["stare"],
    jokes="stare-missed",
)
STARE_BLOCKED = Cue(
    "good",
    ["Your glasses stop {who}'s stare!"],
    seconds=0.35,
    sound="stare",
    animations=["stare", "shield"],
    jokes="stare-blocked",
)
STARE_FAR = Cue("plain", [], seconds=0.15, animations=["glare"], jokes="stare-far")
PURR_HIT = Cue(
    "bad",
    ["{who} purrs, and you are stunned!"],
    seconds=0.45,
    sound="purr",
    animations=["ripple"],
    jokes="purr-hit",
)
PURR_MISSED = Cue(
    "plain",
    ["{who} purrs in vain."],
    seconds=0.3,
    sound="purr",
    animations=["ripple"],
    jokes="purr-missed",
)
PURR_BLOCKED = Cue(
    "good",
    ["Your earmuffs stop {who}'s purr!"],
    seconds=0.35,
    sound="purr",
    animations=["ripple", "shield"],
    jokes="purr-blocked",
)
PURR_WASTED = Cue(
    "plain",
    ["{who} purrs, but you can't be stunned twice."],
    is_minor=True,
    seconds=0.15,
    animations=["ripple"],
)
PURR_FAR = Cue("plain", [], seconds=0.15, animations=["ripple"], jokes="purr-far")
