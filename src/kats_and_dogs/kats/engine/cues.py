"""Everything that the hunter can notice in the classic game: its words, sound and animation."""

from kats_and_dogs.kats.engine.percepts import Cue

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
RECOVERED = Cue("hint", ["You come round."])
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

MOVED = Cue("plain", [], seconds=0.04)
WAITED = Cue("plain", ["You wait."])
DAWDLED = Cue("bad", ["Too slow! Your turn is over.", "Time! The Kats wait for nobody."])
WORE_GLASSES = Cue(
    "hint",
    [
        "You put on the Reflective Glasses. You look terrific.",
        "Reflective Glasses on. Let them stare at themselves.",
    ],
)
WORE_EARMUFFS = Cue(
    "hint",
    [
        "You put on the Earmuffs of Happiness. Ahh.",
        "Earmuffs of Happiness on. The world goes woolly.",
    ],
)
BAGGED_STUPID = Cue(
    "good",
    [
        "Bagged! {who} was a Stupid Kat, and has not noticed yet.",
        "Bagged! {who} really was Stupid, and likes the bag.",
        "Bagged! {who}, a Stupid Kat, thinks it is bedtime.",
        "Bagged! {who} was Stupid all the way through.",
        "Bagged! Stupid {who} was trying to get in anyway.",
    ],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
)
BAGGED_SMART = Cue(
    "good",
    [
        "Bagged! {who} was a Smart Kat, and demands a lawyer.",
        "Bagged! {who} was Smart, and is already plotting.",
        "Bagged! {who}, a Smart Kat, says this was the plan.",
        "Bagged! Smart {who} mutters something in Latin.",
    ],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
)
BAGGED_AS_GUESSED = Cue(
    "good",
    [
        "Bagged! {who} was Smart, just as you said.",
        "Bagged! You had {who} down as Smart, and so it was.",
        "Bagged! Smart {who} asks how you knew.",
    ],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
)
BAGGED_WRONGLY_ACCUSED = Cue(
    "good",
    [
        "Bagged! {who} was Stupid, and you owe it an apology.",
        "Bagged! {who} was Stupid after all, and is still sulking.",
    ],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
)
BAGGED_STILL_FAKING = Cue(
    "good",
    [
        "Bagged! {who} was faking all along, and you never called it.",
        "Bagged! {who} was a Smart faker. That was luckier than you knew.",
    ],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
)
HALF_BAGGED = Cue(
    "good",
    ["Part of {who} is in the bag. Again!", "{who} is a bit bagged."],
    seconds=0.3,
    sound="bag",
    animations=["half bag"],
)
MISSED = Cue(
    "plain",
    [
        "Missed! {who} turns briefly to liquid.",
        "Missed! You bag the air where {who} was.",
        "Missed! {who} steps aside, bored.",
        "Missed! {who} inspects the bag and declines.",
        "Missed! You get one hair of {who}.",
    ],
    seconds=0.2,
    sound="miss",
    animations=["dodge"],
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
    [
        "It had an unopened can of tuna. Yours now!",
        "An unopened can of tuna rolls out. You gain a can!",
    ],
    seconds=0.4,
    sound="can",
    animations=["can"],
)
MARKED = Cue("hint", ["You suspect that {who} is only pretending to be stupid."])
UNMARKED = Cue("hint", ["You give {who} the benefit of the doubt."])

# The Kats

KAT_APPEARED = Cue(
    "plain",
    [
        "You spot {who}.",
        "Two eyes, four paws, no shame: {who}.",
        "{who} is here, and has been judging you for some time.",
        "That is no doormat. That is {who}.",
        "Enter {who}, tail first.",
    ],
    seconds=0.07,
)
BREED_MET = Cue("hint", ["A new breed! {who}, the {detail}"], seconds=0.3, animations=["sparks"])
KAT_MOVED = Cue("plain", [], seconds=0.07)
GIGGLE = Cue(
    "hint",
    [
        "Something giggles at your torch, off to the {detail}.",
        'A giggle from the {detail}: "He needs a LAMP to SEE."',
        'From the {detail}, a giggle: "Look, it has a little light."',
        "To the {detail}, someone does an impression of your torch, and giggles.",
        'A giggle to the {detail}: "Three whole squares! How does he cope?"',
        'Giggling, to the {detail}: "Ooh, the Torch of Discovery. Discover THIS."',
    ],
    seconds=0.04,
    sound="giggle",
)
STARE_HIT = Cue(
    "bad",
    [
        "{who}'s Eyes of Submission! You hand over a can.",
        "{who} stares. You give up a can, and say thank you.",
        "{who} stares. You hand over a can, ready opened.",
        "{who} stares a can right out of your pocket.",
    ],
    seconds=0.6,
    sound="theft",
    animations=["theft"],
)
STARE_MISSED = Cue(
    "plain",
    [
        "{who} stares, but you blink.",
        "{who} stares. You study your shoes.",
        "{who} stares, and sneezes.",
    ],
    seconds=0.25,
    sound="stare",
    animations=["stare"],
)
STARE_BLOCKED = Cue(
    "good",
    [
        "{who} stares. Your glasses stare back!",
        "{who}'s stare bounces off your glasses!",
        "{who} falls in love with your glasses!",
    ],
    seconds=0.35,
    sound="stare",
    animations=["stare", "shield"],
)
STARE_FAR = Cue(
    "plain",
    [
        "{who} stares down a leaf.",
        "",
        "{who} tries to hypnotise the moon.",
        "",
        "{who} stares hard at nothing.",
        "",
        "{who} commands a snail to kneel.",
        "",
    ],
    seconds=0.15,
    animations=["stare"],
)
PURR_HIT = Cue(
    "bad",
    [
        "{who} lets loose a Purr of Doom. You are stunned!",
        "{who} purrs, and your knees melt. Stunned!",
        "{who} purrs. So cosy. So... stunned!",
    ],
    seconds=0.45,
    sound="purr",
    animations=["ripple"],
)
PURR_MISSED = Cue(
    "plain",
    [
        "{who} purrs, off key.",
        "{who} purrs. You think of dogs.",
        "{who}'s purr ends in a hairball.",
    ],
    seconds=0.3,
    sound="purr",
    animations=["ripple"],
)
PURR_BLOCKED = Cue(
    "good",
    [
        "{who} purrs. Your earmuffs hold!",
        "{who}'s purr gets lost in your earmuffs!",
        "{who} purrs. Pardon? Earmuffs!",
    ],
    seconds=0.35,
    sound="purr",
    animations=["ripple", "shield"],
)
PURR_WASTED = Cue(
    "plain", ["{who} purrs, but you can't be stunned twice."], seconds=0.15, animations=["ripple"]
)
PURR_FAR = Cue(
    "plain",
    [
        "{who} purrs at a drain.",
        "",
        "{who} purrs at its own tail.",
        "",
        "{who} dooms a dandelion.",
        "",
        "{who} purrs, facing the wrong way.",
        "",
    ],
    seconds=0.15,
    animations=["ripple"],
)
