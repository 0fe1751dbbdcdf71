"""Choosing a gadget, and aiming it with a preview of what it will do."""

from functools import partial

from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.ui.map.actors import Stage
from kats_and_dogs.kats.ui.map.marks import mark_square
from kats_and_dogs.kats.ui.screens.look import MapCursor, PlayingScreen
from kats_and_dogs.kats.ui.text.describe import gadget_preview
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.menu import Item, MenuScreen
from kats_and_dogs.term.screen import Next, Pop, Replace, Screen
from kats_and_dogs.term.style import Style
from kats_and_dogs.term.widgets import Hint

IN_REACH, AFFECTED = (
    Style((175, 255, 255), (0, 95, 135)),
    Style(BLACK, (135, 255, 135), bold=True, solid=True),
)
WIDEST_PREVIEW = 2  # a bigger radius would paint over the whole map


def gadget_menu(player: PlayingScreen) -> Screen:
    def aim(name: str) -> Next:
        if player.scene.view.charges[name] and GADGETS[name].effect:
            return Replace(Aim(player, name))
        # Either it needs no aiming, or it is used up and the refusal will say so.
        player.act(Use(name, player.scene.view.hunter))
        return Pop()

    items = [
        Item(
            f"{GADGETS[name].name} ({charges} left)",
            partial(aim, name),
            str(number),
            GADGETS[name].about,
        )
        for number, (name, charges) in enumerate(player.scene.view.charges.items(), 1)
    ]
    for key in player.scene.view.keepsakes:
        items.append(Item(KEEPSAKES[key].name, note=KEEPSAKES[key].about, value="keepsake"))
    return MenuScreen("Gadgets", lambda: items, columns=52)


class Aim(MapCursor):
    def __init__(self, player: PlayingScreen, name: str) -> None:
        super().__init__(player)
        self._name, self._gadget, view = name, GADGETS[name], self.scene.view
        self.banner = f"AIM THE {self._gadget.name.upper()}"
        self._targets = self._gadget.targets(view)
        self.tab_stops = self._gadget.suggestions(view) or [view.hunter]
        self.square = self.tab_stops[0]

    def draw_preview(self, canvas: Canvas) -> None:
        view, camera, radius = self.scene.view, self.scene.board.camera, self._gadget.radius
        actors = Area.of([view.hunter, *(kat.at for kat in view.kats)])
        for square in Area.of(self._targets) - actors:
            mark_square(canvas, camera, square, "+", IN_REACH)
        if self.square in self._targets:
            shown = radius if radius <= WIDEST_PREVIEW else 0
            for square in Area.around(self.square, shown) - actors:
                mark_square(canvas, camera, square, "*", AFFECTED)
            for kat in self._gadget.caught(view, self.square):
                Stage(canvas, camera, view).kat(kat.at, kat.kind, "+", AFFECTED)

    def caption(self) -> str:
        if self.square in self._targets:
            effect = gadget_preview(self.scene.view, self._gadget, self.square)
            return f"{effect} {self._gadget.about}".strip()
        is_far = distance(self.square, self.scene.view.hunter) > self._gadget.reach
        return f"{'Too far' if is_far else 'Not there'}. It needs {self._gadget.needs}."

    def hints(self) -> list[Hint]:
        return [("enter", "use it")]

    def accuse(self) -> Next:
        return None

    def confirm(self) -> Next:
        if self.square not in self._targets:
            return None
        self.player.act(Use(self._name, self.square))
        return Pop()
