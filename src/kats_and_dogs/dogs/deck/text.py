"""Cards in a text file: values with labels, columns of values, or bare names."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from kats_and_dogs.dogs.deck import cells, headings, table
from kats_and_dogs.dogs.deck.cells import Line, Row, amount_of, is_gap, is_number, unquoted
from kats_and_dogs.dogs.deck.headings import plain_word
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, quoted
from kats_and_dogs.dogs.deck.table import ONE_CARD_A_ROW, Table, looks_like_title, take_title

SEPARATORS = "\t;|,"  # those least likely to be part of a name first
USE_COMMAS = "put commas between the columns, under a heading such as Name,Speed,Weight"

_QUOTED_CELL = re.compile(r'(?<![^\n\t;|,]) *+"(?:[^"]|"")*+"(?= *+(?:[\n\t;|,]|$))')
_COMMENT = re.compile(r" *(?:#(?![\d,;|\t]| of )|//).*")  # `# of legs` is a heading
_LATE_COMMENT = re.compile(r"\s(#|//)\s(?!of ).*")
# A line goes on past its end while it is within a quoted cell, as a spreadsheet saves a picture.
_LINE = re.compile(rf"^(?:{_COMMENT.pattern}|(?:{_QUOTED_CELL.pattern}|.)*+)", re.MULTILINE)
_NOTHING = re.compile(r"""[\s,;|"'\[\]\u200b]*|sep=.""")
_RULE = re.compile(r"(?=.*[-=*_~]{3})[-=*_~+|:\s]+")
_NAMED_TITLE = re.compile(r"""(?i)"?(# ?)?title ?: *([^,;|\t]+|[^\d;|\t]+)[,;|\t]*""")
_MARK = re.compile(r"\(?\d{1,4}[.):](?![\d,;]) *|#\d{1,4}[.):]? +|\d{1,4} [-–] +|[-*•] +(?=\D)")
_BARE_NUMBER = re.compile(r"(\d{1,4}) +(?=[^\d\s,;|])")
_NAME_LABELS = ("name", "dog name", "dog")
_LABELLED = re.compile(r"\s*([^:=,;\t]{1,40}?) ?[:=]\s*(\S.*)")
_BEFORE_LABEL = re.compile(r"[,;\t] *(?=[^\W\d][\w ]{0,30}[:=] *\W?\d)")
_BETWEEN_QUOTES = re.compile(r"""["'’”] ?[,;] ?["'‘“]""")


def text_table(text: str, notes: Notes) -> Table:
    lines = _lines(text, notes)
    top_cells = re.split('[\t;|,\n"]', "\n".join(line.text[:2000] for line in lines[:5]))
    extras = headings.FACT_WORDS + headings.PICTURE_WORDS
    if any(plain_word(cell) in extras for cell in top_cells):
        layouts = [_separated, _spaced]  # a fact or a picture may hold any mark at all
    else:
        lines = [Line(number, _LATE_COMMENT.sub("", text)) for number, text in lines]
        layouts = [_labelled, _separated, _spaced]
    lines = _without_numbering(lines, notes)
    for layout in layouts if len(lines) > 1 else ():
        if found := layout(lines, notes):
            return found
    return _name_list(lines, notes)


def _lines(text: str, notes: Notes) -> list[Line]:
    """Without blank lines, comments, underlines and a title that is marked as one."""
    kept: list[Line] = []
    number = 1
    for raw in _LINE.findall(re.sub(r"[^\S\t\n]", " ", text)):
        line, bare = Line(number, raw.strip(" ")), raw.strip()  # tabs stand for empty cells
        number += 1 + raw.count("\n")
        if _NOTHING.fullmatch(bare):
            continue
        if not kept and _NAMED_TITLE.fullmatch(bare[:300]):
            take_title(line, notes)
        elif _RULE.fullmatch(bare[:200]):
            is_underlined = len(kept) == 1 and kept[0].number == line.number - 1
            has_columns = is_underlined and re.search(r"([\t;|,]|  ).+([\t;|,]|  )", kept[0].text)
            if is_underlined and not (has_columns or " " in bare or _is_heading(kept[0].text)):
                take_title(kept.pop(), notes)
        elif not _COMMENT.match(bare):
            kept.append(line)
        elif kept:  # it may be a card whose name starts with #
            notes.skip(*line)
        elif _is_heading(heading := bare.lstrip("#/ ")):
            kept.append(Line(line.number, heading))
    return kept


def _is_heading(text: str) -> bool:
    return headings.is_dog_heading(text) or bool(re.match(r"(?i)name ?[\t;|,].+[\t;|,]", text))


