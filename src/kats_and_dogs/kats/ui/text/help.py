"""How to play. The numbers are those in force, and each thing is in its own words."""

from kats_and_dogs.kats.campaign.rules import BELL_TURNS, FULL_LARDER, NIGHTS
from kats_and_dogs.kats.content.catalogue import CATALOGUE
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.sight_and_hearing import KAT_SIGHT, PAWS, PAWS_CARRY
from kats_and_dogs.kats.engine.legend import BreedFacts
from kats_and_dogs.kats.engine.rules import CLASSIC, Rules
from kats_and_dogs.kats.engine.terrain import CLASSIC_TERRAIN
from kats_and_dogs.kats.engine.view import View


def how_to_play(view: View | None) -> str:
    """For the game that `view` is of, or with None for any."""
    rules = view.rules if view else CLASSIC
    if view and not view.campaign:
        return _the_hunt(rules)
    return _the_hunt(rules) + _the_campaign(rules) + _things(view)


def _the_hunt(rules: Rules) -> str:
    eyes, purr, kats_actions = rules.eyes, rules.purr, BreedFacts.actions
    theirs = "so does each Kat" if rules.actions == kats_actions else f"a Kat gets {kats_actions}"
    return f"""
# The hunt
Bag every Kat before they steal your {rules.tuna} cans of Tuna of Health. You get \
{rules.actions} actions a turn, and {theirs}. Your torch shows {rules.torch} squares.

# Attacks
Kat Kapture: next square, {rules.kapture_percent}%. {rules.self_kapture_percent}% of the time \
you bag yourself and lose a turn. {rules.can_percent}% of Kats carry a can.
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

  @ you    k a Kat    k? a suspect    ? a Kat was here
  ♪ a giggle
"""


def _the_campaign(rules: Rules) -> str:
    moods = CATALOGUE.moods.values()
    helpless = _either([mood.key for mood in moods if mood.is_helpless])
    marks = [f"k{mood.mark} {mood.key}" for mood in moods if mood.mark]
    ground = [kind for kind in CATALOGUE.terrain.values() if kind not in CLASSIC_TERRAIN]
    symbols = [f"{PAWS.glyph}paws", *marks, *(f"{kind.glyphs[0]} {kind.name}" for kind in ground)]
    rows = [
        "  " + "".join(f"{s:26}" for s in symbols[n : n + 2]) for n in range(0, len(symbols), 2)
    ]
    lines = "\n".join([*rows, *(f"{kind.name.capitalize()}: {kind.about}" for kind in ground)])
    return f"""
# The campaign
{len(NIGHTS)} nights, one life. Tuna carries over, and gadgets are recharged each night. \
Clear a night before the bell, which rings every {BELL_TURNS} turns, for a can (unless \
you have {FULL_LARDER}). The bell also brings every Kat.
Kats see {KAT_SIGHT} squares in the dark, but not through walls. Gravel, a scuffle or a \
yowl wakes and draws them. You hear paws within {PAWS_CARRY} squares, but not in earmuffs.
A Kat that is {helpless} is bagged {rules.helpless_kapture_percent}% \
of the time. A Kat's letter shows its breed, and never its brains.
{lines}
"""


def _things(view: View | None) -> str:
    """Every gadget; and the keepsakes and breeds that he has come across in this game."""
    sections = {"Gadgets": [f"{gadget.name}: {gadget.about}" for gadget in GADGETS.values()]}
    if view:
        keepsakes, breeds = map(KEEPSAKES.__getitem__, view.keepsakes), view.legend.breeds
        sections["Your keepsakes"] = [f"{kept.name}: {kept.about}" for kept in keepsakes]
        sections["Breeds met"] = [f"{breeds[key].name}: {breeds[key].trick}" for key in view.met]
    return "".join(
        "\n".join([f"\n# {title}", *lines, ""]) for title, lines in sections.items() if lines
    )


def _either(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}"
