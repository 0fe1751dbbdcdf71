"""Cards in an .xlsx, .xls or .ods workbook. Each library is imported only when it is needed."""

import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from io import BytesIO, StringIO
from itertools import islice, product
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml.ElementTree import fromstring
from msgspec import Struct, field

from kats_and_dogs.dogs.deck import cells
from kats_and_dogs.dogs.deck.cells import MOST_COLUMNS, UNSAVED_FORMULA, Row, amount_of, cell_of
from kats_and_dogs.dogs.deck.headings import is_column_word
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, quoted
from kats_and_dogs.dogs.deck.table import Table, table_of
from kats_and_dogs.dogs.deck.text import text_table
from kats_and_dogs.dogs.rules.classic import MIN_CARDS

LARGEST_UNPACKED, MOST_SHEETS, MOST_ROWS = 10 * 2**20, 30, 20_000
TOO_BIG = "copy just the cards to a new workbook"
SAVE_AGAIN = "save the cards as .xlsx, .ods or .csv"

_NOT_CARDS = re.compile(r"(?i)\b(about|cover|instructions|help|read ?me|key|notes|summary)\b")
# A format such as `£0.0,,m`: a prefix, decimals, a comma for each thousand to divide by, a suffix.
_FORMAT = re.compile(r"([^\d#?]*?)(?:General|[#0?,]*[#0?]((?:\.[#0?]+)?)(,*))([^\d#?][^#?]*|)")
_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("table", "office", "text", "style")
)


class Sheet(Struct):
    """Rows and columns count from 1."""

    title: str
    grid: dict[int, dict[int, str]] = field(default_factory=dict)  # by row, and then by column
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    size: int = 0  # of all its text, since a small file can use one long string in every cell

    def put(self, row: int, column: int, text: str) -> None:
        if text:
            self.grid.setdefault(row, {})[column] = text
            self.size += len(text)
        if self.size > cells.LARGEST_DECK or len(self.grid) > MOST_ROWS:
            raise DeckError(None, f"this has over {MOST_ROWS:,} rows or 1 MB of text; {TOO_BIG}")

    def merge(self, rows: range, columns: range) -> None:
        """Each card gets the merged cell. Words merged across columns are a title, so stay put."""
        if text := self.grid.get(rows[0], {}).get(columns[0], ""):
            across = columns[: MOST_COLUMNS if amount_of(text) else 1]
            self.size += len(rows[:MOST_ROWS])  # so that the limit bounds this work too
            for row, column in product(filter(self.grid.get, rows[:MOST_ROWS]), across):
                self.put(row, column, text)

    def visible_rows(self) -> list[Row]:
        used = sorted(set().union(*self.grid.values()) - self.hidden_columns)[: MOST_COLUMNS + 1]
        numbers = sorted(self.grid.keys() - self.hidden_rows)
        rows = (Row(n, [self.grid[n].get(column, "") for column in used]) for n in numbers)
        return [row for row in rows if row.filled]


def workbook_table(data: bytes, notes: Notes) -> Table:
    notes.place = "row"
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and charts that are dropped
            sheets = [sheet for sheet in islice(_sheets(data), MOST_SHEETS) if sheet.grid]
    except DeckError:
        raise
    except Exception:  # damage comes out of the zip, XML and workbook readers as any kind of error
        problem = "this is not a workbook, or it is damaged or has a password"
        raise DeckError(None, f"{problem}; {SAVE_AGAIN}") from None
    sheet = max(sheets, key=_likeness_to_cards, default=Sheet(""))
    if len(sheets) > 1:
        notes.sheet = f"sheet {quoted(sheet.title)}"
        notes.warn(f"The cards come from the {notes.sheet}. To play another, put it first.")
    rows = sheet.visible_rows()
    if sum(len(row.filled) for row in rows) < sum(map(len, sheet.grid.values())):
        notes.sheet = f"sheet {quoted(sheet.title)}, less what is hidden"
        notes.warn("Hidden rows and columns are left out.")
    if any(len(row.filled) > 1 or UNSAVED_FORMULA in row.cells for row in rows):
        return table_of(rows, notes)
    # One column holds names, or the lines of a text file that was pasted in.
    lines = {row.line: row.filled[0].replace("\n", " ") for row in rows if row.line <= 2**20}
    text = "\n".join(lines.get(n + 1, "") for n in range(max(lines, default=0)))
    return text_table(text, notes)


