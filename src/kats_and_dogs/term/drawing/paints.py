"""The paints that a drawing may name: the shared palette, and some more for coats and cloth.

The nearest of 256 colours makes a tan dog pink, so each paint names its own, and one for shadow.
"""

from typing import NamedTuple

from kats_and_dogs.term import colour
from kats_and_dogs.term.colour import Colour


class Paint(NamedTuple):
    true: Colour
    of_256: int
    shadow_of_256: int


PAINTS = {
    "black": Paint(colour.BLACK, 16, 16),
    "ink": Paint(colour.INK, 233, 233),
    "coal": Paint((56, 52, 64), 236, 234),
    "ash": Paint(colour.ASH, 240, 238),
    "grey": Paint(colour.GREY, 246, 243),
    "silver": Paint(colour.SILVER, 252, 249),
    "white": Paint(colour.WHITE, 231, 253),
    "cream": Paint(colour.CREAM, 230, 187),
    "sand": Paint((238, 208, 156), 223, 180),
    "tan": Paint(colour.TAN, 179, 137),
    "ginger": Paint((228, 146, 62), 172, 130),
    "rust": Paint((178, 92, 44), 130, 94),
    "walnut": Paint((158, 108, 74), 137, 95),
    "brown": Paint(colour.BROWN, 94, 52),
    "cocoa": Paint((80, 50, 38), 52, 234),
    "wine": Paint(colour.WINE, 88, 52),
    "red": Paint(colour.RED, 160, 124),
    "coral": Paint(colour.CORAL, 203, 167),
    "rose": Paint((238, 166, 160), 217, 174),
    "pink": Paint(colour.PINK, 211, 168),
    "orange": Paint(colour.ORANGE, 214, 208),
    "torch": Paint(colour.TORCH, 222, 179),
    "gold": Paint(colour.GOLD, 221, 178),
    "mustard": Paint((208, 160, 56), 178, 136),
    "olive": Paint((134, 126, 78), 101, 58),
    "pine": Paint(colour.PINE, 22, 234),
    "green": Paint(colour.GREEN, 71, 28),
    "sage": Paint((136, 176, 144), 108, 65),
    "mint": Paint(colour.MINT, 120, 77),
    "teal": Paint(colour.TEAL, 30, 23),
    "sky": Paint(colour.SKY, 117, 74),
    "blue": Paint(colour.BLUE, 26, 25),
    "navy": Paint(colour.NAVY, 18, 17),
    "night": Paint(colour.NIGHT, 17, 233),
    "slate": Paint(colour.SLATE, 60, 238),
    "moon": Paint(colour.MOON, 104, 61),
    "lilac": Paint(colour.LILAC, 183, 140),
    "mauve": Paint((152, 92, 156), 97, 54),
    "plum": Paint(colour.PLUM, 54, 53),
}
