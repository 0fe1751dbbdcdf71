"""What the words at the top of a column mean."""

import re
from difflib import get_close_matches
from functools import lru_cache

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Category

NAME_WORDS = ("name", "names", "dog name", "dog", "dogs", "card", "breed")  # the surest first
NUMBERING_WORDS = ("#", "no", "no.", "nr", "number", "id", "index")
FACT_WORDS = ("fact", "facts", "fun fact", "did you know", "did you know?")
PICTURE_WORDS = ("picture", "pictures", "portrait")
UNIT_IN_BRACKETS = r"[(\[]([kcm]?m|[km]?g|m?l|lbs?|oz|ft|in|s|mph|km/h|years|days|[%£$€])[)\]]"

_DOG_WORDS = {category.name.lower(): category for category in DOG_CATEGORIES}
# Hardly anybody calls a card any of these.
_COLUMN_WORD = re.compile(
    "(name|age|height|weight|length|width|size|mass|price|cost|year|score|rating|strength|speed"
    "|top speed|power|attack|defen[cs]e|health|stamina|agility|skill|magic|population|area|type|id"
    rf"|value|points|goals|fact|{'|'.join(_DOG_WORDS)})( ?\(.*)?|.+{UNIT_IN_BRACKETS}"
)
_WAY = "(low(?:er|est)?|less|least|fewer|fewest|smaller|smallest)|high(?:er|est)?|more"
_WINS = " wins?|(?: is| =)? (?:better|best)"
_DIRECTION = re.compile(rf"(?:{_WAY})(?:{_WINS})?", re.I)
_AFTERWORD = re.compile(rf" ?[-–,:] ?(?:{_WAY})(?:{_WINS})$", re.I)
_BRACKETS = re.compile(r" ?([(\[])([^()\[\]]*)([)\]])")
_RANGE = re.compile(r"[(\[]?\s*\d+\s*(-|–|to)\s*\d+\s*[)\]]?")


def without_direction(heading: str) -> tuple[str, bool | None]:
    """The category's name, and whether the heading says that lower wins, if it says.

    The word may share its brackets with a unit: `Price (£, low)` is named `Price (£)`.
    """
    heading, arrows = re.subn(r" ?(\(↓\)|↓)", "", " ".join(heading.split())[:400])
    for brackets in _BRACKETS.finditer(heading):
        parts = [part.strip() for part in re.split("[,;]| [-–/] ", brackets[2])]
        if said := next(filter(None, map(_DIRECTION.fullmatch, parts)), None):
            rest = ", ".join(part for part in parts if part != said[0])
            kept = f" {brackets[1]}{rest}{brackets[3]}" if rest else ""
            return heading.replace(brackets[0], kept).strip(), bool(said[1])
    if said := _AFTERWORD.search(heading):
        return heading[: said.start()], bool(said[1])
    return heading.strip(), True if arrows else None


def without_brackets(name: str) -> str:
    return _BRACKETS.sub("", name)


@lru_cache(maxsize=256)
def plain_word(heading: str) -> str:
    """In lower case, and without a direction or a range such as `(1-5)`."""
    return _RANGE.sub("", without_direction(heading[:100])[0]).replace("_", " ").strip(" :").lower()


@lru_cache(maxsize=256)
def dog_category(heading: str) -> Category | None:
    """Which of the usual four this is, allowing for a slip in spelling."""
    word = plain_word(heading)
    alike = [known for known in _DOG_WORDS if known[:2] == word[:2]]
    close = get_close_matches(word, alike, n=1, cutoff=0.84) if alike else []
    return _DOG_WORDS[close[0]] if close else None


def is_column_word(cell: str) -> bool:
    says_direction = without_direction(cell[:100])[1] is not None
    return says_direction or bool(_COLUMN_WORD.fullmatch(plain_word(cell)))


def is_dog_heading(text: str) -> bool:
    """Whether a line is nothing but the usual column names, whatever is between them."""
    words = re.findall(r"[^\W\d_]+", without_brackets(text[:200]).lower())
    others = [word for word in words if not dog_category(word)]
    return 0 < len(others) < len(words) and set(others) <= {*NAME_WORDS, *NUMBERING_WORDS}
