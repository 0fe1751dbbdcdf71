"""How to play. The numbers come from the rules in force, and descriptions from the content."""

from kats_and_dogs.kats.campaign.goals import GOALS
from kats_and_dogs.kats.campaign.rules import LEVELS, NIGHTS
from kats_and_dogs.kats.content.bluff import MORTIFIED_TURNS, YOWL_CARRIES
from kats_and_dogs.kats.content.catalogue import CATALOGUE
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.kit import SLOTS
from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.rules import TOWN, Rules
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.terrain import CLASSIC_TERRAIN
from kats_and_dogs.term.console import SYMBOLS

CLASSIC = """
# The classic town
Stupid Kats wander, and attack at random. Smart Kats always know where you are and hunt you down, \
but sometimes act stupid for a few turns. They look just the same. You may mark those that you \
suspect, for points. The panel gives the odds of the attacks that each could make next turn. \
Putting on a defence takes an action, and it stays on.

     @ you    k a Kat    k? a suspect    ha a giggle
     ? a Kat was here…
"""

LIVE = """
# A live night
The Kats do not wait. You get an action back every half turn, and can keep two in hand. Hold an \
arrow to walk, or press two together for a diagonal. The wait key pauses.
A Kat winds up for half a turn before it attacks: step off the marked square, or swap defences.
"""


def how_to_play(view: View | None, controls: str) -> str:
    """The goal, the `controls`, and the rules of the game in `view`, or of every kind if None."""
    opening = f"{_the_goal(view)}\n{controls}\n"
    if view is None:
        return opening + _the_hunt(TOWN) + _bluffs(TOWN) + _the_campaign(TOWN) + LIVE + CLASSIC
    text = opening + (LIVE if view.live else "") + _the_hunt(view.rules)
    text += _bluffs(view.rules) if view.has_bluffs else CLASSIC
    return text + _the_campaign(view.rules) + _this_run(view) if view.campaign else text


def _the_goal(view: View | None) -> str:
    rules = view.rules if view else TOWN
    goal = GOALS[view.campaign.goal].about if view and view.campaign else "Bag every Kat."
    return f"""# The goal
{goal} Walk into a Kat to throw your bag. Their stares steal your {rules.tuna} cans of tuna, and \
their purrs stun you. Glasses help against stares, and earmuffs against purrs. With no tuna left, \
you lose.
"""


def _the_hunt(rules: Rules) -> str:
    eyes, purr, kats_actions = rules.eyes, rules.purr, BreedFacts.actions
    theirs = "so does each Kat" if rules.actions == kats_actions else f"a Kat gets {kats_actions}"
    return f"""
# The hunt
You get {rules.actions} actions a turn, and {theirs}. Your torch shows {rules.torch} squares.

# Attacks
Kat Kapture: next square, {rules.kapture_percent}%. {rules.self_kapture_percent}% of the time \
you bag yourself and lose a turn. {rules.can_percent}% of Kats carry a can.
Eyes of Submission: next square, {eyes.percent}%, or {eyes.defended_percent}% against glasses. \
Steals a can.
Purrs of Doom: {purr.reach} squares, even through walls, {purr.percent}%, or \
{purr.defended_percent}% against earmuffs. You lose a turn, but cannot be stunned again until you \
have had a turn to act.
You wear one defence at a time. A giggle in the dark tells you roughly where a Kat is.
"""


