"""Between nights: choose one of three."""

from functools import partial

from kats_and_dogs.kats.engine.actions import Choose
from kats_and_dogs.kats.ui.screens.look import Player
from kats_and_dogs.kats.ui.text.describe import dawn_news, describe_gift
from kats_and_dogs.shell.pause import pause_menu
from kats_and_dogs.term.leftovers import Leftovers
from kats_and_dogs.term.menu import Item, MenuScreen
from kats_and_dogs.term.screen import Next, Pop, Push


class Dawn(MenuScreen):
    drop_typed_keys = True  # it is the end screen of a night
    escape_hint = "pause"

    def __init__(self, player: Player, last_key: str) -> None:
        self._leftovers = Leftovers(last_key)
        self._player, view = player, player.scene.view
        items = []
        for number, gift in enumerate(view.offers, 1):
            name, about = describe_gift(view, gift)
            items.append(Item(name, partial(self._take, gift), str(number), about))
        super().__init__("Dawn", lambda: items, dawn_news(view), columns=60)

    def _take(self, gift: str) -> Next:
        self._player.act(Choose(gift))
        return Pop()

    def on_key(self, key: str) -> Next:
        if self._leftovers.swallows(key):
            return None
        scene = self._player.scene
        return Push(pause_menu(scene.app, scene.session)) if key == "esc" else super().on_key(key)

    def wake_in(self) -> float | None:
        return self._leftovers.wake_in()

    def on_time(self, seconds: float) -> None:
        self._leftovers.advance(seconds)
