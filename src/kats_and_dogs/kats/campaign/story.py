"""What the Empress has to say at dawn, about what he really did."""

from collections.abc import Callable, Sequence

from kats_and_dogs.kats.campaign.plan import Night

Remark = tuple[Callable[[Night], int], Sequence[str]]  # how many, or 0; and lines with `{n}`


def _at_least(count: int, deed: str) -> Callable[[Night], int]:
    return lambda night: night.deeds[deed] if night.deeds[deed] >= count else 0


# The most embarrassing first.
_REMARKS: tuple[Remark, ...] = (
    (_at_least(1, "own bag"), (
        "We hear that you caught a hunter last night. Do hold on to him.",
        "So kind of you to try the bag yourself first.",
    )),
    (lambda night: night.goal == "lieutenant", (
        "We never liked that lieutenant. We shall want the collar back.",
        "You may keep our lieutenant. Feed twice daily, and admire.",
    )),
    (_at_least(1, "captives lost"), (
        "You left somebody behind. They make a lovely footstool.",
        "Our new butler says that he waited for you as long as he could.",
    )),
    (_at_least(1, "wrong calls"), (
        "You called an honest idiot a fraud. It has written to us, in crayon.",
        "Not every fool is acting, hunter. You of all people should know.",
    )),
    (_at_least(3, "stolen"), (
        "{n} cans! You shouldn't have. We are putting on weight.",
        "Thank you for the {n} cans. Next time, in spring water.",
    )),
    (_at_least(2, "lost turns"), (
        "{n} naps in one night. We may make a Kat of you yet.",
        "You dozed off {n} times. We have had it painted.",
    )),
    (_at_least(1, "bells"), (
        "We heard the bell. Were you sightseeing?",
        "Out past the bell! Does your mother know?",
    )),
    (_at_least(3, "ambushes"), (
        "{n} ambushes, and you looked surprised at every one.",
        "You fell for it {n} times. Our drama school thanks you.",
    )),
    (_at_least(3, "misses"), (
        "{n} misses. The air in that district will not trouble us again.",
        "You missed {n} times. Is it the bag? It is never the bag.",
    )),
    (_at_least(3, "right calls"), (
        "{n} of our finest actors, heckled. Everyone is a critic.",
        "You spoilt {n} performances. We shall have the tell changed, and the cast.",
    )),
    (lambda night: not night.deeds["stolen"], (
        "Not one can? How mean. We had laid the table.",
        "You kept all your tuna. It will only go off.",
    )),
    (_at_least(3, "gadgets"), (
        "{n} toys in one night. We prefer the box that they came in.",
        "Do you do anything without a gadget? We do everything without thumbs.",
    )),
    (_at_least(2, "bagged"), (
        "You have {n} of our subjects in a bag. We had not noticed them go.",
        "{n} bagged. We have more. We always have more.",
    )),
    (lambda night: night.deeds["bagged"] < 2, (
        "You crept about and hardly bagged a thing. We almost approve.",
        "Were you out last night? Nobody has mentioned it.",
    )),
)  # fmt: skip


def taunt(nights: Sequence[Night], seed: int) -> str:
    """About the last night. She does not repeat herself while there is anything else to say."""
    said: list[str] = []
    for night in nights:
        apt = [
            (lines[(seed + turn) % len(lines)], count)
            for turn in range(2)
            for test, lines in _REMARKS
            if (count := test(night))
        ]
        line, count = next((pair for pair in apt if pair[0] not in said), apt[0])
        said.append(line)
    return line.format(n=count)
