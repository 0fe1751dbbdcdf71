"""Tables as spreadsheets and programs write them."""

import json
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from kats_and_dogs.dogs.deck.reader import Unreadable
from tests.support.decks import cards, names, read, workbook

BOATS = [("Ark", (7, 30)), ("Bob", (2, 90)), ("Cog", (5, 10)), ("Dhow", (8, 40))]


def boats(heading, pattern="{n},{a},{b}"):
    rows = [pattern.format(n=n, a=a, b=b, k=k) for k, (n, (a, b)) in enumerate(BOATS, 1)]
    return "\n".join([heading, *rows])


def column(*cells, heading="Size", mark=";"):
    rows = [["Boat", heading, "Crew"], *(["ABCD"[n], f'"{c}"', "9"] for n, c in enumerate(cells))]
    return read("\n".join(map(mark.join, rows)))


def shown(deck):
    return [deck.pack.categories[0].shown(entry.values[0]) for entry in deck.pack.entries]


@pytest.mark.parametrize("heading", ["0-60 mph,Crew", "100m,200m", "2023,2024", "3-pointers,4x4"])
def test_a_heading_may_start_with_a_digit(heading):
    pack = read(boats(f"Boat,{heading}")).pack
    assert (names(pack), cards(pack)) == (heading.split(","), BOATS)


@pytest.mark.parametrize(
    ("heading", "name", "lower_wins"),
    [
        ("Price (£, low)", "Price (£)", True),
        ("Price [lower is better, £]", "Price [£]", True),
        ("Price (£) (LOW)", "Price (£)", True),
        ("Price - lowest wins", "Price", True),
        ("Drool (ml, high)", "Drool (ml)", False),
        ("Depth (low tide)", "Depth (low tide)", False),
    ],
)
def test_a_direction_in_a_heading(heading, name, lower_wins):
    deck = column(4, 2, 9, 1, heading=heading)
    assert deck.pack.categories[0][:2] == (name, lower_wins)
    assert bool(deck.warnings) == ("tide" in heading)


@pytest.mark.parametrize(
    ("heading", "pattern"),
    [
        ("Fleet,Boat,Sails,Crew", "Red,{n},{a},{b}"),
        ("Team,Boat name,Sails,Crew", "Team {k},{n},{a},{b}"),
        ("Boat,Latin name,Sails,Crew", "{n},Navis {n},{a},{b}"),
        ("Team,Home,Sails,Crew", "{n},Port {k},{a},{b}"),
        ("Card,Boat,Sails,Crew", "A{k},{n},{a},{b}"),
        ("Photo,Boat,Sails,Crew", "{n}.png,{n},{a},{b}"),
        ("card_number,Boat,Sails,Crew", "{k},{n},{a},{b}"),
        ("Sr,Boat,Sails,Crew", "{k},{n},{a},{b}"),
        ("Boat,Rank,Sails,Crew", "{n},{k},{a},{b}"),
        ("Boat,hullId,Sails,Crew", "{n},{b}7,{a},{b}"),
        ("Boat,Hull,Sails,Crew", "{n},0{b},{a},{b}"),
        ("Timestamp,Boat,Sails,Crew", "2024/03/0{k} 10:15:00,{n},{a},{b}"),
        ("Boat,Sails,Crew,created_at", "{n},{a},{b},17000000{b}"),
        ("Boat,Sails,Crew,Built", "{n},{a},{b},{k} March"),
    ],
)
def test_the_name_is_found_and_what_is_no_category_is_left_out_aloud(heading, pattern):
    deck = read(boats(heading, pattern))
    assert (names(deck.pack), cards(deck.pack)) == (["Sails", "Crew"], BOATS)
    assert any("left out" in warning for warning in deck.warnings)


@pytest.mark.parametrize("title", ["Masts", "Atomic number", "Rank (low)"])
def test_a_category_may_happen_to_count_up(title):
    assert len(read(boats(f"Boat,{title},Sails,Crew", "{n},{k},{a},{b}")).pack.categories) == 3


@pytest.mark.parametrize(
    ("cells", "written"),
    [
        ("30 mph|2mph|0|5 MPH", "30 mph|2 mph|0 mph|5 mph"),
        ("£45|-£2|£1,200|£3", "£45|-£2|£1200|£3"),
        ("80%|5.5%|100%|7", "80%|5.5%|100%|7%"),
        ("12,500|1,340,000|950|3,400", "12500|1340000|950|3400"),
        ("12.500|1.340.000|9,5|3.400", "12500|1340000|9.5|3400"),
        ("1,250|2,5|3|4", "1.25|2.5|3|4"),
        ("1.250|2|3|4", "1.25|2|3|4"),
        ("1 200|1'300|1\u202f400,5|1,20,000", "1200|1300|1400.5|120000"),
        ("5.97E+24|3.3e23|1,9E+27|12", "5.97e+24|3.3e+23|1.9e+27|12"),
    ],
)
def test_units_and_numbers(cells, written):
    assert shown(column(*cells.split("|"))) == written.split("|")


def test_the_rest_of_the_file_may_settle_a_mark_and_the_player_is_told():
    for deck in (column("1,200", 2, 3, 4, mark=","), read(boats("N;X;Y", "{n};1.200;{b},5"))):
        assert shown(deck)[0] == "1200"
        assert "for 1200" in deck.warnings[0]


@pytest.mark.parametrize(
    ("cells", "words"),
    [("1 kg|2 kg|3 t|4 kg", 'is "3 t", but others are in "kg"'), ("1k|2k|950|4k", 'is "950"')],
)
def test_units_are_never_mixed(cells, words):
    with pytest.raises(Unreadable, match=words):
        column(*cells.split("|"))


