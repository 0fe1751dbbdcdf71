"""Keyboards with other alphabets, on which a key does what the QWERTY key in its place does."""

from typing import Self

_QWERTY = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_NOTHING = " "


def _places(keys: str) -> dict[str, str]:
    return {key: place for key, place in zip(keys, _QWERTY, strict=True) if key != _NOTHING}


_LAYOUTS = (
    _places("йцукенгшщзхъфывапролджэячсмитьбю"),  # Russian
    _places("йцукенгшщзхїфівапролджєячсмитьбю"),  # Ukrainian
    _places(";ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  "),  # Greek
    _places("/'קראטוןםפ  שדגכעיחלךף זסבהנמצתץ"),  # Hebrew
    _places("ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز"),  # Arabic
)


class PlacedKey(str):
    """The QWERTY key in the place of the one typed, for screens that know only those."""

    typed: str

    def __new__(cls, place: str, typed: str) -> Self:
        key = super().__new__(cls, place)
        key.typed = typed
        return key


def as_typed(key: str) -> str:
    """What is written on the key that was pressed."""
    return key.typed if isinstance(key, PlacedKey) else key


class Keyboard:
    """Turns keys into their QWERTY places.

    It guesses the layout from the last letter typed, since punctuation alone does not tell: `;` is
    in Q's place only on a Greek keyboard.
    """

    def __init__(self) -> None:
        self._layout: dict[str, str] = {}

    def place(self, key: str) -> str:
        if len(key) == 1 and key.isalpha() and key not in self._layout:
            self._layout = next((layout for layout in _LAYOUTS if key in layout), {})
        return PlacedKey(self._layout[key], key) if key in self._layout else key
