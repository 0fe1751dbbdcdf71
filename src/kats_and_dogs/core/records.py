"""What a recording is made of. msgspec checks each field against its annotation as it is read.

A recording may come from anybody, so every number and text in a record is given bounds.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct

from kats_and_dogs.core.dice import MAX_SEED

LONGEST_TEXT = 200

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Number = (
    Annotated[int, Meta(ge=-MAX_SEED, le=MAX_SEED)]
    | Annotated[float, Meta(ge=-MAX_SEED, le=MAX_SEED)]
)


def _snake_case(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Record(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag=_snake_case):
    """An action or an event. `KatMoved(3, (4, 5))` is stored as `["kat_moved", 3, [4, 5]]`."""


def tag(kind: type[Record]) -> str:
    """The name under which a kind of record is stored, such as `kat_moved`."""
    return str(kind.__struct_config__.tag)
