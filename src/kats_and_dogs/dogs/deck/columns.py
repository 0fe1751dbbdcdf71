"""One column of a table, and what kind of thing it holds."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kats_and_dogs.dogs.deck.amounts import Amount, amount_of
from kats_and_dogs.dogs.deck.cells import BLANKS, is_gap, starts_like_number
from kats_and_dogs.dogs.deck.headings import NUMBERING_WORDS, without_direction, words_of

_ID = re.compile(
    r"(.* )?(id|uid|uuid|isbn|sku|barcode|postcode)|serial|ref|unnamed 0|(zip|post|postal) code"
    r"|(card|row|item|entry|serial|ref|phone|catalogue) (#|no|nr|num|number|index|code)"
)
_COUNTER = re.compile(r"(?!atomic )(.* )?(#|n|no|nr|num|number|index|idx|row|rank|position|card)")
_TIME = re.compile(r"(.* )?(timestamp|date|datetime)|(created|updated|modified)( at| on)?")
_NOT_A_UNIT = re.compile(
    r"(?i)st|nd|rd|th|[ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(uary|ruary|ch|il|e|y|ust|tember|ober|ember)?"
)


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # from 1
    title: str
    cells: list[str]

    @cached_property
    def written(self) -> list[str]:
        """Unlike `filled`, this keeps words such as `None`, which may be names."""
        return [cell for cell in self.cells if cell not in BLANKS]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not is_gap(cell)]

    @cached_property
    def amounts(self) -> list[Amount]:
        return list(filter(None, map(amount_of, self.filled)))

    @cached_property
    def is_text(self) -> bool:
        return 2 * sum(map(starts_like_number, self.written)) < len(self.written)

    @cached_property
    def is_numbers(self) -> bool:
        """Dates, ranges and `2nd` start like numbers, but are not."""
        count = sum(not _NOT_A_UNIT.fullmatch(amount.unit) for amount in self.amounts)
        return count > 0 and 2 * count >= len(self.filled)

    @property
    def name(self) -> str:
        return without_direction(self.title)[0]

    @property
    def words(self) -> str:
        return " ".join(words_of(self.title))

    @property
    def counts_up(self) -> bool:
        numbers = [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 9]
        return len(numbers) == len(self.filled) and all(b == a + 1 for a, b in pairwise(numbers))

    def doubt(self, is_first: bool) -> str:
        """What these numbers seem to be, if not a category. A direction in the heading ends it."""
        if without_direction(self.title)[1] is not None:
            return ""
        counts_rows = len(self.filled) > 2 and self.counts_up
        starts_at_one = counts_rows and self.filled[0] in ("0", "1")
        if self.title.lower() in NUMBERING_WORDS or (is_first and starts_at_one):
            return "row numbers"
        if counts_rows and _COUNTER.fullmatch(self.words):
            return "row numbers"
        if _ID.fullmatch(self.words) or self._holds_codes():
            return "codes"
        if _TIME.fullmatch(self.words) and all(len(cell) > 4 for cell in self.filled):
            return "dates or times"
        return "mostly gaps" if 2 * len(self.filled) < len(self.cells) else ""

    def _holds_codes(self) -> bool:
        """`1A` and `1B`; or `007` and `120`, which are all different and all one length."""
        letters = {amount.suffix for amount in self.amounts}
        if len(letters) > 1 and all(re.fullmatch("[A-J]", letter) for letter in letters):
            return True
        codes = set(self.filled)
        lengths = {len(code) if code.isdecimal() else 0 for code in codes}
        is_regular = len(codes) == len(self.filled) and len(lengths) == 1 and min(lengths) > 2
        return is_regular and (self.words.endswith("code") or min(codes).startswith("0"))