def _without_numbering(lines: list[Line], notes: Notes) -> list[Line]:
    """A bare number is numbering only if they count up: `50 Scent` is a name."""
    bare = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line.text))]
    counts_up = len(bare) >= max(3, len(lines) - 1) and all(b == a + 1 for a, b in pairwise(bare))
    mark = _BARE_NUMBER if counts_up and not _is_heading(lines[0].text) else _MARK
    unmarked = [line for line in lines if not mark.match(line.text)]
    is_table = all(re.search(r"\d\W*$", line.text[-9:]) for line in lines[1:])
    if is_table and re.match(r"\d+\.\t", lines[-1].text if lines else ""):
        return lines  # the numbers are a column of their own
    if len(lines) > 3 and unmarked == lines[:1] and not is_table:
        take_title(lines.pop(0), notes)  # the only line with no number or bullet
    return [Line(n, mark.sub("", text, count=1) if mark.match(text) else text) for n, text in lines]


def _labelled(lines: list[Line], notes: Notes) -> Table | None:
    """A name, and then values such as `drool: 4`, each on its own line or after a comma."""
    pairs = [(number, *pair) for number, text in lines for pair in _labels_and_values(text)]
    names_have_labels = any(plain_word(label) in _NAME_LABELS for _, label, _ in pairs)
    counts = Counter(plain_word(label) for _, label, value in pairs if label and amount_of(value))
    # `Rex: 4` is not a label and a value, which shows in that `Rex` does not come again.
    if not any(count > 2 or headings.dog_category(label) for label, count in counts.items()):
        return None
    if not any(label for _, label, _ in pairs[:2]) and looks_like_title(lines[0].text):
        notes.title = pairs.pop(0)[2]
    titles: dict[str, str] = {}
    cards: list[tuple[Line, dict[str, str]]] = []
    for number, label, value in pairs:
        if not label and names_have_labels:
            if not value[-1:].isdecimal():  # `[entry 2]` needs no mention
                notes.skip(number, value)
        elif not label or plain_word(label) in _NAME_LABELS:
            cards.append((Line(number, value), {}))
        elif not cards or plain_word(label) in cards[-1][1]:
            raise DeckError(number, f"{quoted(label)} needs a card's name on a line above")
        else:
            cards[-1][1][plain_word(label)] = value
            titles.setdefault(plain_word(label), label)
    doubtful = [name for (name, values), (_, below) in pairwise(cards) if below and not values]
    if len(doubtful) > max(1, len(cards) // 4):
        problem = f"{quoted(doubtful[0].text)} and the line under it could each be the card's name"
        raise DeckError(doubtful[0].number, f"{problem}; {ONE_CARD_A_ROW}")
    cells.check_size(len(cards), len(titles))
    rows = [Row(n, [name, *(values.get(key, "") for key in titles)]) for (n, name), values in cards]
    return table.table_under(Row(lines[0].number, ["Name", *titles.values()]), rows, notes)


def _labels_and_values(text: str) -> Iterator[tuple[str, str]]:
    """Words with no label, such as a name, have an empty one."""
    for part in [text] if text.lower().startswith("fact") else _BEFORE_LABEL.split(text):
        found = _LABELLED.fullmatch(part.rstrip(",;"))
        yield (found[1], unquoted(found[2])) if found else ("", unquoted(part.strip("[]:\t ")))


def _separated(lines: list[Line], notes: Notes) -> Table | None:
    """Columns with tabs, semicolons, bars or commas between them."""
    bare = [_QUOTED_CELL.sub("cell", line.text) for line in lines]
    used = [mark for mark in SEPARATORS if any(mark in text.strip(mark) for text in bare)]
    spread = {mark: sum(mark in text for text in bare) for mark in used}
    for mark in (mark for mark in used if 2 * spread[mark] > max(spread.values())):
        rows = [_split(line, mark) for line in lines]
        valued = [row for row in rows if len(row.filled) > 1 and row.value_count]
        has_values = any(row.value_count > 1 or any(map(is_number, row.cells)) for row in valued)
        if has_values or 2 * len(valued) > len(rows) or any(map(table.names_its_columns, rows[:5])):
            return table.table_of(rows, notes, mark)
    return None


def _split(line: Line, mark: str) -> Row:
    text = re.sub(r"^([^,;|\t:]+):(?= *\d+ *[,;|\t])", rf"\1{mark}", line.text)  # Rex: 4, 71
    try:
        pieces = next(csv.reader([text], delimiter=mark, skipinitialspace=True), [""])
    except csv.Error:
        raise DeckError(line.number, "this line is too long, or has a stray quote") from None
    return Row(line.number, list(map(unquoted, pieces)))


def _spaced(lines: list[Line], notes: Notes) -> Table | None:
    """Columns with only spaces between them, where a name may have spaces too."""
    counts = [len(list(filter(amount_of, line.text.split()))) for line in lines]
    top = next((n for n, line in enumerate(lines[:5]) if headings.is_dog_heading(line.text)), None)
    first = next((n for n, count in enumerate(counts) if count > 1), 0)
    if top is None and first and all(counts[first:]) and not counts[first - 1]:
        above = lines[first - 1].text
        top = first - 1 if len(above.split()) > 2 and not looks_like_title(above) else None
    if top is None:
        rows = _spaced_rows(lines, before=0, after=4) if max(counts) >= 4 else []
        return table.table_of(rows, notes, " ") if rows else None
    for line in lines[:top]:
        take_title(line, notes)
    # Two spaces set apart titles such as `Top speed`; a mark in brackets stays with its word.
    text = re.sub(r"(?i)\bdog name\b", "name", lines[top].text)
    titles = re.split(r" {2,}+(?!\()", text)
    if len(titles) < 3 or headings.is_dog_heading(text):
        titles = re.findall(r"[^\s(]+(?: ?\([^)]{0,30}\))?", text)
    cells.check_size(len(lines), len(titles))
    before = next((n for n, t in enumerate(titles) if t.lower() in headings.NAME_WORDS), 0)
    rows = _spaced_rows(lines[top + 1 :], before, len(titles) - before - 1)
    return table.table_under(Row(lines[top].number, titles), rows, notes, " ")


def _spaced_rows(lines: list[Line], before: int, after: int) -> list[Row]:
    """Each has so many values `before` its name and so many `after`. The name is what is left."""
    rows = []
    for number, text in lines:
        words = text.split()
        end = len(words) - after
        if not any(map(amount_of, words)):
            rows.append(Row(number, [*[""] * before, unquoted(text)]))
        elif end > before and all(amount_of(word) or is_gap(word) for word in words[end:]):
            name = unquoted(" ".join(words[before:end]).rstrip(":"))
            rows.append(Row(number, [*words[:before], name, *words[end:]]))
        else:
            problem = f"{quoted(text)} should be a name and {before + after} numbers"
            raise DeckError(number, f"{problem}; {USE_COMMAS}")
    names = [row.cell(before) for row in rows]
    ends_in_number = sum(is_number(name.rpartition(" ")[2]) for name in names)
    if 2 * ends_in_number > len(names) and not table.are_numbered(names):
        raise DeckError(rows[0].line, f"it is unclear where each name ends; {USE_COMMAS}")
    return rows


def _name_list(lines: list[Line], notes: Notes) -> Table:
    """One name to a line, or all on one line."""
    names = [Line(number, text.strip(SEPARATORS + " ")) for number, text in lines]
    if len(names) > 1 and looks_like_title(names[0].text):
        take_title(names.pop(0), notes)
    for name in (name for name in names if name.text.endswith(":")):
        notes.skip(*name)  # such as `Small dogs:`
    names = [name for name in names if not name.text.endswith(":")]
    if len(names) == 1:
        pieces = _pieces(names[0].text)
        if any(map(headings.is_column_word, pieces)):
            raise DeckError(names[0].number, table.NO_CARDS)
        return table.table_of_names([Line(names[0].number, piece) for piece in pieces], notes)
    found = table.table_of_names(names, notes)
    divided = [name for name in names if len(_pieces(name.text)) > 1]
    if 2 * len(divided) > len(names) or any(len(_pieces(name.text)) > 2 for name in divided):
        problem = "this is a table without two columns of numbers, and not a list of names"
        remedy = "add some, or put each name on its own line, in double quotes if it has a comma"
        raise DeckError(divided[0].number, f"{problem}; {remedy}")
    numbers = {name.number for name in names}
    apart = [name for name in names if not {name.number - 1, name.number + 1} & numbers]
    for _, text in divided + (apart if len(apart) < len(names) - 1 else []):
        notes.warn(f"{quoted(text)} is read as one dog's name.")
    return found


def _pieces(text: str) -> list[str]:
    """The names on a line, which may be in a program's brackets and quotes, or end `and Rex`."""
    if _BETWEEN_QUOTES.search(text):
        return [f'"{piece}"' for piece in _BETWEEN_QUOTES.split(text.strip("[]\"'‘’“”"))]
    mark = next((mark for mark in SEPARATORS if mark in text), "\n")
    pieces = re.findall(rf' *+"[^"]*"|[^{mark}]+', text.removeprefix("[").removesuffix("]"))
    if len(pieces) > 2:
        pieces[-1:] = re.split(r" (?:and|&) ", pieces[-1], maxsplit=1)
    return [piece.strip() for piece in pieces if piece.strip()]
