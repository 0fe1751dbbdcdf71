import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from kats_and_dogs.core.files.folders import data_folder
from kats_and_dogs.dogs.art.portraits import portrait
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck import photos
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import Entry
from kats_and_dogs.term.colour import CREAM
from tests.support.decks import written
from tests.support.rig import dogs_rig

RED, BLUE = (255, 0, 0), (0, 0, 255)
ORIENTATION = 0x0112
USUAL = portrait(Entry("Rex"), 8, 8)


def photo(name="pack/rex.png", size=(60, 60), **options):
    """Red on the left and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    image.save(name, **options)
    return Path(name)


def pack(cell):
    Path("pack").mkdir(exist_ok=True)
    rows = "".join(f"{name},{cell}\n" for name in ("Rex", "Bella", "Max", "Luna"))
    return written(f"Name,Picture\n{rows}", "pack/pets.csv")


def shown(cell, width=8, height=8):
    deck = read_deck(pack(cell))
    assert deck.warnings == []
    return portrait(deck.pack.entries[0], width, height)


def corners(pixels):
    found = pixels[0][0], pixels[0][-1], pixels[-1][0], pixels[-1][-1]
    return "".join("r" if r > 200 else "b" if b > 200 else "?" for r, _, b in found)


@pytest.mark.parametrize(
    ("file", "cell"),
    [
        ("rex.png", "rex.png"),
        ("rex.jpeg", " rex.jpeg "),
        ("IMG_1.JPG", "img_1.jpg"),
        ("my photos/Rex at home.jpg", "My Photos\\Rex at home.jpg"),
        ("Zoe\u0308.png", "./Zoë.png"),
    ],
)
def test_a_photo_is_found_beside_the_pack_however_it_is_typed(file, cell):
    photo(f"pack/{file}")
    assert corners(shown(cell)) == "rbrb"


def test_a_whole_path_within_the_packs_folder_is_found():
    assert corners(shown(photo().absolute())) == "rbrb"


@pytest.mark.parametrize(("turn", "seen"), [(1, "rbrb"), (3, "brbr"), (6, "rrbb"), (8, "bbrr")])
def test_a_photo_is_upright(turn, seen):
    exif = Image.Exif()
    exif[ORIENTATION] = turn
    photo("pack/rex.jpg", exif=exif)
    assert corners(shown("rex.jpg")) == seen


def test_a_photo_is_cropped_and_not_squeezed():
    image = Image.open(photo(size=(240, 60)))
    image.paste((0, 255, 0), (0, 0, 60, 60))
    image.save("pack/wide.png")
    assert (corners(shown("wide.png")), corners(shown("wide.png", 32, 8))) == ("rbrb", "?b?b")


@pytest.mark.parametrize(
    ("mode", "colour", "file", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "a.png", CREAM),
        ("I;16", 0x8000, "a.png", (128, 128, 128)),
        ("1", 1, "a.png", (255, 255, 255)),
        ("L", 128, "a.jpg", (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "a.jpg", RED),
    ],
)
def test_each_kind_of_png_and_jpeg_keeps_its_colour(mode, colour, file, seen):
    Path("pack").mkdir()
    Image.new(mode, (16, 16), colour).save(f"pack/{file}")
    assert shown(file)[4][4] == seen


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("gone.png", "there is no such file beside the pack"),
        ("folder.png", "there is no such file beside the pack"),
        ("nul\x01" + "o" * 290 + ".png", "there is no such file beside the pack"),
        ("cut.jpg", "it is damaged, or is not a PNG or JPEG"),
        ("words.png", "it is damaged, or is not a PNG or JPEG"),
        ("rex.gif", "it is damaged, or is not a PNG or JPEG"),
        ("huge.png", "it is too big; save a smaller copy"),
        ("../outside.png", "it must be in the pack's folder, or in a folder inside that"),
    ],
    ids=lambda value: value[:12].replace("\x01", ""),
)
def test_a_photo_that_cannot_be_shown_gets_a_note_and_the_usual_portrait(cell, cause):
    written(photo("pack/cut.jpg").read_bytes()[:-60], "pack/cut.jpg")
    written("Not a picture", "pack/words.png")
    photo("pack/rex.gif"), photo("outside.png"), Path("pack/folder.png").mkdir()
    if cell == "huge.png":
        Image.new("1", (10_000, 10_000)).save("pack/huge.png")
    deck = read_deck(pack(cell))
    assert deck.warnings[0].startswith("The photo of Rex, ")
    assert deck.warnings[0].endswith(f"is left out: {cause}.")
    assert portrait(deck.pack.entries[0], 8, 8) == USUAL


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(photos, "LARGEST_FILE", photo().stat().st_size - 1)
    assert "it is too big" in read_deck(pack("rex.png")).warnings[0]


def test_addresses_get_one_note():
    assert read_deck(pack("https://example.invalid/rex.png")).warnings == [
        "No picture is fetched from an address. Save each photo beside the pack instead."
    ]


def test_a_changed_photo_is_read_again():
    photo()
    shown("rex.png")
    Image.new("RGB", (9, 9), BLUE).save("pack/rex.png")
    assert corners(shown("rex.png")) == "bbbb"


def test_a_photo_is_shown_though_its_copy_cannot_be_kept(home):
    written("A file where the folder should be", home / "data")
    photo()
    assert corners(shown("rex.png")) == "rbrb"


def test_the_copy_has_none_of_the_photos_details():
    exif = Image.Exif()
    exif[0x010F] = "Maker of phones"
    photo("pack/rex.jpg", exif=exif)
    shown("rex.jpg")
    (copy,) = (data_folder() / "dogs/photos").glob("*.png")
    assert b"Maker" not in copy.read_bytes()


def test_a_saved_game_opens_when_the_photo_and_then_its_copy_have_gone(capsys):
    photo()
    rig = dogs_rig(deck=pack("rex.png"))
    session = rig.app.new_game("4")
    card = session.game.view().card
    (recording,) = data_folder().rglob("*.jsonl")
    assert "rex.png" not in recording.read_text()
    shutil.rmtree("pack")
    assert corners(portrait(card, 8, 8)) == "rbrb"
    shutil.rmtree(data_folder() / "dogs/photos")
    assert portrait(card, 8, 8) == portrait(Entry(card.name), 8, 8)
    assert dogs(["replay", str(recording)]) == 0
    assert "cannot" not in capsys.readouterr().err


@pytest.mark.parametrize("line", ["rex.png", "photo:../../../../work/rex", "photo:{}", "{}.png"])
def test_a_picture_in_a_recording_cannot_name_a_file(line, monkeypatch):
    photo("rex.png"), (data_folder() / "dogs/photos").mkdir(parents=True)
    monkeypatch.setattr(Image, "open", lambda *_, **__: pytest.fail("an image was opened"))
    card = Entry("Rex", picture=(line.format(Path("rex").absolute()),))
    assert portrait(card, 8, 8) == USUAL


def test_pillow_is_loaded_only_for_a_photo():
    program = """import sys
from kats_and_dogs.dogs.art.portraits import portrait
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.deck.shelf import bundled_packs
portrait(read_deck(bundled_packs()["monsters"]).pack.entries[0], 20, 20)
sys.exit("PIL" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_photo_may_be_named_without_its_suffix():
    photo("pack/Rex at park.JPG", format="JPEG")
    assert shown("rex at park") == shown("Rex at park.JPG")
