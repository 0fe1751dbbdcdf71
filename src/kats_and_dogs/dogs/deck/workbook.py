"""From an Excel workbook to rows of cells."""

import re
import warnings
from io import BytesIO
from itertools import islice
from typing import Any

from kats_and_dogs.dogs.deck.amounts import amount_of
from kats_and_dogs.dogs.deck.cells import MOST_COLUMNS, Row, Table, cell_of
from kats_and_dogs.dogs.deck.decoding import LARGEST_DECK, SAVE_AS_TEXT
from kats_and_dogs.dogs.deck.layouts.separated import with_heading
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted
from kats_and_dogs.dogs.deck.tidying import looks_like_title
from kats_and_dogs.dogs.engine.setup import MIN_CARDS

ZIP_MARK = b"PK\x03\x04"
LARGEST_UNPACKED = 10 * 2**20
MOST_ROWS, MOST_SHEETS = 20_000, 10
TOO_BIG = "copy just the cards to a new workbook"

_OTHER_ZIPS = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}


def workbook_table(data: bytes, notes: Notes) -> Table:
    notes.place = "row"
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and charts that it drops
            rows = _best_sheet(data, notes)
    except DeckError:
        raise
    except ImportError:
        raise DeckError(
            None, "a workbook needs `pip install openpyxl`, or save it as .csv"
        ) from None
    except Exception:  # damage comes out of the zip, XML and workbook readers as any kind of error
        raise DeckError(None, f"this workbook or zip file is damaged; {SAVE_AS_TEXT}") from None
    if all(sum(map(bool, row.cells)) == 1 for row in rows):
        return _name_list(rows, notes)
    return with_heading(rows, notes)


def _check_archive(data: bytes) -> None:
    """A part is never unpacked beyond the size that it declares, so the sum can be trusted."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    with ZipFile(BytesIO(data)) as archive:
        parts, names = archive.infolist(), archive.namelist()
    is_usual = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
    if "xl/workbook.xml" not in names or not is_usual:
        kind = next((_OTHER_ZIPS[name] for name in names if name in _OTHER_ZIPS), "a zip file")
        raise DeckError(None, f"this is {kind}; {SAVE_AS_TEXT}")
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise DeckError(None, f"this unpacks to over {LARGEST_UNPACKED // 2**20} MB; {TOO_BIG}")


def _best_sheet(data: bytes, notes: Notes) -> list[Row]:
    """The first that is long enough to be a pack, since a cover sheet often comes before it."""
    from openpyxl import load_workbook  # slow to import

    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    found: dict[str, list[Row]] = {}
    for sheet in sheets[:MOST_SHEETS]:
        found[sheet.title] = rows = _rows(sheet)
        if sum(len(row.cells) > 1 for row in rows) > MIN_CARDS:
            break
    else:
        sheet = book[max(found, key=lambda title: len(found[title]))]
    if len(sheets) > 1:
        notes.append(f"read only the sheet {quoted(sheet.title)}; to play another, put it first")
    else:
        notes.mention("read as an Excel workbook")
    return found[sheet.title]


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs write them wrongly
    rows, text, blank = [], 0, None
    for number, cells in enumerate(islice(sheet.iter_rows(max_col=MOST_COLUMNS + 1), 2**20), 1):
        if cells is blank:  # the rows that a file leaves out are all one object
            continue
        texts = ["" if cell.value is None else _text(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        if not texts:
            blank = cells
            continue
        rows.append(Row(number, texts))
        text += sum(map(len, texts))  # one long string can be used by every cell
        if len(rows) > MOST_ROWS or text > LARGEST_DECK:
            raise DeckError(None, f"this has over {MOST_ROWS:,} rows or 1 MB of text; {TOO_BIG}")
    return rows


def _text(cell: Any) -> str:
    """With the unit that the cell's format shows: Excel holds `80%` as 0.8, and `£45` as 45."""
    value = cell.value
    if type(value) not in (int, float):
        return cell_of(value)
    style = (cell.number_format or "")[:100].partition(";")[0]
    style = re.sub(r"\[\$([^-\]]*)[^\]]*\]", r'"\1"', style)  # [$£-809]
    style = re.sub(r"\[[^\]]*\]|[_*].", "", style)  # colours and padding
    if "%" in re.sub(r'"[^"]*"|\\.', "", style):
        value *= 100
    number = cell_of(float(f"{value:.15g}")).removesuffix(".0")  # Excel shows 15 digits too
    parts = re.fullmatch(r"([^#0?]*)[#0?,.]+([^#0?]*)", re.sub(r'["\\]', "", style))
    with_unit = f"{parts[1]}{number}{parts[2]}".strip() if parts else number
    return with_unit if amount_of(with_unit) else number


def _name_list(rows: list[Row], notes: Notes) -> Table:
    names = [Line(row.line, row.cells[-1]) for row in rows]
    if names and looks_like_title(names[0].text):
        notes.skipped(names.pop(0), "a heading")
    return Table(None, [Row(number, [name]) for number, name in names])
