"""How to play, with the numbers from the rules and the keys as they are bound."""

from kats_and_dogs.kats.campaign.rules import CAMPAIGN
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.term.keymap import Keymap

COMMANDS = {
    "kapture": "Kapture a Kat next to you (or just walk into it)",
    "glasses": "put on the Reflective Glasses",
    "earmuffs": "put on the Earmuffs of Happiness",
    "wait": "wait one action",
    "explore": "explore, until you see or hear a Kat",
    "look": "look at any square",
    "next": "look at the next Kat",
    "threats": "show where the Kats in sight can attack next turn",
    "suspect": "mark a Kat as a faker; it is free, and a right guess scores",
    "gadgets": "use a gadget (campaign)",
    "katalogue": "read the Kat-alogue of breeds (campaign)",
    "log": "past messages",
}


def rules_text() -> str:
    eyes, purr = RULES.eyes, RULES.purr
    return f"""
# The hunt
Bag every Kat before they steal your {RULES.tuna} cans of Tuna of Health. You get \
{RULES.actions} actions a turn, and so does each Kat. Your torch shows {RULES.torch} squares.

# Attacks
Kat Kapture: next square, {RULES.kapture_percent}%. {RULES.self_kapture_percent}% of the time \
you bag yourself and lose a turn. {RULES.can_percent}% of Kats carry a can.
Eyes of Submission: next square, {eyes.percent}%, or {eyes.defended_percent}% against glasses. \
Steals a can.
Purrs of Doom: {purr.reach} squares, even through walls, {purr.percent}%, or \
{purr.defended_percent}% against earmuffs. You lose a turn, but cannot be stunned again until you \
have had a turn to act.
You wear one defence at a time, and putting it on takes an action. The odds shown for a Kat are \
those of the attacks it could make next turn, since it can step first.

# Kats
Stupid Kats wander, and attack at random. Smart Kats hunt you down, but sometimes act stupid for \
a few turns. They look just the same. A giggle in the dark tells you roughly where a Kat is.

  @ you    k a Kat    k? a suspect    ? a Kat was here    ♪ a giggle
"""


def campaign_text() -> str:
    gadgets = "\n".join(f"{gadget.name}: {gadget.about}" for gadget in GADGETS.values())
    return f"""
# The campaign
{len(CAMPAIGN.nights)} nights, one life. Tuna carries over, and gadgets are recharged each night. \
Clear a night before the bell, which rings every {CAMPAIGN.bell_turns} turns, for a can (unless \
you have {CAMPAIGN.full_larder}). The bell also brings every Kat.
Kats see {CAMPAIGN.kat_sight} squares in the dark, but not through walls. Gravel, a scuffle or a \
yowl wakes and draws them. You hear paws within {CAMPAIGN.paws_range} squares, but not in earmuffs.
A Kat that is asleep, boxed, blissful or dazzled is bagged {CAMPAIGN.helpless_kapture_percent}% \
of the time. A Kat's letter shows its breed, and never its brains.
  ∴ paws    kz asleep    k] in a box    k* blissful or dazzled    k♪ humming
  :: gravel    ┬┬ low fence    \\/ box    ☼ lamp    >< stall    ## crate

# Gadgets
{gadgets}
"""


def keys_text(keymap: Keymap) -> str:
    compass = (
        ("north-west", "north", "north-east"),
        ("west", "", "east"),
        ("south-west", "south", "south-east"),
    )
    rows = ["".join(f"{keymap.labels(way) if way else '@':^22}" for way in row) for row in compass]
    commands = [f"  {keymap.labels(name):12}{text}" for name, text in COMMANDS.items()]
    return "\n".join(
        [
            "# Keys",
            *(f" {row}" for row in rows),
            "",
            *commands,
            "  Esc         pause",
            "  click       walk there, or Kapture",
        ]
    )
