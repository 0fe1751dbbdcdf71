"""Copy a game in progress, sharing the parts that never change.

`copy.deepcopy` alone would copy every message, card and breed too. That is slow, and cues are
compared by identity, so a dict with copied cues as its keys would no longer find the real ones.
"""

from copy import copy, deepcopy
from functools import cache
from types import FunctionType, MethodType, NoneType
from typing import Any, TypeVar

T = TypeVar("T")
_VALUES = (NoneType, int, float, str, tuple, frozenset, type, FunctionType)


def snapshot(original: T) -> T:
    """Tuples and frozen structs are shared whole, so they must hold nothing that changes."""
    copied: T = _copied(original, {})
    return copied


@cache
def _is_constant(kind: type) -> bool:
    is_frozen = getattr(getattr(kind, "__struct_config__", None), "frozen", False)
    return is_frozen or issubclass(kind, _VALUES)


def _copied(value: Any, copies: dict[int, Any]) -> Any:
    """`copies` maps each original's id to its copy, so a Kat in two dicts stays one Kat."""
    kind: type = type(value)
    if _is_constant(kind):
        return value
    if id(value) in copies:
        return copies[id(value)]
    new: Any
    if kind is MethodType:
        return MethodType(value.__func__, _copied(value.__self__, copies))
    if isinstance(value, list | dict):
        new = copies[id(value)] = copy(value)
        _copy_items(new, copies)
    elif hasattr(value, "__dict__") and not hasattr(value, "__deepcopy__"):
        new = copies[id(value)] = object.__new__(kind)
        new.__dict__ = dict(vars(value))
        _copy_items(new.__dict__, copies)
    else:
        new = deepcopy(value, copies)
    return new


def _copy_items(items: list[Any] | dict[Any, Any], copies: dict[int, Any]) -> None:
    kinds = set(map(type, items.values() if isinstance(items, dict) else items))
    if changing := {kind for kind in kinds if not _is_constant(kind)}:
        for place, item in items.items() if isinstance(items, dict) else enumerate(items):
            if type(item) in changing:
                items[place] = _copied(item, copies)
