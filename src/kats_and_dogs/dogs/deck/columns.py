"""One column of a table: what kind of thing it holds, and which column names the cards."""

import re
from itertools import pairwise

from kats_and_dogs.dogs.deck import headings
from kats_and_dogs.dogs.deck.cells import BLANKS, amount_of, is_gap, is_value, near_miss, one_line
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, quoted

ROW_NUMBERS, CODES, DATES = "row numbers", "codes", "dates"

# These are matched against the `words` of a heading.
RANKING = re.compile(r"(.* )?(pos|position|place|rank|ranking)|atomic .*")
_COUNTER = re.compile(r"(.* )?(#|n|no|nr|num|number|index|idx|row|card|ref)")
_ID = re.compile(
    r"(.* )?(id|uid|uuid|isbn|sku|barcode|postcode)|serial|unnamed 0|(zip|post|postal) code"
    r"|(card|row|item|entry|serial|ref|phone|catalogue) (#|no|nr|num|number|index|code)"
)
_DATE = re.compile(r"(.* )?(timestamp|date|datetime)|(created|updated|modified)( at| on)?")
_NEVER_NAMES = re.compile(
    "(.* )?(id|code|ref|key|no|number|#|slug|symbol|abbreviation)"
    "|notes?|description|comments?|about|text"
)
_DESCRIPTION = re.compile(
    "(.* )?(team|club|type|kind|group|class|category|family|set|series|suit|colou?r|make|maker"
    "|brand|manufacturer|owners?|author|artist|position|region|continent|sex|gender)( name)?"
)
_NAME = re.compile("player|character|(?!latin|scientific|real|full|last|other|nick|file).* name")

ADDRESS = re.compile(r"(?i)https?://.*|\S{0,300}\.(png|jpe?g|gif|svg|webp|bmp)|[^\s@]+@[^\s@]+")
_NOT_A_UNIT = re.compile(
    r"(?i)st|nd|rd|th|[ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(uary|ruary|ch|il|e|y|ust|tember|ober|ember)?"
)


class Column:
    def __init__(self, number: int, title: str, cells: list[str]) -> None:
        self.number, self.cells = number, cells  # the first column is number 1
        self.title = one_line(title)
        self.name, self.says_low = headings.without_direction(self.title)
        self.plain_title = headings.plain_word(self.title)
        # `card_number`, `cardNumber` and `Card number` have the same words.
        spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", self.title[:100])
        self.words = " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))
        usual = headings.dog_category(self.title)
        self.dog_category = usual if usual and self.says_low in (None, usual.lower_wins) else None
        self.filled = [cell for cell in cells if not is_gap(cell)]
        self.amounts = list(filter(None, map(amount_of, self.filled)))
        # A column may be neither: dates, ranges and `2nd` start like numbers, but are not.
        written = [cell for cell in cells if cell not in BLANKS]
        self.is_text = 2 * sum(map(is_value, written)) < len(written)
        numbers = sum(not _NOT_A_UNIT.fullmatch(amount.unit) for amount in self.amounts)
        self.is_numbers = numbers > 0 and 2 * numbers >= len(self.filled)

    def counts_up(self) -> bool:
        numbers = [amount.value() for amount in self.amounts if not amount.unit]
        is_regular = all(b == a + 1 for a, b in pairwise(numbers))
        return 2 < len(numbers) == len(self.filled) and is_regular

    def is_description(self) -> bool:
        """Whether it is words that nobody would expect to play with, such as a dog's owner."""
        is_known = _DESCRIPTION.fullmatch(self.words) or _NEVER_NAMES.fullmatch(self.words)
        is_names = self.words in headings.NAME_WORDS
        return self.is_text and bool(is_known or is_names or ADDRESS.fullmatch(self.cells[0]))

    def why_not_numbers(self) -> str:
        """For a column that seems meant as numbers, an example and the remedy; or else empty."""
        example = next(filter(near_miss, self.filled[:10]), "")
        return example and f"{quoted(example)} is {near_miss(example)}"

    def doubt(self) -> str:
        """What these numbers seem to be, if not a category. A direction in the heading ends it."""
        if self.says_low is not None or self.dog_category or RANKING.fullmatch(self.words):
            return ""
        starts_the_table = self.number == 1 and self.cells[0] in ("0", "1")
        is_counter = _COUNTER.fullmatch(self.words) or starts_the_table
        if self.title.lower() in headings.NUMBERING_WORDS or (is_counter and self.counts_up()):
            return ROW_NUMBERS
        if _ID.fullmatch(self.words) or self._holds_codes():
            return CODES
        return DATES if _DATE.fullmatch(self.words) and min(map(len, self.filled)) > 4 else ""

    def _holds_codes(self) -> bool:
        """Such as `1A` and `1B`; or `007` and `120`, which all differ and are all one length."""
        letters = {amount.suffix for amount in self.amounts}
        if len(letters) > 1 and letters <= set("ABCDEFGHIJ"):
            return True
        codes, length = set(self.filled), len(self.filled[0])
        is_regular = all(code.isdecimal() and len(code) == length > 2 for code in codes)
        is_long_ref = self.words == "ref" and length > 3  # a short one is a goalkeeper's reflexes
        says_code = is_long_ref or self.words.endswith("code") or min(codes).startswith("0")
        return is_regular and len(codes) == len(self.filled) and says_code


def name_column(columns: list[Column], notes: Notes) -> Column:
    """The one headed Name; or else the words that best tell the cards apart."""
    titled = [c for w in headings.NAME_WORDS for c in columns if c.plain_title == w and c.filled]
    if titled and "name" in titled[0].plain_title:
        return titled[0]
    extras = headings.FACT_WORDS + headings.PICTURE_WORDS
    worded = [c for c in columns if c.is_text and c.plain_title not in extras]
    if not worded and not titled:
        raise DeckError(None, "there is no column of names; head one with Name")

    def fitness(column: Column) -> tuple[bool, ...]:
        """What counts most comes first. Among equals, the leftmost column wins."""
        is_codes = column in titled and all(re.search(r"\d", cell) for cell in column.filled)
        is_description = bool(_DESCRIPTION.fullmatch(column.words))
        repeats = len(column.cells) - len(set(column.cells))
        return (
            not (_NEVER_NAMES.fullmatch(column.words) or ADDRESS.fullmatch(column.cells[0])),
            repeats <= (0 if is_description else len(column.cells) // 4),
            not is_codes,
            column in titled,
            bool(_NAME.fullmatch(column.words)) and not is_description,
        )

    best = max(worded or titled, key=fitness)
    if len(worded) > 1 and best not in titled:
        which = best.name or f"column {best.number}"
        notes.warn(f"The cards' names come from {which}. To use another column, head it Name.")
    return best
