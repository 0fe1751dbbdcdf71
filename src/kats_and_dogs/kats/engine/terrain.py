"""What a kind of ground is, and the kinds in the classic town."""

from collections.abc import Callable, Mapping, Sequence

from kats_and_dogs.kats.engine.area import Area

UNSEEN = " "


class Terrain:
    """Open ground. Every other kind says only how it differs."""

    key = "."  # its letter in a map
    name = "the street"
    about = "Anyone can walk here."
    walkable = True  # by the hunter
    prowlable = True  # by Kats
    blocks_light = False
    cost = 1  # in actions, for anyone who steps onto it
    glyph = "· "  # in the smallest squares. Its colours and larger pictures are in assets/art.


class Grass(Terrain):
    key, name, about = ",", "grass", "Anyone can walk here, whatever the signs say."
    glyph = ", "


class Obstacle(Terrain):
    key, name, about = "?", "something odd", "It blocks the way, but not the light."
    walkable = prowlable = False
    glyph = "##"


class Roof(Obstacle):
    key, name, about = "^", "a house", "It stops you and your torch, but not a purr."
    blocks_light = True
    glyph = "▄▄"


class Wall(Roof):
    key = "#"
    glyph = "▪▪"


class Door(Wall):
    key, name, about = "+", "a locked door", "They are hiding with their tuna."
    glyph = "▐▌"


class Tree(Obstacle):
    key, name, about = "T", "a tree", "It blocks the way and the light."
    blocks_light = True
    glyph = "♣♣"


class Bin(Obstacle):
    key, name, about = "B", "a bin", "Licked clean. It blocks the way, but not the light."
    glyph = "[]"


class Railing(Obstacle):
    key, name, about = "=", "a railing", "Nobody can cross it, but you can see through."
    glyph = "╪╪"


class Water(Obstacle):
    key, name, about = "~", "water", "Neither of you is going in there."
    glyph = "≈≈"


CLASSIC_TERRAIN = (Terrain(), Grass(), Roof(), Wall(), Door(), Tree(), Bin(), Railing(), Water())
STREET, GRASS, ROOF, WALL, DOOR, TREE, BIN, RAILING, WATER = (kind.key for kind in CLASSIC_TERRAIN)
Terrains = Mapping[str, Terrain]


def where(ground: Sequence[str], terrain: Terrains, test: Callable[[Terrain], bool]) -> Area:
    """The squares of a map whose terrain passes a test."""
    return Area.where(ground, "".join(letter for letter, kind in terrain.items() if test(kind)))
