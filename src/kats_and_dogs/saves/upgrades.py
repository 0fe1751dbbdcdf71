"""Older recordings, brought up to date as they are read. The file itself is never rewritten.

Everything here works on JSON and has its own copy of the old tables, so no change to the games
can change what an old recording means.
"""

import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.game import Result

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
    if header["game"] == "kats" and header["format"] < 3:
        header = _kats_from_format_1(header) if header["format"] < 2 else header
        if header["setup"].get("realtime") or not header["setup"].get("classic"):
            return header | {"setup": header["setup"] | {"has_older_start": True}}
    if header["game"] == "dogs" and header["format"] < 3:
        is_bundled = not header["setup"].get("deck")
        return header | {"events": [_deal_from_format_2(e, is_bundled) for e in header["events"]]}
    return header


def upgraded_result(result: Result, header: dict[str, Any]) -> Result:
    """Older results left out facts that can be worked out from the header or from their words."""
    if header["format"] < 2 and header["setup"].get("two_player") and not result.winner:
        return replace(result, winner="Player One" if result.won else "Player Two")
    if header["format"] < 3 and (night := re.match(r"night (\d)", result.summary)):
        return replace(result, stage=int(night[1]))
    return result


def _deal_from_format_2(event: Any, is_bundled: bool) -> Any:
    """Format 2 listed facts and pictures apart from the cards, and lacked the pack's values.

    It also held the bundled dogs' portraits, which are now drawn from their names.
    """
    match event:
        case ["dealt", categories, list(cards), *rest] if len(rest) < 2:
            faces = rest[0] if rest and rest[0] else [[]] * len(cards)
            with suppress(TypeError, ValueError):  # damage is reported when it is read
                faces = [face[:1] for face in faces] if is_bundled else faces
                cards = [card + face for card, face in zip(cards, faces, strict=True)]
                return ["dealt", categories, cards, [] if is_bundled else None]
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