WIDE = boats('Boat,A,B,C,D,E,F,"Size (w, h)","Price (£, low)"', "{n},1,1,1,1,1,1,{a},{b}")


def test_the_first_six_play_unless_others_are_chosen():
    assert names(read(WIDE).pack) == list("ABCDEF")
    assert "not Size (w, h), Price (£)" in read(WIDE).warnings[0]
    for typed in ("size,PRICE", "Size (w, h),Price (£, low)", "si,pr"):
        assert cards(read(WIDE, *typed.split(",")).pack) == BOATS
    assert read("A\nB\nC\nD", "drool", "exercise").pack.categories[0].lower_wins


@pytest.mark.parametrize(
    ("typed", "words"),
    [("a,z", '"z" is not a category; choose from A, B'), ("a", "chose 1"), ("a,A", "twice")],
)
def test_a_wrong_choice_of_categories(typed, words):
    with pytest.raises(Unreadable, match=words):
        read(WIDE, *typed.split(","))


def test_a_gap_costs_a_card_only_in_a_column_that_plays():
    text = boats("Boat,Sails,Crew,Oars", "{n},{a},{b},2") + "\nEel,3,20,NA"
    assert read(text).warnings == ["left out 1 card with a gap: Eel (no Oars)"]
    assert (len(read(text).pack.entries), len(read(text, "s", "c").pack.entries)) == (4, 5)


RECORDS = [{"name": name, "sails": a, "crew": b} for name, (a, b) in BOATS]
ROWS = [["Boat", "Sails", "Crew"], *([name, *values] for name, values in BOATS)]
FORMATS = {
    "json": json.dumps(RECORDS, indent=1),
    "json in an object": json.dumps({"tags": ["a"] * 9, "cards": RECORDS}),
    "json by name": json.dumps({n: {"stats": {"sails": a, "crew": b}} for n, (a, b) in BOATS}),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json pasted": f"```json\n// boats\n{json.dumps(RECORDS, indent=1)}\n```",
    "json rows": json.dumps(ROWS),
    "toml": boats("", '[[boats]]\nname = "{n}"\nsails = {a}\ncrew = {b}'),
    "toml by name": boats("", "[{n}]\nsails = {a}\ncrew = {b}"),
    "ini": boats("", "[{n}]\nsails: {a}\ncrew: {b}"),
    "labels with units": boats("", "{n}\n0-60: {a} s\nFact: One, or two\nPrice: £{b}"),
}


@pytest.mark.parametrize("kind", FORMATS)
def test_other_formats(kind):
    assert cards(read(FORMATS[kind]).pack) == BOATS


def test_a_workbook_with_a_cover_a_title_and_formats():
    rows = [[None, name, a / 100, b + 0.125, date(2024, 1, a)] for name, (a, b) in BOATS]
    sheet = [["Boats"], [], [None, "Boat", "Luck", "Price", "Built"], *rows]
    deck = read(workbook(["General", "@", "0%", "[$£-809]#,##0.00"], Cover=[["Hi"]], Data=sheet))
    assert (deck.pack.title, shown(deck)) == ("Boats", ["7%", "2%", "5%", "8%"])
    assert deck.pack.categories[1].shown(deck.pack.entries[0].values[1]) == "£30.125"
    assert 'only the sheet "Data"' in deck.warnings[0]
    assert len(read(workbook(Dogs=[["Name"], *map(list, "ABCD")])).pack.entries) == 4


def zipped(name, content):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


REFUSALS = {
    "a heading but no cards": "Witch,Cats,Age,Brooms\n,,,",
    "there is a heading but": "Name,Exercise,Drool\nName,Exercise,Drool",
    "no heading.*add a first line": boats("", "{n},{b},{a}00,{n}.png"),
    "mostly bare numbers": boats("", "{n}\n{a}\n{b}\n"),
    "line 2: this is not JSON at column": '[{"name": "A"},\n{"name" "B"}]',
    "is not TOML.*in quotes": "[[dogs]]\nname = Rex",
    "no column of names": boats("Fact,Sails,Crew"),
    "no list of cards": '{"a": 1}',
    "nested too deep": "[" * 100_000,
    "card 2: B: crew": '[{"name":"A","oars":1,"crew":1},{"name":"B","oars":1,"crew":"x"}]',
    "unpacks to over 10 MB": zipped("xl/workbook.xml", " " * 11 * 2**20),
    "damaged": zipped("xl/workbook.xml", "<"),
    "a Word document": zipped("word/document.xml", ""),
    "an old Office file": b"\xd0\xcf\x11\xe0",
    "at most 200 columns": "Rex\n" + "".join(f"a{n}: 1\n" for n in [*range(300)]) + "drool: 1",
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_gives_the_real_cause(words):
    with pytest.raises(Unreadable, match=words):
        read(REFUSALS[words])


def test_all_the_faults_are_given_at_once():
    with pytest.raises(Unreadable) as refusal:
        read(boats("Boat,Sails,Crew") + "\nEel,many,1\n,1,1\nGig,1,few")
    assert [fault[:6] for fault in refusal.value.faults] == ["line 6", "line 7", "line 8"]


def test_a_title_facts_and_pictures():
    drawing = '"  |\\\n# | \\ # \n\n---,---"'
    text = boats("Title: Boats\nBoat,Fact,Sails,Crew,Picture", "{n},Ranked # {k},{a},{b},")
    deck = read(text.replace("30,", f"30,{drawing}").replace("90,", "90,bob.png"))
    ark, bob, *_ = deck.pack.entries
    assert (deck.pack.title, cards(deck.pack), bob.fact) == ("Boats", BOATS, "Ranked # 2")
    assert ark.picture == ("  |\\", "# | \\ #", "", "---,---")
    assert deck.warnings == ["left out 1 image file: a picture is drawn in text"]
