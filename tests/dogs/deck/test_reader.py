import json

import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from tests.support.decks import cards, read

NAMES = ["Ada the Akita", "Zoë", "O’Bark", "K 9"]
VALUES = [(4, 71, 5, 4), (3, 29, 7, 9), (5, 100, 1, 6), (1, 1, 10, 10)]
HEADING = "Name,Exercise,Intelligence,Friendliness,Drool\n"


def each(pattern, between="\n"):
    """The four dogs. In `pattern`, n is the name, e i f d the values, and k counts from 1."""
    return between.join(
        pattern.format(n=name, k=number, **dict(zip("eifd", values, strict=True)))
        for number, (name, values) in enumerate(zip(NAMES, VALUES, strict=True), 1)
    )


NAME_LISTS = {
    **{f"ends {end!r}": each("{n}", end) for end in ("\n", "\r\n", "\r", "\r\r\n", "\u2028")},
    **{f"one line {mark!r}": each("{n}", mark) for mark in (",", ", ", ";", "\t", " | ", "', '")},
    **{code: each("{n}", "\r\n").encode(code) for code in ("utf-16", "utf-16-le", "utf-16-be")},
    **{code: each("{n}").encode(code) for code in ("utf-8-sig", "utf-32", "cp1252")},
    **{f"numbered {mark}": each(mark + "{n}") for mark in ("{k}. ", "{k})", "{k} ", "#{k} ", "- ")},
    **{f"title {top!r}": top + each("{n}") for top in ("My dogs\n", "Pals:\n", "Pals\n====\n\n")},
    "in groups": "Big dogs:\nAda the Akita\nZoë\n\nSmall dogs:\nO’Bark\nK 9",
    "title over numbering": "Good pals\n" + each("{k}. {n}"),
    "numbered with commas": each("{k},{n}"),
    "blank rows and comments": "# mine\n\n" + each("{n}  # good dog", "\n,,\n// gap\n"),
    "stray separators": each(" ,{n} ;\t,"),
    "odd spaces": each("\u00a0{n}\u200b ").replace("the ", "the  "),
    "quoted": each('"{n}",'),
    "a python list": "dogs = [" + each('"{n}"', ", ") + "]",
    "a json list": "[\n" + each('  "{n}"', ",\n") + "\n]",
    "and before the last": "Ada the Akita, Zoë, O’Bark and K 9",
    "a text column": "Name,Owner\n" + each("{n},Sam"),
}
USUAL, DROOL_FIRST = "{n},{e},{i},{f},{d}", "{d} {n} {e} {i} {f}"
ROWS = each(USUAL)
TABLES = {
    **{f"mark {mark!r}": (HEADING + ROWS).replace(",", mark) for mark in ",;\t |"},
    **{f"bare {mark!r}": ROWS.replace(",", mark) for mark in (", ", ";", "\t", " ")},
    "any order": "drool;NAME;Friendliness;exercise;INTELLIGENCE\n" + each("{d};{n};{f};{e};{i}"),
    "spaced, any order": "Drool Dog Exercise Intelligence Friendliness\n" + each(DROOL_FIRST),
    "commented heading": "# drool name exercise intelligence friendliness\n" + each(DROOL_FIRST),
    "name last": each("{e},{i},{f},{d},{n}"),
    "spreadsheet": ("Pals,,,\n,,,\n" + HEADING).replace(",", ";") + each("{n};{e},0;{i};{f};{d};"),
    "units and totals": f"{HEADING},of 5,IQ,of 10,ml\n{ROWS}\nTotal,13,201,23,29",
    "line break in a cell": HEADING + ROWS.replace("Ada the Akita", '"Ada\nthe Akita"'),
    "empty name column": "Dog," + HEADING + each("{n},,{e},{i},{f},{d}"),
    "any title": "Spotted at the park\n\n" + ROWS,
    "title": "My dogs\n" + ROWS,
    "numbered": HEADING + each("{k}. " + USUAL),
    "index column": "#," + HEADING + each("{k}," + USUAL),
    "bare index column": each("{k}," + USUAL),
    "ranges and slips": "Dog,Exercise (1-5),Inteligence,Friendlyness,Drool (low)\n" + ROWS,
    "markdown": (f",{HEADING},---,---,\n" + each(f",{USUAL},")).replace(",", " | "),
    "pasted": f"```csv\n{HEADING}\x1b[1;32m{ROWS}\x1b[0m\n```",
    "heading again": each(HEADING + '"{n}",{e},{i},{f},{d}'),
    "blocks": each("{n}:\n drool: {d}\n Exercise = {e}\n intelligence: {i}\n friendliness: {f}\n"),
    "named blocks": each("Name: {n}\nExercise:{e}\nIntelligence:{i}\nFriendliness:{f}\nDrool:{d}"),
    "labelled in line": each("{n}, exercise={e}, intelligence={i}, friendliness={f}, drool={d}"),
    "numbered blocks": each(
        "Card {k}\nDog: {n}\nExercise: {e}\nIntelligence: {i}\nFriendliness: {f}\nDrool: {d}\n"
    ),
    "yaml": "dogs:\n"
    + each("- name: {n}\n  exercise: {e}\n  intelligence: {i}\n  friendliness: {f}\n  drool: {d}"),
    "footnotes": f"{HEADING}{ROWS}\n\nSource: the park\n* Zoë was asleep",
    "colon after name": each("{n}: {e} {i} {f} {d}"),
    "colon, then commas": each("{n}: {e}, {i}, {f}, {d}"),
}


