"""Tidy, show and explain what a bot returns. Nothing else in the arena looks inside an action."""

import reprlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, get_origin, get_type_hints

EXAMPLES_SHOWN = 12


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    """In the order of the constructor's arguments, which `match` statements also go by."""
    hints = get_type_hints(kind)
    return {name: hints[name] for name in kind.__match_args__}


def _values(action: Any) -> list[Any]:
    return [getattr(action, name) for name in getattr(type(action), "__match_args__", ())]


def plain(answer: Any, kinds: Iterable[type]) -> Any:
    """The action as a recording can hold it: `Pick(4 / 2)` becomes `Pick(2)`.

    What has no plain meaning is left as it is, for the rules to refuse.
    """
    for kind in kinds:
        if isinstance(answer, kind):
            fields = _field_types(kind).items()
            return kind(*[_plain_value(getattr(answer, name), type_) for name, type_ in fields])
    return answer


def _plain_value(value: Any, wanted: Any) -> Any:
    if type(value) is wanted:
        return value
    if isinstance(value, str):
        return "".join(value)  # which is never a subclass, such as numpy's or an enum's
    with suppress(Exception):  # an object of the bot's own may raise anything
        if get_origin(wanted) is tuple:  # a square
            return tuple([_plain_value(part, int) for part in value])
        if wanted is int and int(value) == value:
            return int(value)
    return value


def shown(action: Any) -> str:
    """As it would be written: `Move('north')`."""
    if not hasattr(type(action), "__match_args__"):
        return reprlib.repr(action)
    return f"{type(action).__name__}({', '.join(map(reprlib.repr, _values(action)))})"


def _list_choices(legal: Sequence[Any]) -> str:
    more = ", ..." if len(legal) > EXAMPLES_SHOWN else ""
    return f"It could have chosen: {', '.join(map(shown, legal[:EXAMPLES_SHOWN]))}{more}"


def advice_on(answer: Any, legal: Sequence[Any]) -> str:
    """What to return instead. A beginner often returns nothing, or only part of an action."""
    if answer is None:
        return f"Is a `return` missing? {_list_choices(legal)}"
    for action in legal:
        is_its_value = type(answer) in (int, str) and _values(action)[:1] == [answer]
        if is_its_value or answer is type(action):
            return f"Write `return {shown(action)}`."
    return _list_choices(legal)
