"""Tables as spreadsheets and programs write them."""

import json

import pytest

from kats_and_dogs.dogs.deck.reader import Unreadable
from tests.support.decks import cards, names, read, shown

BOATS = [("Ark", (7, 30)), ("Bob", (2, 90)), ("Cog", (5, 10)), ("Dhow", (8, 40))]


def boats(heading, pattern="{n},{a},{b}"):
    rows = [pattern.format(n=n, a=a, b=b, k=k) for k, (n, (a, b)) in enumerate(BOATS, 1)]
    return "\n".join([heading, *rows])


def column(*cells, heading="Size", mark=";"):
    rows = [["Boat", heading, "Crew"], *(["ABCD"[n], f'"{c}"', "9"] for n, c in enumerate(cells))]
    return read("\n".join(map(mark.join, rows)))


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
        ("Boat,Ref,Sails,Crew", "{n},10{k},{a},{b}"),
        ("Ref,Boat,Sails,Crew", "48{b},{n},{a},{b}"),
        ("Boat,hullId,Sails,Crew", "{n},{b}7,{a},{b}"),
        ("Boat,Hull,Sails,Crew", "{n},0{b},{a},{b}"),
        ("Timestamp,Boat,Sails,Crew", "2024/03/0{k} 10:15:00,{n},{a},{b}"),
        ("Boat,Sails,Crew,created_at", "{n},{a},{b},17000000{b}"),
        ("Boat,Sails,Crew,Built", "{n},{a},{b},{k} March"),
    ],
)
def test_the_name_is_found_and_what_is_no_category_is_left_out(heading, pattern):
    deck = read(boats(heading, pattern))
    assert (names(deck.pack), cards(deck.pack)) == (["Sails", "Crew"], BOATS)
    is_numbering = "{k}," in pattern and heading.split(",")[0] not in ("Team", "Card")
    assert any("The cards leave out" in warning for warning in deck.warnings) != is_numbering


@pytest.mark.parametrize(
    ("heading", "pattern"),
    [
        ("Keeper,Ref,Kick", "{n},{b},{a}"),
        ("Position,Team,Points,Goals", "{k},{n},{a},{b}"),
        ("Team,Pos,Points,Goals", "{n},{k},{a},{b}"),
        ("Boat,Rank,Sails,Crew", "{n},{k},{a},{b}"),
        ("Walker,Dogs,Miles", "{n},{a},{b}"),
        ("Farm,Sheep,Dog,Breed", "{n},{b},{a},{a}"),
    ],
)
def test_a_column_of_numbers_is_a_category_whatever_else_its_heading_could_mean(heading, pattern):
    pack = read(boats(heading, pattern)).pack
    fields = zip(heading.split(","), pattern.split(","), strict=True)
    assert names(pack) == [title for title, field in fields if field != "{n}"]
    assert [entry.name for entry in pack.entries] == [name for name, _ in BOATS]


def test_a_league_table_pasted_from_a_page_keeps_its_positions():
    pack = read(boats("Position\tTeam\tPoints", "{k}.\t{n}\t{b}")).pack
    assert cards(pack)[1] == ("Bob", (2, 90))


def test_a_ranking_that_does_not_say_low_gets_a_hint():
    (hint,) = read(boats("Team,Position,Points", "{n},{k},{b}")).warnings
    assert hint == "The highest Position wins. For the lowest, put (low) after its heading."


@pytest.mark.parametrize(
    "text",
    [
        "Name;Ark;Bob;Cog;Dhow\nLength;7;2;5;8\nWeight;3;9;1;4\nOars;1;2;2;1\nPong;1;5;6;2",
        "Stat,Ark,Bob,Cog,Dhow\nSails,7,2,5,8\nCrew,30,90,10,40",
        ",Ark,Bob,Cog\nPace,7 kn,2 kn,5 kn\nHold,3 t,9 t,1 t\nMast,4 m,5 m,6 m\nCrew,1,2,3",
        "\tArk\tBob\tCog\tDhow\nExercise\t1\t2\t3\t4\nDrool\t5\t6\t7\t8",
    ],
)
def test_a_table_on_its_side_is_refused(text):
    with pytest.raises(Unreadable, match=r"the cards \(Ark, Bob and .*\) run across the top"):
        read(text)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("{a} to {b}", "a range"),
        ("£{a}–£{b}", "a range"),
        ("{a} ft {a} in", "two numbers"),
        ("{b} kg ({a} st)", "two numbers"),
        ("{a}:{b}.5", "a time; write it as a number of seconds"),
        ("2020-01-0{a}", "a date"),
        ("~{b}", "not exact"),
    ],
)
def test_what_is_nearly_a_number_is_named_for_what_it_is(cell, cause):
    with pytest.raises(Unreadable, match=f"under Size, .* is {cause}"):
        read(boats("Name,Size,Crew", "{n}," + cell + ",{b}"))
    (warning,) = read(boats("Name,Size,Sails,Crew", "{n}," + cell + ",{a},{b}")).warnings
    assert warning.startswith("The cards leave out Size, because")
    assert cause in warning
    with pytest.raises(Unreadable, match=f"line 6: Eel: Crew is .*, which is {cause}"):
        read(boats("Name,Sails,Crew") + "\nEel,1," + cell.format(a=4, b=12))


