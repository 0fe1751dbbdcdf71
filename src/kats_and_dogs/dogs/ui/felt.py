"""The table itself, and the bones that are played for."""

from functools import lru_cache

from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, BROWN, CREAM, PINE, TAN, Colour, mix
from kats_and_dogs.term.layers import draw_layer, layer_of
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import STRONG

LAMPLIT_FELT, FELT_IN_256 = (30, 104, 72), (0, 95, 95)
RIM_FROM = 100, 28  # the columns and rows that leave room for a wooden rim
SMALL_BONE = ["##...##", "#######", "++...++"]
LARGE_BONE = ["###.......###", "#############", ".###########.", "####-----####", "+++.......+++"]
BONE_COLOURS = {"#": CREAM, "+": mix(CREAM, TAN, 0.4), "-": TAN}
BONE_WIDTH = len(SMALL_BONE[0])


def playing_area(window: Rect) -> Rect:
    """The felt within its rim, if the window has room for one."""
    has_rim = window.width >= RIM_FROM[0] and window.height >= RIM_FROM[1]
    return window.inset(2, 2) if has_rim else window.inset(0, 1)


def draw_felt(canvas: Canvas) -> None:
    """It fills all but the first and last lines."""
    if canvas.has_pixels:
        rect = canvas.area.inset(0, 1)
        has_rim = playing_area(canvas.area) != rect
        draw_layer(canvas, rect, _felt(rect.width, rect.height, has_rim, canvas.is_true_colour))


def draw_bones(canvas: Canvas, rect: Rect, count: int) -> None:
    """Stack them from the foot of `rect`: large ones if all fit, or else as many small as do."""
    for bone in (LARGE_BONE, SMALL_BONE) if canvas.has_pixels else (SMALL_BONE,):
        across, down = len(bone[0]) + 1, (len(bone) + 1) // 2 if canvas.has_pixels else 1
        in_a_row = (rect.width + 1) // across
        if (room := in_a_row * (rect.height // down)) >= count:
            break
    left = rect.centred(min(count, in_a_row) * across - 1, 0).x
    for number in range(min(count, room)):
        row, column = divmod(number, in_a_row)
        x, y = left + column * across, rect.bottom - (row + 1) * down
        if canvas.has_pixels:
            draw_pixels(canvas, x, y, [list(map(BONE_COLOURS.get, line)) for line in bone])
        else:
            canvas.put(x + 2, y, "8=8", STRONG)


@lru_cache(maxsize=2)
def _felt(across: int, rows: int, has_rim: bool, is_true_colour: bool) -> Canvas:
    """A lamp hangs over the middle. With 256 colours its light would come in rings."""
    down = 2 * rows
    shades = [mix(LAMPLIT_FELT, mix(PINE, BLACK, 0.2), n / 24) for n in range(25)]
    wood = (mix(BROWN, TAN, 0.3), BROWN) if is_true_colour else ((135, 95, 0), (95, 0, 0))

    def colour(x: int, y: int) -> Colour:
        from_side, from_end = min(x, across - 1 - x), min(y, down - 1 - y)
        depth = min(from_side, from_end, from_side + from_end - 2)  # the corners are cut off
        if has_rim and depth < 2:
            return BLACK if depth < 0 else wood[depth]
        if not is_true_colour:
            return FELT_IN_256
        out = (2 * x / across - 1) ** 2 + (2 * (y // 2) / rows - 0.9) ** 2
        return shades[min(24, int(out * 17))]

    return layer_of([[colour(x, y) for x in range(across)] for y in range(down)])
