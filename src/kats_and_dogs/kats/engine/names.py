"""Names for Kats and towns."""

from collections.abc import Collection, Iterator
from itertools import islice

from kats_and_dogs.core.dice import Dice

_KATS = """
    Biscuit Noodle Pickle Waffles Crumpet Socks Gravy Muffin Turnip Kipper Pudding Marmalade
    Trifle Nibbles Doris Clive Mittens Pilchard Custard Bagel Gherkin Smudge Winston Beryl
    Parsnip Toffee Sprout Nigel Dumpling Maud Wasabi Pretzel Truffle Gordon Olive Fudge
    Chutney Bunty Radish Colin Jellybean Haggis Scampi Mabel Nacho Pesto Tofu Derek
""".split()  # noqa: SIM905 - far easier to read and add to than a list of strings
_MORE_KATS = """
    Agnes Alfie Anchovy Arthur Bap Basil Beetroot Bernard Bertie Blini Bloater Bobbin Bramble Brenda
    Brioche Bubble Butty Button Cabbage Caper Cecil Cheddar Chipper Clover Cobbler Cockle Conker
    Crouton Cyril Damson Dennis Dinky Doily Dolly Edna Eggnog Enid Ethel Fennel Fig Flapjack Floss
    Fritter Gladys Gnocchi Goulash Grits Gumbo Hector Herring Hilda Horace Humbug Ida Ivor Jalfrezi
    Keith Kevin Kimchi Korma Latke Leek Lentil Lionel Lumpy Macaroon Mango Marge Mavis Miso Mochi
    Monty Mopsy Morris Mungo Murray Myrtle Nettle Norman Nougat Nutmeg Oatcake Onion Otto Paprika
    Pasty Peanut Percy Pippin Plum Poppet Porridge Prawn Prune Quiche Quince Ramen Reggie Rhubarb
    Rissole Rodney Rusk Samosa Sardine Scone Sherbet Sidney Sorbet Spud Squash Stilton Strudel Suet
    Sultana Tapioca Thelma Tiffin Toast Treacle Trevor Udon Vera Walnut Wanda Whelk Wilf Winkle Yam
""".split()  # noqa: SIM905
_TITLES = ("Big", "Wee", "Old", "Mad", "Posh", "Shy", "Odd")
_TOWNS = (
    *("Mewbury", "Purrford", "Great Yowling", "Clawchester", "Much Moulting", "Furringdon"),
    *("Upper Hairball", "Tabby St Mary", "Whiskerton", "Pouncefoot", "Kipper's End", "Hissop"),
)


def every_name() -> Iterator[str]:
    """Enough for the fullest town, the shortest first."""
    yield from (plain := _KATS + _MORE_KATS)
    yield from (f"{title} {name}" for title in _TITLES for name in plain)


def kat_names(count: int, dice: Dice) -> list[str]:
    """All different."""
    return dice.sample(_KATS, min(count, len(_KATS))) + list(
        islice(every_name(), min(count, len(_KATS)), count)
    )


def new_name(taken: Collection[str], dice: Dice) -> str:
    free = (name for name in every_name() if name not in taken)
    return dice.pick(list(islice(free, len(_KATS))) or _KATS)


def town_name(dice: Dice) -> str:
    return dice.pick(_TOWNS)
