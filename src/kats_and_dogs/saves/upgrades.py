"""Older recordings, brought up to date as they are read. The file itself is never rewritten.

Everything here works on JSON and has its own copy of the old tables, so no change to the games
can change what an old recording means.
"""

from typing import Any

from kats_and_dogs.core.dice import Dice

FORMAT = 3

_FORMAT_1_PLAN_STREAM = 2**32
_FORMAT_1_NIGHTS = 7
_FORMAT_1_DISTRICTS = ("Terraces", "Park", "Fish Market", "Docks")
_FORMAT_1_BREEDS = ("yowler", "burglar", "crooner", "chonk", "pouncer", "dodger")
_FORMAT_1_GIFTS = ("laser", "catnip", "mouse", "cucumber", "pole", "net", "tuna")
_FORMAT_1_TOWNS = (
    *("Mewbury", "Purrford", "Great Yowling", "Clawchester", "Much Moulting", "Furringdon"),
    *("Upper Hairball", "Tabby St Mary", "Whiskerton", "Pouncefoot", "Kipper's End", "Hissop"),
)


def upgraded_header(header: dict[str, Any]) -> dict[str, Any]:
    """Every later line means the same in each format, so only the header changes."""
    if header["game"] == "kats" and header["format"] < 2:
        return _kats_from_format_1(header)
    if header["game"] == "dogs" and header["format"] < 3 and header["setup"].get("deck"):
        return header | {"events": list(map(_with_unknown_pack, header["events"]))}
    return header


def _with_unknown_pack(event: Any) -> Any:
    """Before format 3 a deal did not record the values of the pack that it came from."""
    if type(event) is list and event[:1] == ["dealt"] and len(event) in (3, 4):
        return [*event[:3], event[3] if len(event) == 4 else [], None]
    return event


def _kats_from_format_1(header: dict[str, Any]) -> dict[str, Any]:
    setup = header["setup"] | {"classic": True}
    plan = [_format_1_plan(setup.get("seed", 0))] if setup.get("campaign") else []
    return header | {"setup": setup, "events": [*plan, *header["events"]]}


def _format_1_plan(seed: int) -> list[Any]:
    """Format 1 left a campaign's plan to be worked out from its seed, like this."""
    dice = Dice(seed, _FORMAT_1_PLAN_STREAM)
    dice.shuffled(_FORMAT_1_DISTRICTS)  # the districts and offers are now drawn at each dawn
    breeds = dice.shuffled(_FORMAT_1_BREEDS)
    for _ in range(_FORMAT_1_NIGHTS):
        dice.sample(_FORMAT_1_GIFTS, 3)
    return ["planned", dice.pick(_FORMAT_1_TOWNS), breeds, "baron"]
