"""Numbers as people write them: with units, thousands marks and either decimal mark."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.dogs.engine.cards import LARGEST_POWER, LARGEST_VALUE

_MONEY = "$£€¥¢₠-₿"
_AMOUNT = re.compile(
    rf"""(?P<sign>[-+]?) (?P<prefix>(?:[A-Z]{{0,3}}[{_MONEY}]\ ?)?) (?P<late_sign>-?)
    (?P<digits>\d{{1,3}}(?:[ '’]\d{{3}})+(?:[.,]\d+)? | \d[\d,.]* | \.\d+)
    (?P<exponent>(?:[eE][-+]?\d{{1,3}})?)
    (?P<suffix>(?:\ ?(?:[^\W\d_]|[%°'"{_MONEY}]) (?:[^\W\d_]|[ /°.·^]){{0,14}} [23]? | \ ?/\ ?\d+)?)
    """,
    re.VERBOSE,
)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# By decimal mark. India groups its digits in twos, but for the last three.
_WELL_FORMED = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?"),
}


class Amount(NamedTuple):
    sign: str
    digits: str  # with their points and commas
    exponent: str
    prefix: str
    suffix: str

    @property
    def has_unit(self) -> bool:
        return bool(self.prefix or self.suffix)

    @property
    def unit(self) -> str:
        """The same for `1 year` and `2 Years`, but not for `m`, `M` and `ms`."""
        unit = (self.prefix + self.suffix).replace(" ", "").rstrip(".")
        if len(unit) > 2:
            return unit.lower().removesuffix("s")
        return unit.lower() if unit.lower() in ("kg", "km", "cm", "lb", "ft", "hp") else unit

    @property
    def reads_either_way(self) -> bool:
        """`1,200` and `1.200` are each twelve hundred to some, and just over one to others."""
        return not self.exponent and bool(_EITHER_WAY.fullmatch(self.digits))

    @property
    def marks(self) -> list[str]:
        """The decimal marks with which it is a well-formed number."""
        return [mark for mark, shape in _WELL_FORMED.items() if shape.fullmatch(self.digits)]

    def value(self, decimal_mark: str | None = None) -> float:
        """Raises `ValueError` with words to follow the cell in a message."""
        if not self.reads_either_way:
            decimal_mark = next(iter(self.marks), None)
            if self.exponent and self.digits.count(",") == 1 and "." not in self.digits:
                decimal_mark = ","
        elif not decimal_mark:
            whole, fraction = re.sub("[.,]", "", self.digits), self.digits.replace(",", ".")
            raise ValueError(f"could mean {whole} or {fraction}0; write it one of those ways")
        if not decimal_mark:
            raise ValueError("must be a number")
        digits = self.digits.replace("," if decimal_mark == "." else ".", "").replace(",", ".")
        value = float(self.sign + digits + self.exponent)
        if abs(value) >= LARGEST_VALUE * 10.0**LARGEST_POWER:
            raise ValueError("is too large")
        return int(value) if value.is_integer() and abs(value) < LARGEST_VALUE else value


@lru_cache(maxsize=4096)
def amount_of(cell: str) -> Amount | None:
    if len(cell) > 60 or not (found := _AMOUNT.fullmatch(" ".join(cell.split()).replace("−", "-"))):
        return None
    sign, digits = found["late_sign"] or found["sign"], re.sub("[ '’]", "", found["digits"])
    amount = Amount(sign, digits, found["exponent"], found["prefix"], found["suffix"])
    return amount if amount.marks else None


def decimal_marks(amounts: Iterable[Amount]) -> set[str]:
    """Those that these numbers show to be in use: `9.5` and `1,200,000` both show a point."""
    return {marks[0] for amount in amounts if len(marks := amount.marks) == 1}