@pytest.mark.parametrize("kind", NAME_LISTS)
def test_a_list_of_names(kind):
    assert cards(read(NAME_LISTS[kind]).pack) == [(name, (None,) * 4) for name in NAMES]


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_of_values(kind):
    pack = read(TABLES[kind]).pack
    assert cards(pack) == list(zip(NAMES, VALUES, strict=True))
    assert pack.categories == DOG_CATEGORIES


@pytest.mark.parametrize(
    "names",
    [
        ["dog 1", "dog 2", "dog 3", "dog 4"],
        ["50 Scent", "101 Dalmatian", "2Paw", "Agent 0 0 7"],
        ["Sammy Davis, Jr.", "Rex", "Dr. No", "'Arry"],
        ["Rex 1", "Fido 2", "Spot 3", "Bob"],
        ["R2-D2", "C3PO", "BB8", "Apollo 11"],
        ["Max", "Min", "Nan", "None"],
        ["柴犬のハチ", "Шарик", "Biscuit 🐶", "=SUM(A1)"],
    ],
)
def test_names_that_look_like_something_else(names):
    assert [entry.name for entry in read("\n".join(names)).pack.entries] == names


def test_missing_values_are_left_to_the_dice():
    entries = read("Dog,Drool,Exercise\nA,2,\nB,,5\nC\nD,?,1").pack.entries
    assert [(e.values[3], e.values[0]) for e in entries] == [
        (2, None),
        (None, 5),
        (None, None),
        (None, 1),
    ]


@pytest.mark.parametrize(
    "content",
    [
        'Car,Top speed,Price (low)\nMini Moke,65,9.5\nB,120,-1\nC,1e3,0\nD,90,"1,200,000"',
        "Car;Top speed;Price (lower wins)\nMini Moke;65;9,5\nB;120;−1\nC;1000;0\nD;90;1200000",
        "Car  Top speed  Price ↓\nMini Moke  65  9.5\nB  120  -1\nC  1000  0\nD  90  1200000",
    ],
)
def test_a_pack_with_its_own_categories(content):
    pack = read(content).pack
    assert [tuple(category[:3]) for category in pack.categories] == [
        ("Top speed", False, (65, 90, 120, 1000)),
        ("Price", True, (-1, 0, 9.5, 1200000)),
    ]
    assert cards(pack)[0] == ("Mini Moke", (65, 9.5))


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("A\nB\nC\nD\nA", "There is more than one card called A."),
        ("Rex, Fido\nB\nC\nD", '"Rex, Fido" is read as one dog'),
        ("Pals\n\nA\nB\nC\nD", '"Pals" is read as one dog'),
        ("A\nB\nC\nD\n\nThe end", '"The end" is read as one dog'),
        ("A\nB\n#Hashtag\nC\nD", 'Line 3 is not a card, so it is left out: "#Hashtag"'),
        (ROWS, "the numbers are read as Exercise, Intelligence, Friendliness and Drool."),
        (f"{HEADING}{ROWS}\nPup", "Missing values are rolled in each game, for Pup."),
        ("Zoë\nB\nC\nD".encode("cp1252"), "If any letters look wrong"),
    ],
)
def test_nothing_is_guessed_silently(content, note):
    (warning,) = read(content).warnings
    assert note in warning


def test_control_codes_in_a_name_are_made_harmless():
    assert read("A\x1b[2J\nB\nC\nD").pack.entries[0].name == "A?[2J"


def test_cyrillic_names_saved_by_an_old_notepad():
    names = ["Мухтар", "Каштанка", "Полкан", "Дружок"]
    entries = read("\r\n".join(names).encode("cp1251")).pack.entries
    assert [entry.name for entry in entries] == names


