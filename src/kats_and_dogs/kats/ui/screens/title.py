"""The title screen of Krazy Kats."""

from kats_and_dogs.shell.title import Title, draw_banner
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import Style
from kats_and_dogs.term.widgets import art

TORCH_COLOURS = (229, 221, 214, 208, 166)
SCENE_STYLES = {
    **dict.fromkeys("oO", Style(118, bold=True)),
    **dict.fromkeys("*░▒▪", Style(221)),
    **dict.fromkeys("█▄▀╪", Style(60)),
}


class KatsTitle(Title):
    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        draw_banner(canvas, page, "kats-title", TORCH_COLOURS)
        canvas.put_centred(page.y + 7, "Some of them are only pretending.", Style(177))
        for y, line in enumerate(art("kats-scene"), page.y + 8):
            canvas.paste(page.x + 2, y, line, [SCENE_STYLES.get(c, Style(146)) for c in line])
        return Rect(page.x + 50, page.y + 9, 26, 11)