def _bluffs(rules: Rules) -> str:
    return f"""
# Their next move
Your torch draws a crowd. As your turn begins, each Kat in the light shows what it will do, and \
then keeps to it. One that is hunting attacks instead of stepping, as soon as you are in range.
You can hear one in the shadows that is near enough to attack. The map marks what would \
happen if you ended your turn on each square that you can reach.

     → a Kat's step    ! a stare    ~ a purr
     ∴ a Kat that you can only hear

Kats are cover. A purr hits any Kat that is next to both you and the purrer, and dazes it for a \
turn. Then a hunting Kat comes round it. The marks allow for all that.

# Stupid, Smart or faking?
Stupid Kats wander, and attack at random. A Smart Kat hunts you once it sees or hears you. But \
most are fakers: they show a Stupid Kat's moves, and ambush you as soon as you are within \
{rules.purr.reach} squares or stunned.
Watch their antics in the panel. The tell makes up {rules.faker_tell_percent}% of a faker's, and \
{rules.tell_percent}% of a Stupid Kat's.
Call a Kat's bluff, once. If it was faking, the call is free and it loses {MORTIFIED_TURNS} turns. \
If not, the call costs an action, its yowl sets off every faker within {YOWL_CARRIES} \
squares, and it hunts you out of spite.
If the last Kats are hard to find, rattle a can to bring them.

# Glasses or earmuffs?
Your first swap in a turn is free, so make it before your last action. A stun knocks off what you \
wear, and can cost two cans before the Kats stop to gloat. Earmuffs suit a Kat two squares off, \
and glasses one next to you.

     @ you   k a Kat   k! hunting you   ha a giggle
     k# mortified      ? a Kat was here…
"""


def _the_campaign(rules: Rules) -> str:
    moods = list(CATALOGUE.moods.values())
    marks = list({m.mark: f"k{m.mark} {m.key}" for m in reversed(moods) if m.mark}.values())
    ground = [kind for kind in CATALOGUE.terrain.values() if kind not in CLASSIC_TERRAIN]
    symbols = [
        "∴ paws",
        "× a trick lands here",
        "♪♪ a hidden trickster",
        *marks,
        *(f"{kind.glyph} {kind.name}" for kind in ground),
    ]
    rows = [
        SYMBOLS + "".join(f"{s:24}" for s in symbols[n : n + 2]) for n in range(0, len(symbols), 2)
    ]
    lines = "\n".join([*rows, *(f"{kind.name.capitalize()}: {kind.about}" for kind in ground)])
    return f"""
# The campaign
{len(NIGHTS)} nights, one life. Each night has a goal, shown under the map, and ends when you \
reach it or bag every Kat. Explore heads for it. Then you choose a keepsake, supplies and the next \
district. Tuna carries over, and your {SLOTS} gadgets are recharged each night.
Finish before the bell for a can, if you have fewer than {rules.tuna}. The bell brings every Kat, \
and more besides.
The tip-off names three suspects, and the tell changes as the nights go on: your notebook counts \
which antics the fakers did. Gravel, a scuffle or a yowl wakes and draws Kats. You hear paws \
within {rules.paws_carry} squares. A trick lands on the squares marked a turn ahead, and \
dazes any Kat that is on them. Cans and hampers glint in the dark, under guard.
Position earns a capture. A Kat that is dazed, mortified or otherwise helpless is as good as \
bagged, and so is one that is cornered: next to you, with no free square to back away to. \
A Kat's letter shows its breed, and never its brains.
{lines}
"""


def _this_run(view: View | None) -> str:
    """Tonight's goal, the level, his kit and the breeds met so far. Empty outside a campaign."""
    sections = {}
    if view and (run := view.campaign):
        hunter, levels = HUNTERS[run.hunter], [LEVELS[n + 1] for n in range(run.level)]
        sections["You"] = [f"{hunter.name}: {hunter.about}"]
        sections[f"Level {run.level}"] = [f"{level.name}: {level.about}" for level in levels]
        sections["Your gadgets"] = [
            f"{GADGETS[key].name}: {GADGETS[key].about}" for key in view.charges
        ]
        keepsakes, breeds = map(KEEPSAKES.__getitem__, view.keepsakes), view.legend.breeds
        sections["Your keepsakes"] = [f"{kept.name}: {kept.about}" for kept in keepsakes]
        sections["Breeds met"] = [f"{breeds[key].name}: {breeds[key].trick}" for key in view.met]
    return "".join(
        "\n".join([f"\n# {title}", *lines, ""]) for title, lines in sections.items() if lines
    )