@pytest.mark.parametrize(
    ("heading", "blank"), [("Boat,Sails,Crew", "Boat {k},,"), ("No,Boat,Sails,Crew", "1{k},B{k}")]
)
def test_a_table_that_is_mostly_unfinished_plays_its_finished_cards(heading, blank):
    text = boats(heading, "{k},{n},{a},{b}" if "No" in heading else "{n},{a},{b}")
    assert cards(read("\n".join([text, *(blank.format(k=k) for k in range(20))])).pack) == BOATS


@pytest.mark.parametrize(
    "foot", ["Total,22,170\nMax,8,90", "Source: a book,,\n,page,nine", "Note,all guessed", ",,170"]
)
def test_totals_and_footnotes_are_not_cards(foot):
    assert cards(read(f"{boats('Boat,Sails,Crew')}\n{foot}").pack) == BOATS


@pytest.mark.parametrize("title", ["Masts", "Atomic number", "Rank (low)"])
def test_a_category_may_happen_to_count_up(title):
    assert len(read(boats(f"Boat,{title},Sails,Crew", "{n},{k},{a},{b}")).pack.categories) == 3


@pytest.mark.parametrize(
    ("cells", "written"),
    [
        ("30 mph|2mph|0|5 MPH", "30 mph|2 mph|0 mph|5 mph"),
        ("£45|-£2|£1,200|£3", "£45|-£2|£1200|£3"),
        ("1 year|2 Years|3 yearS|4 years", "1 year|2 year|3 year|4 year"),
        ("1 KG|2 kg|3 kg|4 Kg", "1 kg|2 kg|3 kg|4 kg"),
        ("80%|5.5%|100%|7", "80%|5.5%|100%|7%"),
        ("12,500|1,340,000|950|3,400", "12500|1340000|950|3400"),
        ("12.500|1.340.000|9,5|3.400", "12500|1340000|9.5|3400"),
        ("１２．５|８８|3|4", "12.5|88|3|4"),
        ("1,250|2,5|3|4", "1.25|2.5|3|4"),
        ("1.250|2|3|4", "1.25|2|3|4"),
        ("1 200|1'300|1\u202f400,5|1,20,000", "1200|1300|1400.5|120000"),
        ("5.97E+24|3.3e23|1,9E+27|12", "5.97e+24|3.3e+23|1.9e+27|12"),
    ],
)
def test_units_and_numbers(cells, written):
    assert shown(column(*cells.split("|")).pack)[0] == written.split("|")


def test_the_rest_of_the_file_may_settle_a_mark_and_the_player_is_told():
    for deck in (column("1,200", 2, 3, 4, mark=","), read(boats("N;X;Y", "{n};1.200;{b},5"))):
        assert shown(deck.pack)[0][0] == "1200"
        assert "is read as 1200" in deck.warnings[0]


@pytest.mark.parametrize(
    ("cells", "mark"),
    [("2.500|800|14.000|9", "\t"), ("€1.500|€3|€4|€5", ","), ("3.400|7.100|12.000|5.250", ";")],
)
def test_a_dot_that_may_well_mark_thousands_is_not_taken_for_a_point(cells, mark):
    with pytest.raises(Unreadable, match=r"could mean \d+00 or \d\.\d000"):
        column(*cells.split("|"), mark=mark)


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        ("1 kg", "3 t"),
        ("1k", "950"),
        ("80%", "0.75"),
        ("9 Mbps", "3 MBps"),
        ("9 GB/s", "3 Gb/s"),
        ("9 KiB", "3 Kib"),
        ("9 MWh", "3 mWh"),
        ("9 m", "3 ms"),
    ],
)
def test_units_are_never_mixed(usual, odd):
    with pytest.raises(Unreadable, match=f'is "{odd}", but others are in'):
        column(usual, usual, odd, usual)


