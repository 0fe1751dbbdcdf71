"""Which column names the cards."""

import re

from kats_and_dogs.dogs.deck.columns import Column
from kats_and_dogs.dogs.deck.headings import FACT_WORDS, NAME_WORDS, PICTURE_WORDS, plain_word
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, quoted

_SURE_WORDS = NAME_WORDS[:3]
_ABOUT_A_CARD = (
    "team|club|type|kind|group|class|category|family|set|series|suit|colou?r|make|maker|brand"
    "|manufacturer|owners?|author|artist|position|region|continent"
)
_PROSE = re.compile("notes?|description|comments?|about|text")
_OTHER_NAME = "latin|scientific|real|full|last|other|native|local|nick|file|user|capital|s"
_CODE_HEADING = re.compile(r"(.* )?(id|code|ref|key|no|number|#|card|slug|symbol|abbreviation)|")
_CODE = re.compile(r"\S*\d\S*|[A-Z]{1,4}")
_ADDRESS = re.compile(r"(?i)https?://.*|\S*\.(png|jpe?g|gif|svg|webp|bmp)|[^\s@]+@[^\s@]+")


def name_column(columns: list[Column], line: int, notes: Notes) -> Column:
    """The one headed Name; or else the words that best tell the cards apart."""
    titled = [c for word in NAME_WORDS for c in columns if plain_word(c.title) == word and c.filled]
    worded = [
        c for c in columns if c.is_text and plain_word(c.title) not in FACT_WORDS + PICTURE_WORDS
    ]
    if sure := [c for c in titled if c.is_text and plain_word(c.title) in _SURE_WORDS]:
        return sure[0]
    likely = [c for c in titled if c.is_text] or [c for c in titled if not c.counts_up][:1]
    if likely and not likely[0].is_text:
        return likely[0]
    candidates = likely + worded or titled
    if not candidates and len(columns) > 1:
        raise DeckError(line, "there is no column of names; head one with Name")
    best = max(candidates or columns, key=lambda column: _fitness(column, column in likely))
    if len(worded) > 1 and best not in likely:
        which = quoted(best.title) if best.title else f"column {best.number}"
        notes.append(f"took the names from {which}; to use another column, head it Name")
    return best


def is_address(cell: str) -> bool:
    return bool(_ADDRESS.fullmatch(cell[:300]))


def _fitness(column: Column, is_titled: bool) -> tuple[bool, ...]:
    """What counts for a column, with what counts most first. Among equals, the leftmost wins."""
    words, cells = column.words, column.written
    is_codes = bool(column.title and _CODE_HEADING.fullmatch(words)) and (
        words != "card" or all(_CODE.fullmatch(cell[:40]) for cell in cells)
    )
    is_aside = bool(re.fullmatch(rf"(.* )?({_ABOUT_A_CARD})( name)?", words))
    is_other_name = bool(re.search(rf"\b({_OTHER_NAME}) name$", words))
    says_name = words in ("player", "character") or (words.endswith(" name") and not is_other_name)
    return (
        not is_codes and not _PROSE.fullmatch(words) and not all(map(is_address, cells)),
        (4 if is_aside else 3) * len(column.cells) <= 4 * len(set(cells)),  # few repeats, or none
        is_titled,
        says_name and not is_aside,
    )
