"""The handlers who are met in a season, and what they say."""

from typing import NamedTuple

from kats_and_dogs.core.dice import Dice


class Rival(NamedTuple):
    name: str
    habit: str
    greeting: str
    gloats: tuple[str, ...]  # on winning a round
    groans: tuple[str, ...]  # on losing one
    in_victory: str
    in_defeat: str


RIVALS = {
    "pip": Rival(
        "Pip Eagerly",
        "best",
        "My first show! I shall try my hardest every time.",
        ("Did you see that? Mum! MUM!", "I won one!"),
        ("But that was my best one.", "Is that allowed?"),
        "I'm going to sleep in this rosette.",
        "That was brilliant. Can I have your autograph?",
    ),
    "dunmore": Rival(
        "Lady Dunmore",
        "saves",
        "One does not open the good sherry first.",
        ("And that was only the spare.", "Quite so."),
        ("A trifle. The night is young.", "How very keen of you."),
        "Breeding tells, in the end.",
        "I shall be writing to the committee.",
    ),
    "dawdle": Rival(
        "Ned Dawdle",
        "slow",
        "Have we started? I haven't had my tea.",
        ("Ah, that's the tea working.", "Awake now."),
        ("Five more minutes.", "Who put that dog there?"),
        "Slow and steady. Mostly slow.",
        "Wake me for next year's.",
    ),
    "quill": Rival(
        "Dr Quill",
        "answers",
        "I have read your file. It was short.",
        ("Precisely enough.", "As calculated."),
        ("An acceptable loss.", "That is within the error bars."),
        "Quod erat dogonstrandum.",
        "I must have dropped a minus sign.",
    ),
    "bristle": Rival(
        "Sergeant Bristle",
        "in_order",
        "Dogs! By the left! WAIT for it!",
        ("Textbook!", "That's drill, that is."),
        ("Stand up straight, that dog!", "Orders is orders."),
        "Dis-MISS!",
        "Permission to howl, sir.",
    ),
    "tango": Rival(
        "Rita Tango",
        "alternates",
        "Quick, slow, quick, slow. Do keep up.",
        ("And... dip!", "Ole!"),
        ("Only a step back, darling.", "You trod on my paw."),
        "I always lead.",
        "You dance better than you look.",
    ),
    "lounge": Rival(
        "Monty Lounge",
        "coasts",
        "Let's get this won. I have a hammock at four.",
        ("That should do it. Deckchair!", "Hardly lifted a finger."),
        ("Oh, must I get up?", "Bother. Effort."),
        "And I never spilt my drink.",
        "Perhaps I relaxed a shade early.",
    ),
    "meek": Rival(
        "Vicar Meek",
        "second",
        "It would be vulgar to send one's best.",
        ("Oh dear, I am sorry.", "Quite undeserved."),
        ("After you, I insist.", "So good for the soul."),
        "How embarrassing. I seem to have won.",
        "Second again. How lovely.",
    ),
    "natter": Rival(
        "Mrs Natter",
        "secrets_first",
        "I shouldn't tell you who I've brought, but...",
        ("Wait till Doreen hears!", "I said so. Didn't I say?"),
        ("Well, I never.", "Not a word of this to Doreen."),
        "The whole village will know by six.",
        "I heard that judge is your cousin.",
    ),
    "mysto": Rival(
        "The Great Mysto",
        "secrets_last",
        "Nothing up my sleeve. It barked? Ignore it.",
        ("Ta-daa!", "Was THIS your dog?"),
        ("Mere misdirection.", "That worked in rehearsal."),
        "And for my next trick: your rosette!",
        "I shall now disappear.",
    ),
    "gale": Rival(
        "Captain Gale",
        "sulks",
        "Fair winds! I am in a splendid mood. So far.",
        ("Full sail!", "Har! Broadside!"),
        ("Bah. Send any old dog.", "I'm going to my cabin."),
        "Biscuits for all hands!",
        "Sunk, by thunder.",
    ),
    "dame": Rival(
        "Dame Perfecta",
        "saves_and_answers",
        "Nine years champion. I bought the dogs that beat you.",
        ("Do dust the cup, Perkins.", "Naturally."),
        ("I let you have that one.", "Perkins. Who IS this?"),
        "Ten years, then. Do try again.",
        "Perkins, give them the cup. Let GO, Perkins.",
    ),
    "baron": Rival(
        "Baron von Leash",
        "backwards",
        "I hear that some dogs have beaten you. I have been hiring.",
        ("All goes to plan.", "It ended before it began."),
        ("Foreseen. Mostly.", "A footnote."),
        "I had the cup engraved on Tuesday.",
        "But I have already had it engraved!",
    ),
}
TEACHER, CHAMPIONS = "pip", ("dame", "baron")
VENUES = (
    *("Village Fete", "Town Hall Cup", "Seaside Open", "County Show"),
    *("Highland Games", "City Classic", "The Nationals", "The Grand Final"),
)
SHOWS = len(VENUES)


def draw_rivals(dice: Dice) -> tuple[str, ...]:
    """A season opens with the simplest habit, and ends with a champion."""
    others = [key for key in RIVALS if key not in (TEACHER, *CHAMPIONS)]
    return TEACHER, *dice.sample(others, SHOWS - 2), dice.pick(CHAMPIONS)
