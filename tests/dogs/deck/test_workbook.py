from datetime import time
from io import BytesIO
from zipfile import ZipFile

import pytest

from kats_and_dogs.dogs.deck.reader import Unreadable
from tests.support.decks import cards, names, read, shown
from tests.support.workbooks import WRITERS, Page, Styled, ods, xls, xlsx, zipped

KITES = [("Box", (7, 30)), ("Delta", (2, 90)), ("Foil", (5, 10)), ("Sled", (8, 40))]
ROWS = [["Kite", "Lift", "Line"], *([name, *values] for name, values in KITES)]
every_format = pytest.mark.parametrize("write", WRITERS)


def with_column(title, *cells):
    return [[*row, cell] for row, cell in zip(ROWS, [title, *cells], strict=True)]


def first_value(write, cell):
    return shown(read(write(Page(with_column("Cost", *[cell] * 4)))).pack)[2][0]


@every_format
def test_a_table_with_a_title_a_margin_and_remarks(write):
    rows = [["Kites"], [], *([None, *row] for row in ROWS), [], [None, None, "by Class 3"]]
    rows[4] += [None, "my favourite"]
    pack = read(write(Page(rows))).pack
    assert (pack.title, names(pack), cards(pack)) == ("Kites", ["Lift", "Line"], KITES)


@every_format
@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (Styled(0.07, "0%", "7%"), "7%"),
        (Styled(1 / 3, "0.0%", "33.3%"), "33.3%"),
        (Styled(30.125, "[$£-809]#,##0.00", "£30.13"), "£30.13"),
        (Styled(1200, '#,##0 "€";[Red]-#,##0 "€"', "1.200 €"), "1200 €"),
        (Styled(1.25, '0.000" kg"', "1,250 kg"), "1.25 kg"),
        (Styled(-4, 'General"°C"', "-4°C"), "-4°C"),
        (Styled(1.125, "General"), "1.125"),
        (Styled(2.5, "# ?/?", "2 1/2"), "2.5"),
        (Styled(7, '0"00 m"', "700 m"), "7"),
        (Styled(2500, '[>999999]0.0,,"M";0.0,"K"', "2.5K"), "2500"),
    ],
)
def test_a_number_is_as_the_sheet_shows_it_or_as_it_is_stored(write, cell, expected):
    assert first_value(write, cell) == expected


@pytest.mark.parametrize(("write", "expected"), [(xlsx, "$48k"), (xls, "$48k"), (ods, "48300")])
def test_a_scaled_number_never_has_both_its_stored_size_and_its_shown_unit(write, expected):
    assert first_value(write, Styled(48300, '$#,##0,"k"', "$48k")) == expected


OTHER_SHEETS = {
    "a register": Page([[f"Pupil {letter}", "present"] for letter in "ABCDEFGHIJ"], "Class"),
    "a list of names": Page([[name] for name in "ABCDEFGHIJ"], "Ideas"),
    "a key": Page([["Speed", 1, 9], ["Size", 1, 5], ["Age", 0, 99], ["Pong", 1, 3]], "Ranges"),
    "a summary": Page([[name, 1, 2] for name in "ABCDE"], "Summary"),
    "a hidden table": Page([["Name", "X", "Y"], *([n, 1, 2] for n in "ABCDE")], "Old", True),
}


@every_format
@pytest.mark.parametrize("kind", OTHER_SHEETS)
def test_the_sheet_with_the_cards_is_found(write, kind):
    assert cards(read(write(OTHER_SHEETS[kind], Page(ROWS))).pack) == KITES


@every_format
def test_of_two_packs_the_first_plays_and_its_faults_are_not_hidden_by_the_second(write):
    longer = Page([*ROWS, ["Stunt", 1, 1]], "More")
    deck = read(write(Page(ROWS, "Kites"), longer))
    assert (cards(deck.pack), 'the sheet "Kites"' in deck.warnings[0]) == (KITES, True)
    with pytest.raises(Unreadable, match=r'\(sheet "Kites"\), row 6: Stunt: Lift is "lots"'):
        read(write(Page([*ROWS, ["Stunt", "lots", 1]], "Kites"), longer))