def _likeness_to_cards(sheet: Sheet) -> tuple[int, ...]:
    """What counts most comes first. Among equals, the first sheet wins."""
    rows = sheet.visible_rows()
    cards = [row for row in rows if len(row.filled) > row.value_count > 1]
    lists_categories = 2 * sum(is_column_word(row.filled[0]) for row in cards[:20]) > len(cards)
    is_likely = not (lists_categories or _NOT_CARDS.search(sheet.title))
    is_whole = len(cards) >= MIN_CARDS
    return (is_whole, is_likely) if is_whole else (is_whole, is_likely, len(cards), len(rows))


def _sheets(data: bytes) -> Iterator[Sheet]:
    """Those that are not hidden."""
    if not data.startswith(b"PK"):
        return _xls_sheets(data)
    archive = ZipFile(BytesIO(data))
    parts, names = archive.infolist(), archive.namelist()
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise DeckError(None, f"this unpacks to over {LARGEST_UNPACKED // 2**20} MB; {TOO_BIG}")
    # With these two methods, a part is never unpacked beyond the size that it declares.
    if all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        if "xl/workbook.xml" in names:
            return _xlsx_sheets(data, archive)
        if "content.xml" in names and b"spreadsheet" in archive.read("mimetype"):
            return _ods_sheets(fromstring(archive.read("content.xml")))
    raise DeckError(None, f"this is a zip file or a document, and not a workbook; {SAVE_AGAIN}")


def _xlsx_sheets(data: bytes, archive: ZipFile) -> Iterator[Sheet]:
    from openpyxl import load_workbook, utils

    # Its other mode makes an object for each cell of a merged range, which can be millions. This
    # one tells nothing of hiding, merging or formulas, so those are read from the XML.
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for page in (page for page in book.worksheets if page.sheet_state == "visible"):
        sheet, root = Sheet(page.title), fromstring(archive.read(page._worksheet_path))
        page.reset_dimensions()  # some programs write them wrongly
        for row in islice(page.iter_rows(), 2**20):
            for cell in (cell for cell in row[: MOST_COLUMNS + 1] if cell.value is not None):
                sheet.put(cell.row, cell.column, _shown(cell.value, cell.number_format))
        for line in root.findall(".//*[@hidden='1']") + root.findall(".//*[@hidden='true']"):
            if line.get("r"):
                sheet.hidden_rows.add(int(line.get("r")))
            elif line.get("min"):
                columns = range(int(line.get("min")), int(line.get("max")) + 1)
                sheet.hidden_columns.update(columns[:MOST_COLUMNS])
        # Programs that cannot work out a formula save no result for it, or 0 for them all.
        formulas = root.findall(".//{*}f/..[@r]")
        are_zeros = len(formulas) > 3 and all(cell.findtext("{*}v") == "0" for cell in formulas)
        for cell in formulas:
            if are_zeros or not (cell.findtext("{*}v") or cell.get("t") == "str"):
                row, column = utils.coordinate_to_tuple(cell.get("r"))
                sheet.put(row, column, UNSAVED_FORMULA)
        for merged in root.iterfind(".//{*}mergeCell"):
            left, top, right, bottom = utils.range_boundaries(merged.get("ref"))
            sheet.merge(range(top, bottom + 1), range(left, right + 1))
        yield sheet


