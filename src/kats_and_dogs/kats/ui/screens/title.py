"""The title screen of Krazy Kats."""

from kats_and_dogs.shell.title import Title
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
        top = self.draw_banner(canvas, page, "kats-title", TORCH_COLOURS)
        canvas.put_centred(top, "Some of them are only pretending.", Style(177))
        menu = Rect(page.x + 50, top + 2, 26, min(12, page.bottom - top - 2))
        if menu.right > page.right:
            return menu._replace(x=page.centred(menu.width, 0).x)
        for y, line in enumerate(art("kats-scene")[: page.bottom - top - 1], top + 1):
            canvas.paste(page.x + 2, y, line, [SCENE_STYLES.get(c, Style(146)) for c in line])
        return menu
