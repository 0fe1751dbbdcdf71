"""Themes, as rules for changing any style: a new screen needs nothing to support them."""

from kats_and_dogs.term.colour import BLACK, Colour
from kats_and_dogs.term.style import Style


def themed(style: Style, theme: str) -> Style:
    if theme == "high-contrast":
        return _high_contrast(style)
    if theme == "colour-blind":
        # Decoration keeps its colours: there a change would only turn grass into water.
        paper = _without_green(_without_red(style.paper)) if style.solid else style.paper
        return style._replace(ink=_without_green(_without_red(style.ink)), paper=paper)
    return style


def _high_contrast(style: Style) -> Style:
    """Pale inks on black; and black on pale where a background carries meaning."""
    if style.solid:
        return style._replace(ink=BLACK, paper=_paled(style.paper, 255))
    is_dim = not style.bold and max(style.ink) < 150
    is_dark_on_light = sum(style.ink) < sum(style.paper)
    ink = style.paper if is_dark_on_light else style.ink
    return style._replace(ink=_paled(ink, 175 if is_dim else 255), paper=BLACK)


def _paled(colour: Colour, top: int) -> Colour:
    red, green, blue = (top * (level + 1) // (max(colour) + 1) // 2 + top // 2 for level in colour)
    return red, green, blue


def _without_green(colour: Colour) -> Colour:
    """Greens become blues, which nearly everyone can tell from orange."""
    red, green, blue = colour
    least = min(red, blue)
    return (least, (green + least) // 2, green) if green > max(red, blue) else colour


def _without_red(colour: Colour) -> Colour:
    red, green, blue = colour
    return (
        (red, (red + green) // 2, 0)
        if red > 1.5 * max(green, blue) and abs(green - blue) < 24
        else colour
    )
