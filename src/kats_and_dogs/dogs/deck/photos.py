"""The photos that a pack names.

Reading the pack keeps a small copy of each in the data folder, named after the photo's contents.
A card holds only that name. So a recording has neither a photo nor a path in it, can make the game
open nothing but those copies, and still has its pictures when the photos themselves have gone.
"""

import io
import os
import re
import unicodedata
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.files import shared_file
from kats_and_dogs.core.files.folders import data_folder
from kats_and_dogs.dogs.engine.cards import Picture
from kats_and_dogs.term.colour import CREAM
from kats_and_dogs.term.pixels import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_FILE = 50_000_000
MOST_PIXELS = 50_000_000  # to unpack; a JPEG is unpacked at an eighth of its width and height
COPY_SIDE = 256  # pixels, which is more than any card shows
BEHIND = CREAM  # what shows through the clear parts of a PNG

_PHOTO = re.compile("photo:([0-9a-f]{24})")
_TOO_BIG = "it is too big; save a smaller copy"
_unsaved: dict[Path, bytes] = {}  # copies that a full or read-only disk would not take


def is_photo(picture: Picture) -> bool:
    return len(picture) == 1 and bool(_PHOTO.fullmatch(picture[0]))


def take_photo(cell: str, folder: Path) -> Picture:
    """The picture for a cell that names a file in `folder`, or a `UserError` with the cause."""
    from hashlib import sha256

    data = _contents(_file_named(cell, folder))
    picture = (f"photo:{sha256(data).hexdigest()[:24]}",)
    path = _copy_path(picture)
    if path not in _unsaved and not os.path.isfile(path):
        copy = _small_copy(data)
        try:
            shared_file.create(path, copy)
        except OSError:
            _unsaved[path] = copy
    return picture


def with_suffixes(cells: list[str], folder: Path) -> list[str]:
    """Windows hides a file's `.jpg`, so a cell may name a photo in `folder` without it."""
    names: dict[str, str] = {}
    with suppress(OSError):
        for path in sorted(folder.iterdir()) if any(cells) else ():
            if path.suffix.lower() in (".jpg", ".jpeg", ".png"):
                names.setdefault(_folded(path.stem), path.name)
    return [names.get(_folded(cell.strip()), cell) for cell in cells]


def photo_pixels(picture: Picture, width: int, height: int) -> Pixels | None:
    """Cropped to fit, or None if there is no copy here."""
    path = _copy_path(picture)
    with suppress(OSError, UserError):
        copy = _unsaved.get(path) or shared_file.read(path)
        from PIL import Image, ImageOps

        # A face is usually above the middle of a photo.
        image = ImageOps.fit(
            _opened(copy), (width, height), Image.Resampling.LANCZOS, 0, (0.5, 0.35)
        )
        levels = image.tobytes()
        colours = list(zip(levels[::3], levels[1::3], levels[2::3], strict=True))
        return [[*colours[y * width : (y + 1) * width]] for y in range(height)]
    return None


def _copy_path(picture: Picture) -> Path:
    return data_folder() / "dogs" / "photos" / f"{picture[0].removeprefix('photo:')}.png"


def _file_named(cell: str, folder: Path) -> Path:
    """A pack made on Windows or a Mac may use backslashes, or letters of the wrong case."""
    path = Path(os.path.abspath(folder))
    named = Path(os.path.abspath(path / cell.replace("\\", "/")))
    if not named.is_relative_to(path):
        raise UserError("it must be in the pack's folder, or in a folder inside that")
    for part in named.relative_to(path).parts:
        path = _entry_called(part, path)
    return path


def _entry_called(name: str, folder: Path) -> Path:
    if not os.path.lexists(folder / name):
        with suppress(OSError):
            alike = (path for path in folder.iterdir() if _folded(path.name) == _folded(name))
            return min(alike, default=folder / name)
    return folder / name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _contents(path: Path) -> bytes:
    if not os.path.isfile(path):
        raise UserError("there is no such file beside the pack")
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UserError(_TOO_BIG)
        return path.read_bytes()
    except OSError as error:
        raise UserError(reason(error)) from None


def _small_copy(data: bytes) -> bytes:
    """A PNG, with none of the photo's details of where and when it was taken."""
    copy = io.BytesIO()
    _opened(data).save(copy, "PNG", compress_level=1)
    return copy.getvalue()


def _opened(data: bytes) -> "Image":
    """Upright, small and in plain RGB."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise UserError("photos need Pillow, which is not installed") from None
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's would be printed over the screen
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            image.draft("RGB", (COPY_SIDE, COPY_SIDE))
            if image.width * image.height > MOST_PIXELS:
                raise UserError(_TOO_BIG)
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16 bits of grey, which would be cut off at white
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA")
            image.thumbnail((COPY_SIDE, COPY_SIDE))
    except UserError:
        raise
    except Image.DecompressionBombError:
        raise UserError(_TOO_BIG) from None
    except Exception:  # Pillow raises many kinds for a damaged file
        raise UserError("it is damaged, or is not a PNG or JPEG") from None
    plain = Image.new("RGB", image.size, BEHIND)
    plain.paste(image, mask=image)
    return plain
