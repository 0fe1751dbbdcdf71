"""What the words at the top of a column mean."""

import re
from difflib import get_close_matches
from functools import lru_cache

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES

NAME_WORDS = ("name", "names", "dog name", "dog", "dogs", "card", "breed")  # the surest first
NUMBERING_WORDS = ("#", "no", "no.", "nr", "number", "id", "index")

_DOG_WORDS = [category.name.lower() for category in DOG_CATEGORIES]
_DIRECTION = re.compile(r"\s*(?:[(\[](low|high)(?:er|est)?(?: wins| is better)?[)\]]|(↓))", re.I)
_RANGE = re.compile(r"[(\[]?\s*\d+\s*(-|–|to)\s*\d+\s*[)\]]?")


def without_direction(heading: str) -> tuple[str, bool | None]:
    """The category's name, and whether the heading says that lower wins, if it says."""
    if mark := _DIRECTION.search(heading):
        return _DIRECTION.sub("", heading).strip(), (mark[1] or "low").lower() == "low"
    return heading, None


def plain_word(heading: str) -> str:
    return _RANGE.sub("", without_direction(heading[:100])[0]).replace("_", " ").strip(" :").lower()


@lru_cache(maxsize=256)
def dog_category(heading: str) -> int | None:
    """Which of the four this is, allowing for a slip in spelling."""
    word = plain_word(heading)
    if word in _DOG_WORDS:
        return _DOG_WORDS.index(word)
    if not any(word[:2] == known[:2] and abs(len(word) - len(known)) < 3 for known in _DOG_WORDS):
        return None
    close = get_close_matches(word, _DOG_WORDS, n=1, cutoff=0.84)
    return _DOG_WORDS.index(close[0]) if close else None


def is_dog_heading(text: str) -> bool:
    """A line of nothing but the usual column names."""
    words = re.findall(r"[^\W\d_]+", _DIRECTION.sub("", text[:200]).lower())
    others = [word for word in words if dog_category(word) is None]
    return 0 < len(others) < len(words) and set(others) <= {*NAME_WORDS, *NUMBERING_WORDS}
