"""What the log says about each kind of percept."""

from collections import Counter

from kats_and_dogs.core.log import Message, Tone
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS, LAST_DISTRICT
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.engine.perception import Percept

# Each kind goes through its phrases in turn. An empty phrase keeps a frequent one from nagging.
PHRASES: dict[str, tuple[Tone, list[str]]] = {
    "night began": ("hint", ["Night falls on {detail}. Walk into a Kat to bag it. Bag them all."]),
    "day began": ("hint", ["A fine day in {detail}. Walk into a Kat to bag it. Bag them all."]),
    "kat appeared": ("plain", [
        "You spot {who}.",
        "Two eyes, four paws, no shame: {who}.",
        "{who} is here, and has been judging you for some time.",
        "That is no doormat. That is {who}.",
        "Enter {who}, tail first.",
    ]),
    "waited": ("plain", ["You wait."]),
    "dawdled": ("bad", ["Too slow! Your turn is over.", "Time! The Kats wait for nobody."]),
    "wore glasses": ("hint", [
        "You put on the Reflective Glasses. You look terrific.",
        "Reflective Glasses on. Let them stare at themselves.",
    ]),
    "wore earmuffs": ("hint", [
        "You put on the Earmuffs of Happiness. Ahh.",
        "Earmuffs of Happiness on. The world goes woolly.",
    ]),
    "bagged stupid": ("good", [
        "Bagged! {who} was a Stupid Kat, and has not noticed yet.",
        "Bagged! {who} really was Stupid, and likes the bag.",
        "Bagged! {who}, a Stupid Kat, thinks it is bedtime.",
        "Bagged! {who} was Stupid all the way through.",
        "Bagged! Stupid {who} was trying to get in anyway.",
    ]),
    "bagged smart": ("good", [
        "Bagged! {who} was a Smart Kat, and demands a lawyer.",
        "Bagged! {who} was Smart, and is already plotting.",
        "Bagged! {who}, a Smart Kat, says this was the plan.",
        "Bagged! Smart {who} mutters something in Latin.",
    ]),
    "missed": ("plain", [
        "Missed! {who} turns briefly to liquid.",
        "Missed! You bag the air where {who} was.",
        "Missed! {who} steps aside and yawns.",
        "Missed! {who} inspects the bag and declines.",
        "Missed! You get one hair of {who}.",
    ]),
    "bagged self": ("bad", [
        "With a magnificent swing, you Kapture yourself.",
        "A perfect Kapture! Of you.",
    ]),
    "can found": ("good", [
        "It had an unopened can of tuna. Yours now!",
        "An unopened can of tuna rolls out. You gain a can!",
    ]),
    "stare hit": ("bad", [
        "{who}'s Eyes of Submission! You hand over a can.",
        "{who} stares. You give up a can, and say thank you.",
        "{who} stares. You lose a can, and open it too.",
        "{who} stares a can right out of your pocket.",
    ]),
    "stare missed": ("plain", [
        "{who} stares, but you blink.",
        "{who} stares. You study your shoes.",
        "{who} stares, and sneezes.",
    ]),
    "stare blocked": ("good", [
        "{who} stares. Your glasses stare back!",
        "{who}'s stare bounces off your glasses!",
        "{who} falls in love with your glasses!",
    ]),
    "stare far": ("plain", [
        "{who} stares down a leaf.", "", "{who} tries to hypnotise the moon.", "",
        "{who} stares hard at nothing.", "", "{who} commands a snail to kneel.", "",
    ]),
    "purr hit": ("bad", [
        "{who} lets loose a Purr of Doom. You are stunned!",
        "{who} purrs, and your knees melt. Stunned!",
        "{who} purrs. So cosy. So... stunned!",
    ]),
    "purr missed": ("plain", [
        "{who} purrs, off key.",
        "{who} purrs. You think of dogs.",
        "{who}'s purr ends in a hairball.",
    ]),
    "purr blocked": ("good", [
        "{who} purrs. Your earmuffs hold!",
        "{who}'s purr gets lost in your earmuffs!",
        "{who} purrs. Pardon? Earmuffs!",
    ]),
    "purr wasted": ("plain", ["{who} purrs, but you can't be stunned twice."]),
    "purr far": ("plain", [
        "{who} purrs at a drain.", "", "{who} purrs at its own tail.", "",
        "{who} dooms a dandelion.", "", "{who} purrs, facing the wrong way.", "",
    ]),
    "turn lost": ("bad", ["You lose a turn."]),
    "recovered": ("hint", ["Your move: nothing can stun you until you have had it."]),
    "giggle": ("hint", [
        "Something giggles at your torch, off to the {detail}.",
        'A giggle from the {detail}: "He needs a LAMP to SEE."',
        'From the {detail}, a giggle: "Look, it has a little light."',
        "To the {detail}, someone does an impression of your torch, and giggles.",
        'A giggle to the {detail}: "Three whole squares! How does he cope?"',
        'Giggling, to the {detail}: "Ooh, the Torch of Discovery. Discover THIS."',
    ]),
    "took": ("good", ["You pack the {gadget} among your gadgets."]),
    "district": ("hint", ["{detail}. {advice}"]),
    "bell set": ("hint", ["Bag them all before the bell, and the town will top up your tuna."]),
    "breed met": ("hint", ["A new breed! {who}, the {breed.name}. {breed.trick}"]),
    "bell": ("bad", ["The bell! There goes your reward, and every Kat knows where you are."]),
    "bell again": ("bad", ["The bell again! Every Kat knows where you are."]),
    "rewarded": ("good", ["The district is clear before the bell, and pays you in tuna."]),
    "night cleared": ("good", ["The district is clear."]),
    "cans gained": ("good", ["Tuna! You put it somewhere safe."]),
    "used": ("hint", ["Out comes the {gadget}."]),
    "crunched": ("plain", ["The gravel crunches, loudly."]),
    "paws": ("hint", ["You hear paws in the dark."]),
    "woke": ("plain", ["{who} wakes up.", "{who} opens one eye. Then the other."]),
    "boxed": ("good", ["{who} fits, so {who} sits.", "{who} has urgent business in a box."]),
    "blissful": ("good", ["{who} can taste colours.", "{who} forgives everyone."]),
    "dazzled": ("good", ["{who} has caught the dot. Where is the dot?"]),
    "startled": ("good", ["{who} was not ready for a cucumber.", "{who} is appalled."]),
    "chasing": ("good", ["{who} is off after the mouse."]),
    "humming": ("bad", ["{who}, to the {detail}, starts to hum. Get out of its sight!"]),
    "kat leapt": ("plain", ["{who} leaps!"]),
    "yowled": ("bad", ["{who}, to the {detail}, yowls for help!"]),
    "pocketed": ("bad", ["{who} makes off with the can. After it!"]),
    "half bagged": ("good", ["Part of {who} is in the bag. Again!", "{who} is a bit bagged."]),
    "marked": ("hint", ["You suspect that {who} is only pretending to be stupid."]),
    "unmarked": ("hint", ["You give {who} the benefit of the doubt."]),
    "won": ("good", ["That was the last of them. You win!"]),
    "lost": ("bad", ["Your last can is gone. You are under the Kats' spell for life."]),
}  # fmt: skip


def _particulars(detail: str) -> dict[str, object]:
    """Each thing that a percept's detail might name."""
    districts = [d for d in (*DISTRICTS, LAST_DISTRICT) if detail.endswith(d.name)]
    return {
        "detail": detail,
        "advice": districts[0].advice if districts else "",
        "breed": BREEDS.get(detail),
        "gadget": GADGETS[detail].name.lower() if detail in GADGETS else "",
    }


class Narrator:
    """The same game is always told in the same words, so a resumed log reads as it did."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._told: Counter[str] = Counter()

    def __call__(self, percept: Percept) -> Message | None:
        if percept.kind not in PHRASES:
            return None
        tone, phrases = PHRASES[percept.kind]
        self._told[percept.kind] += 1
        phrase = phrases[(self._seed + self._told[percept.kind]) % len(phrases)]
        text = phrase.format(who=percept.who or "A hidden Kat", **_particulars(percept.detail))
        return Message(text, tone) if text else None
