"""What a kind of ground is, and the kinds in the classic town."""

from collections.abc import Callable, Mapping, Sequence

from kats_and_dogs.kats.engine.area import Area

UNSEEN = " "
Colours = tuple[int, int]  # ink and paper, among xterm's 256


class Terrain:
    """Open ground. Every other kind says only how it differs."""

    key = "."  # its letter in a map
    name = "the street"
    about = "Anyone can walk here."
    walkable = True  # by the hunter
    prowlable = True  # by Kats
    blocks_light = False
    cost = 1  # in actions, for anyone who steps onto it
    # Its look, among xterm's 256 colours. Its larger tiles are in assets/art/ground.txt.
    glyph = "· "
    ink = 223  # in the light
    paper: int | None = None  # None for low things, which stand in the pool of the torch
    by_day: Colours = (244, 238)


class Grass(Terrain):
    key, name, about = ",", "grass", "Anyone can walk here, whatever the signs say."
    glyph, ink, by_day = ", ", 114, (71, 22)


class Obstacle(Terrain):
    key, name, about = "?", "something odd", "It blocks the way, but not the light."
    walkable = prowlable = False
    glyph, ink = "%%", 231


class Roof(Obstacle):
    key, name, about = "^", "a house", "It stops you and your torch, but not a purr."
    blocks_light = True
    glyph, ink, paper, by_day = "/\\", 173, 88, (209, 124)


class Wall(Roof):
    key = "#"
    glyph, ink, paper, by_day = "[]", 228, 131, (24, 180)


class Door(Wall):
    key, name, about = "+", "a locked door", "They are hiding with their tuna."
    glyph, ink, by_day = "▐▌", 52, (52, 180)


class Tree(Obstacle):
    key, name, about = "T", "a tree", "It blocks the way and the light."
    blocks_light = True
    glyph, ink, paper, by_day = "♣♣", 70, 22, (118, 28)


class Bin(Obstacle):
    key, name, about = "B", "a bin", "Licked clean. It blocks the way, but not the light."
    glyph, ink, paper, by_day = "()", 255, 66, (255, 242)


class Railing(Obstacle):
    key, name, about = "=", "a railing", "Nobody can cross it, but you can see through."
    glyph, by_day = "╪╪", (230, 22)


class Water(Obstacle):
    key, name, about = "~", "water", "Neither of you is going in there."
    glyph, ink, paper, by_day = "≈≈", 117, 24, (159, 31)


CLASSIC_TERRAIN = (Terrain(), Grass(), Roof(), Wall(), Door(), Tree(), Bin(), Railing(), Water())
STREET, GRASS, ROOF, WALL, DOOR, TREE, BIN, RAILING, WATER = (kind.key for kind in CLASSIC_TERRAIN)
Terrains = Mapping[str, Terrain]


def where(ground: Sequence[str], terrain: Terrains, test: Callable[[Terrain], bool]) -> Area:
    """The squares of a map whose terrain passes a test."""
    return Area.where(ground, "".join(letter for letter, kind in terrain.items() if test(kind)))