@every_format
def test_hidden_rows_and_columns_are_left_out(write):
    rows = [*with_column("Secret", 9, 8, 9, 8), ["Draft", 1, 1, 1]]
    deck = read(write(Page(rows, hidden_rows=(5,), hidden_columns=(3,))))
    assert (cards(deck.pack), deck.warnings) == (KITES, ["Hidden rows and columns are left out."])
    with pytest.raises(Unreadable, match=r"less what is hidden\): it has 3 cards"):
        read(write(Page(ROWS, hidden_rows=(2,))))


@every_format
def test_merged_cells_count_for_each_card_and_category_that_they_cover(write):
    rows = [
        ["Kite show"],
        ["Name", "In the air"],
        [None, "Lift", "Line"],
        ["Box", 7, 30],
        ["Delta", None, 90],
        ["Foil", 5],
        ["Sled", 8, 40],
    ]
    merged = (0, 0, 0, 2), (1, 2, 0, 0), (1, 1, 1, 2), (3, 4, 1, 1), (5, 5, 1, 2)
    pack = read(write(Page(rows, merged=merged))).pack
    assert (pack.title, names(pack)) == ("Kite show", ["Lift", "Line"])
    assert shown(pack) == [["7", "7", "5", "8"], ["30", "90", "5", "40"]]


@every_format
def test_times_are_left_out_with_the_reason(write):
    times = [Styled(time(0, minutes, 5), "h:mm:ss") for minutes in range(1, 5)]
    (warning,) = read(write(Page(with_column("Flight", *times)))).warnings
    assert 'Flight, because "00:01:05" is a time; write it as a number of seconds' in warning


@pytest.mark.parametrize("write", [xlsx, ods])
def test_formulas_with_no_saved_values_are_named_as_the_cause(write):
    with pytest.raises(Unreadable, match="row 2: its formulas were saved without their results"):
        read(write(Page(with_column("Power", *["=B2*C2"] * 4))))
    assert cards(read(write(Page([*ROWS, ["Total", "=SUM(B2:B5)", "=SUM(C2:C5)"]]))).pack) == KITES


def test_a_formula_counts_as_its_saved_value_unless_all_were_saved_as_zero():
    def saved_as(value):
        book = ZipFile(BytesIO(xlsx(Page(with_column("Power", *["=B2*C2"] * 4)))))
        parts = {name: book.read(name).replace(b"<v />", b"<v></v>") for name in book.namelist()}
        return zipped({name: xml.replace(b"<v></v>", value) for name, xml in parts.items()})

    assert shown(read(saved_as(b"<v>210</v>")).pack)[2] == ["210"] * 4
    with pytest.raises(Unreadable, match="saved without their results"):
        read(saved_as(b"<v>0</v>"))


@every_format
@pytest.mark.parametrize("mark", [";", " "])
def test_a_text_file_pasted_into_one_column(write, mark):
    assert cards(read(write(Page([[mark.join(map(str, row))] for row in ROWS]))).pack) == KITES


@every_format
def test_one_column_of_names(write):
    pack = read(write(Page([["Name"], *map(list, "ABCD")]))).pack
    assert (pack.title, cards(pack)) == ("", [(name, (None,) * 4) for name in "ABCD"])


REFUSALS = {
    "unpacks to over 10 MB": zipped({"xl/workbook.xml": " " * 11 * 2**20}),
    "it is damaged": zipped({"xl/workbook.xml": "<"}),
    "a document, and not a workbook": zipped({"word/document.xml": ""}),
    "has a password": b"\xd0\xcf\x11\xe0",
    "it has 0 cards": ods(Page([])),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_gives_the_real_cause(words):
    with pytest.raises(Unreadable, match=words):
        read(REFUSALS[words])
