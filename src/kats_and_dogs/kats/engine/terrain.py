"""What a kind of ground is, and the kinds in the classic town."""

from collections.abc import Callable, Mapping, Sequence

from kats_and_dogs.kats.engine.area import Area

UNSEEN = " "
Colours = tuple[int, int]  # ink and paper, among xterm's 256


class Terrain:
    """Open ground. Every other kind says only how it differs; to add rules, be a `Twist` too."""

    key = "."  # its letter in a map
    name = "the street"
    about = "Anyone can walk here."
    walkable = True  # by the hunter
    prowlable = True  # by Kats
    blocks_light = False
    cost = 1  # in actions, for anyone who steps onto it
    # Its look. A second glyph, for odd rows, gives some texture.
    glyphs: tuple[str, ...] = ("· ",)
    lit: Colours | None = None  # None for low things, which take the torch's own colours
    remembered: Colours = (60, 16)
    by_day: Colours = (244, 238)
    patches = 0  # squares of it that are strewn over each district of the campaign
    # For bots, and for plain mode, which points out what is not just scenery.
    risk = 0.0  # what stepping on it is likely to cost, in cans
    distracts_kats = False  # one that is next to it will probably not attack


class Grass(Terrain):
    key, name, about = ",", "grass", "Anyone can walk here, whatever the signs say."
    glyphs, by_day = (", ", ' "'), (71, 22)


class Obstacle(Terrain):
    key, name, about = "?", "something odd", "It blocks the way, but not the light."
    walkable = prowlable = False
    glyphs = ("%%",)


class Roof(Obstacle):
    key, name, about = "^", "a house", "It stops you and your torch, but not a purr."
    blocks_light = True
    glyphs, lit, remembered, by_day = ("/\\",), (173, 88), (60, 234), (209, 124)


class Wall(Roof):
    key = "#"
    glyphs, lit, by_day = ("[]",), (222, 95), (24, 180)


class Door(Wall):
    key, name, about = "+", "a locked door", "They are hiding with their tuna."
    glyphs, by_day = ("▐▌",), (52, 180)


class Tree(Obstacle):
    key, name, about = "T", "a tree", "It blocks the way and the light."
    blocks_light = True
    glyphs, lit, remembered, by_day = ("♣♣",), (112, 22), (30, 16), (118, 28)


class Bin(Obstacle):
    key, name, about = "B", "a bin", "Licked clean. It blocks the way, but not the light."
    glyphs, lit, by_day = ("()",), (255, 241), (255, 242)


class Railing(Obstacle):
    key, name, about = "=", "a railing", "Nobody can cross it, but you can see through."
    glyphs, by_day = ("╪╪",), (230, 22)


class Water(Obstacle):
    key, name, about = "~", "water", "Neither of you is going in there."
    glyphs, lit, remembered, by_day = ("≈≈",), (117, 24), (25, 16), (159, 31)


CLASSIC_TERRAIN = (Terrain(), Grass(), Roof(), Wall(), Door(), Tree(), Bin(), Railing(), Water())
STREET, GRASS, ROOF, WALL, DOOR, TREE, BIN, RAILING, WATER = (kind.key for kind in CLASSIC_TERRAIN)
Terrains = Mapping[str, Terrain]


def where(ground: Sequence[str], terrain: Terrains, test: Callable[[Terrain], bool]) -> Area:
    """The squares of a map whose terrain passes a test."""
    return Area.where(ground, "".join(letter for letter, kind in terrain.items() if test(kind)))