HIDDEN_VALUES = {
    "a value to a line": ROWS.replace(",", "\n"),
    "with units, among words": each("{n}\nTerrier\nBrown\nLondon\n{i} kg\n"),
    "labels with no colons": each("{n}\nSpeed {i}\nSize {d}"),
    "labels with words": each("{n}\nSpeed: fast\nSize: small"),
    "one value each": each("{n} - {i} mph"),
    "one value after a colon": each("{n}: {i}"),
    "in brackets": each("{n} (speed {i} and size {d})"),
    "between slashes": each("{n}/{e}/{i}/{f}/{d}"),
    "stars": each("{n} ★★★"),
    "all on one line": each(USUAL, ";"),
    "whole lines in quotes": each(f'"{USUAL}"'),
    "strings in json": "[" + each('"{n} {e} {i}"', ",") + "]",
    "a program": each("deck.add(Card(name={n})) {{"),
}


@pytest.mark.parametrize("kind", HIDDEN_VALUES)
def test_values_that_are_not_understood_are_never_replaced_by_rolled_ones(kind):
    with pytest.raises(UserError, match="seem to hold values; put each card on one row"):
        read(HIDDEN_VALUES[kind])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Pupil;Pet;Food\n" + each("{n};Cat;Fish"), "a table without two columns of numbers"),
        ("English\tFrench\n" + each("{n}\tChien"), "a table without two columns of numbers"),
        ("Name,Speed,Size\n" + each("{n},fast,big"), "no numbers under Speed and Size"),
        ("Name,Speed,Size\n" + each("{n},,"), "no numbers under Speed and Size"),
        ("Dog,Fluff\n" + each("{n},★★"), "no numbers under Fluff"),
        (each("{n}\nTerrier\ndrool: {d}\nexercise: {e}"), "could each be the card's name"),
    ],
)
def test_a_table_of_words_is_not_a_list_of_names(content, message):
    with pytest.raises(UserError, match=message):
        read(content)


def test_names_that_all_end_in_numbers_need_quotes():
    names = ["Fiat 500", "Porsche 911", "Apollo 13", "Boeing 747"]
    with pytest.raises(UserError, match="put each in double quotes"):
        read("\n".join(names))
    for text in ("\n".join(f'"{name}"' for name in names), json.dumps(names)):
        assert [entry.name for entry in read(text).pack.entries] == names


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("A,1,1,1,1\n\nB,6,1,1,1", "deck.txt, line 3: B: Exercise is 6 and must be 1-5"),
        (HEADING + "A,1,0,1,1", "line 2: A: Intelligence is 0 and must be 1-100"),
        (HEADING + "A,1,1,2.5,1", "Friendliness is 2.5 and must be a whole number, 1-10"),
        (HEADING + "A,1,1,1,lots", 'Drool is "lots" and must be'),
        ("A,1,1,1,1\nB,1,1,1,x\nC,1,1,1,1", 'line 2: B: Drool is "x"'),
        (HEADING + "A,1,1,1,1\n,1,1,1,1", "line 3: this card has no name"),
        (HEADING + "A,1,1,1,1,1", "line 2: A has a value with no heading"),
        ("A,1,1,1,1,1\nB,1,1,1,1,1", "a dog has four numbers"),
        ("A 1 1 1 1\nB 1 1\nC 1 1 1 1", 'line 2: "B 1 1" should be a name and 4 numbers'),
        ("Car;Speed;Cost\nA;1;1,200", "could mean 1200 or 1.200"),
        ("Car,Speed,Cost\nA,1,2\nB,fast,3", 'Speed is "fast", which is not a number'),
        ("Car,Speed\nA,1\nB,2\nC,3", "two or more columns of numbers, and this has only Speed"),
        ("Dog,Drool,drool\nA,1,1", '"Drool" twice'),
        ("Car Top speed Cost\nA 1 2\nB 3 4", "should be a name and 3 numbers; put commas"),
        ("Exercise,Drool\n1,2\n3,4", "no column of names"),
        ("Lion,1.2 m,190 kg\nB,1 m,2 kg", 'no heading.*Lion: Exercise is "1.2 m"'),
        ("A\nB\nC", "it has 3 cards, and a game needs at least 4"),
        ("", "it has 0 cards"),
        ("x" * 151, "up to 150 letters"),
        (bytes(range(256)), "not text.*save the cards as"),
        (b"PK\x03\x04 word", "damaged or has a password; save the cards as"),
        ("{\\rtf1 Rex\\par Bob}", "a rich text document"),
        ("\ufeff<table><tr><td>Rex</td></tr>", "a web page or XML"),
        ("Car Speed Cost\n" + each("{n} {e} {i} {f}"), "unclear where each name ends"),
        pytest.param("Rex\n" * 300_000, "over 1 MB", id="huge"),
    ],
)
def test_a_refusal_names_the_place_and_what_is_allowed(content, message):
    with pytest.raises(UserError, match=message):
        read(content)