def test_bare_numbers_are_in_the_headings_unit_or_else_in_their_neighbours():
    with pytest.raises(Unreadable, match="use one unit"):
        column(5, 7, "500 g", 2, heading="Weight (kg)")
    assert column(5, 7, "9/10", 2, heading="Scariness /10").warnings == []
    (warning,) = column(5, 7, "500 g", 2).warnings
    assert warning == "Only some cards give Size in g, but all will show it."


WIDE = boats('Boat,A,B,C,D,E,F,"Size (w, h)","Price (£, low)"', "{n},1,1,1,1,1,1,{a},{b}")


def test_the_first_six_play_unless_others_are_chosen():
    assert names(read(WIDE).pack) == list("ABCDEF")
    assert "leaves out Size (w, h) and Price (£)" in read(WIDE).warnings[0]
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
    assert read(text).warnings == ["Cards with a value missing are left out: Eel (no Oars)."]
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
    "sections over names": boats("", "[boat {k}]\nname = {n}\nsails = {a}\ncrew = {b}"),
    "labels on one line": boats("", "{n}; sails: {a}; crew: {b}"),
    "facts like labels": boats("Boat,Sails,Crew,Fact", "{n},{a},{b},Built: 19{b}"),
    "a form above": boats("Name,Sam Smith\nClass,5\n\nBoat,Sails,Crew"),
    "json with a key to it": json.dumps({"key": [{"name": "x"}] * 9, "cards": RECORDS}),
    "json wrapped twice": json.dumps({"data": {"cards": RECORDS}}),
    "spaces and units": boats("Boat Speed Crew", "{n} {a}kn {b}"),
    "a heading like a comment": boats("# of sails,Name,Crew", "{a},{n},{b}"),
    "ini": boats("", "[{n}]\nsails: {a}\ncrew: {b}"),
    "labels with units": boats("", "{n}\n0-60: {a} s\nFact: One, or: 2\nPrice: £{b}"),
}


@pytest.mark.parametrize("kind", FORMATS)
def test_other_formats(kind):
    assert cards(read(FORMATS[kind]).pack) == BOATS


REFUSALS = {
    "a heading but no cards": "Witch,Cats,Age,Brooms\n,,,",
    "there is a heading but": "Name,Exercise,Drool\nName,Exercise,Drool",
    "no heading.*add a first line": boats("", "{n},{b},{a}00,{n}.png"),
    "seem to hold values": boats("", "{n}\n{a}\n{b}\n"),
    "line 2: this is not JSON at column": '[{"name": "A"},\n{"name" "B"}]',
    "is not TOML.*in quotes": "[[dogs]]\nname = Rex",
    "this has only Size": boats("Boat,Size", "{n},{a} m"),
    "no column of names": boats("Fact,Sails,Crew"),
    "no list of cards": '{"a": 1}',
    "nested too deep": "[" * 100_000,
    "card 2: B: crew": '[{"name":"A","oars":1,"crew":1},{"name":"B","oars":1,"crew":"x"}]',
    "kept apart, in .speed": '{"name": ["A", "B", "C", "D"], "speed": [1, 2, 3, 4]}',
    "kept apart, in .columns": json.dumps({"columns": ROWS[0], "data": ROWS[1:]}),
    '"oars" is there twice': '[{"name": "A", "oars": 1, "crew": 2, "oars": 3}]',
    '"Ark" is there twice': '{"cards": {"Ark": {"a": 1, "b": 2}, "Ark": {"a": 3, "b": 4}}}',
    "under scores.*a list inside": boats("", '[[cards]]\nname = "{n}"\nscores = [{a}, {b}]'),
    "under stats.*a list inside": boats("", '{{"name": "{n}", "stats": [["oars", {a}]]}}'),
    "up to 100 dots": "[[cards]]\n" + "a." * 100_000 + "a = 1",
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
    assert deck.warnings == [
        'The photo of Bob, "bob.png", is left out: there is no such file beside the pack.'
    ]