def _xls_sheets(data: bytes) -> Iterator[Sheet]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    for page in (page for page in book.sheets() if not page.visibility):
        sheet = Sheet(page.name)
        sheet.hidden_rows = {n + 1 for n, row in page.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {n + 1 for n, column in page.colinfo_map.items() if column.hidden}
        for row, row_cells in enumerate(page.get_rows(), 1):
            for column, cell in enumerate(row_cells, 1):
                value = cell.value
                if cell.ctype == xlrd.XL_CELL_DATE:
                    moment = xlrd.xldate_as_datetime(value, book.datemode)
                    value = moment.time() if value < 2 else moment
                elif cell.ctype in (xlrd.XL_CELL_BOOLEAN, xlrd.XL_CELL_ERROR):
                    value = bool(value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else "#VALUE!"
                style = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                sheet.put(row, column, _shown(value, style))
        for top, bottom, left, right in page.merged_cells:
            sheet.merge(range(top + 1, bottom + 1), range(left + 1, right + 1))
        yield sheet


def _shown(value: Any, style: str | None) -> str:
    """A number just as its format shows it, if that adds a unit as in `80%`; or else as stored."""
    if type(value) not in (int, float):
        return cell_of(value)
    style = re.sub(r"\[\$([^-\]]*)[^\]]*\]", r'"\1"', (style or "")[:100])  # [$£-809]
    is_intricate = re.search(r'\[[<>=]|[#0?]["\\][\d.,]', style)  # conditions, or added digits
    style = re.sub(r"\[[^\]]*\]|[_*].", "", style.partition(";")[0])  # colours and padding
    parts = _FORMAT.fullmatch(re.sub(r'["\\]', "", style))
    example = parts and amount_of(f"{parts[1]}1{parts[4]}".strip())
    if not (parts and example and example.unit) or is_intricate or abs(value) > 1e15:
        return _digits(value)
    is_percent = "%" in re.sub(r'"[^"]*"|\\.', "", style)
    number = Decimal(f"{value:.15g}").scaleb(2 * is_percent - 3 * len(parts[3] or ""))
    if parts[2] is not None:
        number = number.quantize(Decimal(1).scaleb(-len(parts[2][1:10])), ROUND_HALF_UP)
    return f"{example.prefix}{_digits(float(number))}{example.suffix}"


def _digits(number: float) -> str:
    return cell_of(float(f"{number:.15g}")).removesuffix(".0")  # a sheet shows 15 digits too


def _ods_sheets(root: Any) -> Iterator[Sheet]:
    hiding = root.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
    hidden_styles = {style.get(f"{_STYLE}name") for style in hiding}
    for page in root.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table"):
        sheet, merges = Sheet(page.get(f"{_TABLE}name", "")), []
        for _, columns, is_hidden in _ods_runs(page.iter(f"{_TABLE}table-column"), "columns"):
            sheet.hidden_columns.update(columns if is_hidden else ())
        for row, rows, is_hidden in _ods_runs(page.iter(f"{_TABLE}table-row"), "rows"):
            sheet.hidden_rows.update(rows if is_hidden else ())
            for cell, columns, _ in _ods_runs(row, "columns"):
                for top, left in product(rows, columns) if (text := _ods_text(cell)) else ():
                    sheet.put(top, left, text)
                    down = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
                    across = int(cell.get(f"{_TABLE}number-columns-spanned", 1))
                    merges.append((range(top, top + down), range(left, left + across)))
        for rows, columns in (m for m in merges if len(m[0]) * len(m[1]) > 1):
            sheet.merge(rows, columns)
        if page.get(f"{_TABLE}style-name") not in hidden_styles:
            yield sheet


def _ods_runs(elements: Any, what: str) -> Iterator[tuple[Any, range, bool]]:
    """Alike rows or columns are saved once. Each comes with its numbers, and if it is hidden."""
    start = 1
    for element in elements:
        end = start + int(element.get(f"{_TABLE}number-{what}-repeated", 1))
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        yield element, range(start, min(end, 2**20)), is_hidden
        start = end


def _ods_text(cell: Any) -> str:
    """The file has each number both as shown and as stored, which settles its decimal mark."""
    for spaces in cell.iter(f"{_TEXT}s"):
        spaces.text = " " * min(int(spaces.get(f"{_TEXT}c", 1)), 100)
    lines = ["".join(line.itertext()) for line in cell.findall(f"{_TEXT}p")]
    shown, saved = cell_of("\n".join(lines)), cell.get(f"{_OFFICE}value")
    if saved is None or cells.is_gap(shown or saved):
        return UNSAVED_FORMULA if cell.get(f"{_TABLE}formula") and not lines else shown
    if (stored := float(saved)) and (amount := amount_of(shown)) and amount.unit:
        meant = stored * 100 if cell.get(f"{_OFFICE}value-type") == "percentage" else stored
        number = min(amount.value("."), amount.value(","), key=lambda n: abs(n - meant))
        if abs(number - meant) <= 0.5:
            return f"{amount.prefix}{_digits(number)}{amount.suffix}"
    return _digits(stored)
