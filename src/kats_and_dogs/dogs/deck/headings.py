"""What the words at the top of a column mean."""

import re
from difflib import get_close_matches
from functools import lru_cache

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Category

NAME_WORDS = ("name", "names", "dog name", "dog", "dogs", "card", "breed")  # the surest first
NUMBERING_WORDS = ("#", "no", "no.", "nr", "number", "id", "index")
FACT_WORDS = ("fact", "facts", "fun fact", "did you know", "did you know?")
PICTURE_WORDS = ("picture", "pictures", "portrait")
LONGEST_HEADING = 400
NO_CARDS = "there is a heading but no cards; put a row under it for each card"

# Nobody calls a dog any of these, so a line that has one is a heading.
_COLUMN_WORD = re.compile(
    "name|age|height|weight|length|width|size|mass|price|cost|year|score|rating|strength|top speed"
    "|attack|defen[cs]e|health|stamina|agility|population|area|type|id|value|points|goals|fact"
)
_DOG_WORDS = [category.name.lower() for category in DOG_CATEGORIES]
_LOW, _HIGH = "low(?:er|est)?|less|least|fewer|fewest|smaller|smallest", "high(?:er|est)?|more"
_WINS = " wins?|(?: is| =)? (?:better|best)"
_DIRECTION = re.compile(rf"(?:({_LOW})|{_HIGH})(?:{_WINS})?", re.I)
_BRACKETS = re.compile(r" ?([(\[])([^()\[\]]*)([)\]])")
_AFTERWORD = re.compile(rf" ?[-–,:] ?(?:({_LOW})|{_HIGH})(?:{_WINS})$", re.I)
_RANGE = re.compile(r"[(\[]?\s*\d+\s*(-|–|to)\s*\d+\s*[)\]]?")


def without_direction(heading: str) -> tuple[str, bool | None]:
    """The category's name, and whether the heading says that lower wins, if it says.

    The word may share its brackets with a unit: `Price (£, low)` is named `Price (£)`.
    """
    heading = " ".join(heading.split())[:LONGEST_HEADING]
    for brackets in _BRACKETS.finditer(heading):
        parts = [part.strip() for part in re.split("[,;]| [-–/] ", brackets[2])]
        if said := next(filter(None, map(_DIRECTION.fullmatch, parts)), None):
            rest = ", ".join(part for part in parts if part != said[0])
            kept = f" {brackets[1]}{rest}{brackets[3]}" if rest else ""
            name = heading[: brackets.start()] + kept + heading[brackets.end() :]
            return _without_arrow(name), bool(said[1])
    if said := _AFTERWORD.search(heading):
        return heading[: said.start()], bool(said[1])
    return _without_arrow(heading), True if "↓" in heading else None


def _without_arrow(heading: str) -> str:
    return re.sub(r" ?(\(↓\)|↓)", "", heading).strip()


def hints_at_low(name: str) -> bool:
    """Words in brackets that are not a direction, but may have been meant for one."""
    return any(re.search(rf"(?i)\b({_LOW})\b", found[2]) for found in _BRACKETS.finditer(name))


def without_brackets(name: str) -> str:
    return _BRACKETS.sub("", name)


def words_of(heading: str) -> list[str]:
    """`card_number`, `cardNumber` and `Card number` are alike."""
    return re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:100]).lower())


@lru_cache(maxsize=256)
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
    words = re.findall(r"[^\W\d_]+", _BRACKETS.sub(_unless_direction, text[:200]).lower())
    others = [word for word in words if dog_category(word) is None]
    return 0 < len(others) < len(words) and set(others) <= {*NAME_WORDS, *NUMBERING_WORDS}


def _unless_direction(brackets: re.Match[str]) -> str:
    return "" if _DIRECTION.fullmatch(brackets[2]) else brackets[0]


def is_column_word(cell: str) -> bool:
    says_direction = without_direction(cell[:100])[1] is not None
    return says_direction or bool(_COLUMN_WORD.fullmatch(without_brackets(plain_word(cell))))


def usual_category(title: str) -> Category | None:
    """One of the four, unless the heading turns it upside down."""
    number, (_, is_low) = dog_category(title), without_direction(title)
    usual = None if number is None else DOG_CATEGORIES[number]
    return usual if usual and is_low in (None, usual.lower_wins) else None
