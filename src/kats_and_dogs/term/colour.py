"""Colours, as red, green and blue from 0 to 255, and the palette that both games share."""

Colour = tuple[int, int, int]

# From dark to light. The darks lean to blue and the lights to cream, as they do by torchlight.
BLACK: Colour = (10, 10, 18)  # the page behind everything
INK: Colour = (30, 24, 30)  # print on a card, and outlines
NIGHT: Colour = (35, 40, 66)
SLATE: Colour = (84, 88, 124)
ASH: Colour = (92, 92, 106)
GREY: Colour = (146, 146, 162)
SILVER: Colour = (212, 212, 222)
CREAM: Colour = (246, 239, 223)
WHITE: Colour = (255, 255, 255)

WINE: Colour = (112, 28, 48)
RED: Colour = (200, 48, 52)
CORAL: Colour = (255, 112, 102)
ORANGE: Colour = (255, 158, 58)
GOLD: Colour = (255, 212, 90)
TORCH: Colour = (255, 206, 140)
TAN: Colour = (206, 158, 104)
BROWN: Colour = (122, 76, 42)
PINE: Colour = (18, 56, 42)
GREEN: Colour = (76, 146, 70)
MINT: Colour = (124, 232, 136)
TEAL: Colour = (48, 132, 124)
NAVY: Colour = (28, 40, 92)
BLUE: Colour = (58, 108, 192)
SKY: Colour = (134, 204, 250)
MOON: Colour = (120, 140, 210)
PLUM: Colour = (84, 44, 116)
LILAC: Colour = (196, 160, 244)
PINK: Colour = (255, 140, 190)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from `a` to `b`."""
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )


def lit(colour: Colour, light: Colour) -> Colour:
    """How a surface looks under a light. White light leaves it as it is."""
    return colour[0] * light[0] // 255, colour[1] * light[1] // 255, colour[2] * light[2] // 255


def brightness(colour: Colour) -> int:
    """How light it looks to the eye, from 0 to 255."""
    return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) >> 8
