"""Names for Kats and towns."""

from kats_and_dogs.core.dice import Dice

_KATS = """
    Biscuit Noodle Pickle Waffles Crumpet Socks Gravy Muffin Turnip Kipper Pudding Marmalade
    Trifle Nibbles Doris Clive Mittens Pilchard Custard Bagel Gherkin Smudge Winston Beryl
    Parsnip Toffee Sprout Nigel Dumpling Maud Wasabi Pretzel Truffle Gordon Olive Fudge
    Chutney Bunty Radish Colin Jellybean Haggis Scampi Mabel Nacho Pesto Tofu Derek
""".split()  # noqa: SIM905 - far easier to read and add to than a list of strings
_TOWNS = (
    *("Mewbury", "Purrford", "Great Yowling", "Clawchester", "Much Moulting", "Furringdon"),
    *("Upper Hairball", "Tabby St Mary", "Whiskerton", "Pouncefoot", "Kipper's End", "Hissop"),
)


def kat_names(count: int, dice: Dice) -> list[str]:
    """All different: once the names run out they come round again, numbered."""
    names = dice.sample(_KATS, min(count, len(_KATS)))
    repeats = range(len(names), count)
    return names + [f"{names[n % len(_KATS)]} {n // len(_KATS) + 1}" for n in repeats]


def town_name(dice: Dice) -> str:
    return dice.pick(_TOWNS)
