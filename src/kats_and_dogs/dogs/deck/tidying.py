"""Clear away what is not cards: comments, rules, titles and numbering."""

import re
from itertools import pairwise

from kats_and_dogs.dogs.deck.headings import is_dog_heading
from kats_and_dogs.dogs.deck.notes import Line, Notes

SEPARATORS = "\t;|,"  # those least likely to be part of a name first

_NOTHING = re.compile(r"""[\s,;|"'\[\]\u200b]*|```\w*""")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_OPEN_QUOTE = re.compile(r'(^|[,;\t])"[^"]*$')
_COMMENT = re.compile(r"(#(?![\d,;|\t])|//|sep=.$)")
_LATE_COMMENT = re.compile(r"\s(#|//)\s.*")
_NAMED_TITLE = re.compile(r"""(?i)"?(?:# ?)?title ?: *([^,;|\t]+|[^\d;|\t]+)[,;|\t]*""")
_RULE = re.compile(r"(?=.*[-=*_~]{3})[-=*_~+|:\s]+")
_NUMBERING = re.compile(r"\(?\d{1,4}[.):](?!\d) *|#\d{1,4}[.):]? +|\d{1,4} [-–] +|[-*•] +(?=\D)")
_BARE_NUMBER = re.compile(r"(\d{1,4}) +(?=[^\d\s,;|])")
_TITLE = re.compile(
    r"(([\w']+ ){0,3}(dogs|names|breeds|cards|(dog|name) list|top trumps)|name|dog( name)?|breed)"
    r"( list| \d{4})?|list of .*",
    re.IGNORECASE,
)


def tidy(lines: list[Line], notes: Notes) -> list[Line]:
    kept: list[Line] = []
    for number, raw in _rejoined(lines):
        # Tabs stay: at either end of a row they stand for empty cells.
        line = Line(number, re.sub(r"[^\S\t]", " ", _COLOUR_CODE.sub("", raw)).strip(" "))
        bare = line.text.strip()
        if _NOTHING.fullmatch(bare):
            continue
        if not kept and took_named_title(bare, notes):
            continue
        if _RULE.fullmatch(bare[:200]):
            underlines_first = len(kept) == 1 and kept[0].number == number - 1
            if underlines_first and not _is_above_columns(kept[0], bare):
                notes.took_title(kept.pop())
        elif not is_comment(bare):
            kept.append(Line(number, _LATE_COMMENT.sub("", line.text)))
        elif not kept and is_dog_heading(bare.lstrip("#/ ")):
            kept.append(Line(number, bare.lstrip("#/ ")))
        else:
            skip_comment(line, notes, is_among_cards=bool(kept))
    return _without_numbering(kept, notes)


def took_named_title(text: str, notes: Notes) -> bool:
    """`Title: Sea beasts`, perhaps as a comment."""
    if notes.title or not (named := _NAMED_TITLE.fullmatch(text[:300])):
        return False
    notes.title = named[1].strip(' ,"')
    return True


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def skip_comment(line: Line, notes: Notes, is_among_cards: bool) -> None:
    """One among the cards may be a card that starts with `#`, so the player is told."""
    notes.skipped(line, "a comment")
    if not is_among_cards:
        notes.routine.add(notes[-1])


def has_late_comment(text: str) -> bool:
    return bool(_LATE_COMMENT.search(text))


def _rejoined(lines: list[Line]) -> list[Line]:
    """A spreadsheet saves a cell that has a line break in it as two lines, in quotes."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1].text if joined and len(joined[-1].text) < 1000 else ""
        is_open = above.count('"') % 2 and _OPEN_QUOTE.search(above)
        if is_open and re.match(r'[^"]*"([,;\t]|$)', line.text):
            joined[-1] = Line(joined[-1].number, f"{above} {line.text}")
        else:
            joined.append(line)
    return joined


def _is_above_columns(line: Line, rule: str) -> bool:
    """An underlined heading row, as opposed to an underlined title."""
    has_columns = len(re.split(r"[\t;|,]| {2,}", line.text.strip(SEPARATORS))) > 2
    return has_columns or " " in rule or "|" in rule or is_dog_heading(line.text)


def looks_like_title(text: str) -> bool:
    text = text.strip(SEPARATORS + ' "')
    is_decorated = re.fullmatch(r"([-=*~]{2,}).*\1|\[[^,]*\]|.*:", text[:200])
    return bool(is_decorated or _TITLE.fullmatch(text[:200]))


def _without_numbering(lines: list[Line], notes: Notes) -> list[Line]:
    """A bare number is numbering only if they count up: `50 Scent` is a name."""
    bare = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line.text))]
    counts_up = len(bare) >= max(3, len(lines) - 1) and all(b == a + 1 for a, b in pairwise(bare))
    pattern = _BARE_NUMBER if counts_up and not is_dog_heading(lines[0].text) else _NUMBERING
    marks = [pattern.match(line.text) for line in lines]
    if len(lines) > 3 and all(marks[1:]) and not marks[0] and len(lines[0].text.split()) < 9:
        is_table = all(re.search(r"\d\W*$", line.text) for line in lines[1:])
        if not is_table:
            notes.took_title(lines[0])  # the only line with no number or bullet
            lines, marks = lines[1:], marks[1:]
    if any(marks):
        notes.append("took the numbers or bullets off the starts of lines")
    return [
        Line(line.number, line.text[mark.end() if mark else 0 :])
        for line, mark in zip(lines, marks, strict=True)
    ]
