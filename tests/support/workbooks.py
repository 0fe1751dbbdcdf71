"""Workbooks written on the spot, in each of the three formats."""

from datetime import time
from io import BytesIO
from itertools import product
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile


class Styled(NamedTuple):
    value: object
    style: str  # Excel's number format
    shown: str = ""  # what that makes of the value, which an .ods file holds too


class Page(NamedTuple):
    """Rows and columns count from 0."""

    rows: list
    title: str = "Sheet1"
    is_hidden: bool = False
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()
    merged: tuple = ()  # each is its top, bottom, left and right

    def cells(self):
        for y, row in enumerate(self.rows):
            for x, cell in enumerate(row):
                if cell is not None:
                    yield y, x, cell if isinstance(cell, Styled) else Styled(cell, "General")


def xlsx(*pages):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for page in pages:
        sheet = book.create_sheet(page.title)
        sheet.sheet_state = "hidden" if page.is_hidden else "visible"
        for y, x, cell in page.cells():
            sheet.cell(y + 1, x + 1, cell.value).number_format = cell.style
        for y in page.hidden_rows:
            sheet.row_dimensions[y + 1].hidden = True
        for x in page.hidden_columns:
            sheet.column_dimensions["ABCDEFG"[x]].hidden = True
        for top, bottom, left, right in page.merged:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(data := BytesIO())
    return data.getvalue()


def xls(*pages):
    import xlwt

    book = xlwt.Workbook()
    for page in pages:
        sheet = book.add_sheet(page.title)
        sheet.visibility = int(page.is_hidden)
        for y, x, cell in page.cells():
            sheet.write(y, x, cell.value, xlwt.easyxf(num_format_str=cell.style))
        for y in page.hidden_rows:
            sheet.row(y).hidden = True
        for x in page.hidden_columns:
            sheet.col(x).hidden = True
        sheet.merged_ranges.extend(page.merged)
    book.save(data := BytesIO())
    return data.getvalue()


def ods(*pages):
    parts = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{p}="urn:oasis:names:tc:opendocument:xmlns:{p}:1.0"' for p in parts)
    content = f"""<office:document-content {spaces}>
        <style:style style:name="hidden">
          <style:table-properties table:display="false"/>
        </style:style>
        <office:spreadsheet>{"".join(map(_ods_table, pages))}</office:spreadsheet>
        </office:document-content>"""
    return zipped({"mimetype": "opendocument.spreadsheet", "content.xml": content})


def _ods_table(page):
    def hiding(index, hidden):
        return 'table:visibility="collapse"' if index in hidden else ""

    grid = dict.fromkeys(product(range(len(page.rows)), range(7)), "<table:table-cell/>")
    spans = {(a, c): (b - a + 1, d - c + 1) for a, b, c, d in page.merged}
    for y, x, cell in page.cells():
        grid[y, x] = _ods_cell(cell, *spans.get((y, x), (1, 1)))
    xml = [f"<table:table-column {hiding(x, page.hidden_columns)}/>" for x in range(7)]
    for y in range(len(page.rows)):
        cells = "".join(grid[y, x] for x in range(7))
        xml.append(f"<table:table-row {hiding(y, page.hidden_rows)}>{cells}</table:table-row>")
    xml.append('<table:table-row table:number-rows-repeated="1048000"/>')
    style = "hidden" if page.is_hidden else "usual"
    opening = f'<table:table table:name="{page.title}" table:style-name="{style}">'
    return f"{opening}{''.join(xml)}</table:table>"


def _ods_cell(cell, down, across):
    if str(cell.value).startswith("="):
        return f'<table:table-cell table:formula="of:{cell.value}"/>'
    attributes = f'table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
    if not isinstance(cell.value, str | time):
        kind = "percentage" if cell.style.endswith("%") else "float"
        attributes += f' office:value-type="{kind}" office:value="{cell.value}"'
    text = f"<text:p>{cell.shown or cell.value}</text:p>"
    return f"<table:table-cell {attributes}>{text}</table:table-cell>"


def zipped(parts):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


WRITERS = xlsx, xls, ods
