"""Menus: the list itself, and a screen that is a menu in a box."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from kats_and_dogs.core.text import sentence, shorten, width, wrap
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, QUIET, SELECTED, STRONG, TEXT
from kats_and_dogs.term.widgets import Hint, draw_hints, draw_paragraph

T = TypeVar("T")
# Z is where W would be on an AZERTY keyboard.
VERTICAL = {"up": -1, "w": -1, "z": -1, "down": 1, "s": 1}
HORIZONTAL = {"left": -1, "a": -1, "right": 1, "d": 1}
LEAPS = {"pgup": -10, "pgdn": 10, "home": -(10**9), "end": 10**9}
CONFIRM = ("enter", "space")
MENU_HINTS: list[Hint] = [("↑↓/WS", "move"), ("enter", "choose")]


class Item(NamedTuple):
    label: str
    choose: Callable[[], Next] | None = None
    key: str = ""  # its shortcut
    note: str = ""  # said about it while it is highlighted
    value: str = ""
    adjust: Callable[[int], None] | None = None  # steps the value by -1 or 1


class Menu:
    """A list with a highlight. It asks for its items each time, so they are always up to date."""

    def __init__(self, items: Callable[[], Sequence[Item]]) -> None:
        self.items = items
        self.index = 0

    @property
    def current(self) -> Item:
        items = self.items()
        return items[min(self.index, len(items) - 1)]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        items = self.items()
        self.index = min(self.index, len(items) - 1)
        first = max(0, min(self.index - rect.height // 2, len(items) - rect.height))
        for index in range(first, min(len(items), first + rect.height)):
            item, y, chosen = items[index], rect.y + index - first, index == self.index
            aside = f"◄ {item.value} ►" if item.adjust else item.value or item.key
            text = shorten(item.label, rect.width - 5 - width(aside))
            canvas.put(rect.x, y, " " * rect.width, SELECTED if chosen else TEXT)
            canvas.put(rect.x, y, f" {'►' if chosen else ' '} {text}", SELECTED if chosen else TEXT)
            canvas.put_right(rect.right - 1, y, aside, SELECTED if chosen else QUIET)
            canvas.button(Rect(rect.x, y, rect.width, 1), f"item {index} 0")
            if item.adjust:
                canvas.button(Rect(rect.right - 3, y, 3, 1), f"item {index} 1")
                canvas.button(Rect(rect.right - 2 - width(aside), y, 3, 1), f"item {index} -1")

    def on_key(self, key: str) -> Next:
        items = self.items()
        if key.startswith("item "):
            self.index, step = map(int, key.split()[1:])
            return self._activate(step)
        if key in VERTICAL:
            self.index = (self.index + VERTICAL[key]) % len(items)
        elif key in LEAPS:
            self.index = max(0, min(len(items) - 1, self.index + LEAPS[key]))
        elif key in HORIZONTAL and self.current.adjust:
            self.current.adjust(HORIZONTAL[key])
        elif key in CONFIRM:
            return self._activate(0)
        elif key in (shortcuts := [item.key for item in items]):
            self.index = shortcuts.index(key)
            return self._activate(0)
        return None

    def _activate(self, step: int) -> Next:
        """Choose the item, or with a `step` of -1 or 1 adjust it."""
        item = self.current
        if item.choose and not step:
            return item.choose()
        if item.adjust:
            item.adjust(step or 1)
        return None


class MenuScreen(Screen):
    """A menu in a box over the screen below, with words above it and the item's note below."""

    is_overlay = True
    scrolls = True

    def __init__(
        self,
        title: str,
        items: Callable[[], Sequence[Item]],
        text: str = "",
        columns: int = 44,
    ) -> None:
        self.menu = Menu(items)
        self._title, self._text, self._columns = title, text, columns

    def draw(self, canvas: Canvas) -> None:
        columns = min(self._columns, canvas.width)
        items, room = self.menu.items(), columns - 6
        above = len(wrap(self._text, room)) + 1 if self._text else 0
        below = max((len(wrap(item.note, room)) + 1 for item in items if item.note), default=0)
        above = min(above, canvas.height - 8 - below)
        rows = min(len(items), canvas.height - 6 - above - below)
        box = canvas.area.centred(columns, above + rows + below + 4)
        canvas.box(box, title=(self._title, ACCENT))
        inner = box.inset(3, 2)
        draw_paragraph(canvas, inner._replace(height=above), self._text, STRONG)
        self.menu.draw(canvas, Rect(inner.x, inner.y + above, room, rows))
        note = Rect(inner.x, inner.y + above + rows + 1, room, below)
        draw_paragraph(canvas, note, self.menu.current.note, QUIET)
        change = [("←→/AD", "change")] if self.menu.current.adjust else []
        draw_hints(canvas, [*MENU_HINTS, *change, ("esc", "back")])

    def on_key(self, key: str) -> Next:
        return Pop() if key == "esc" else self.menu.on_key(key)


def notice(title: str, text: str) -> Screen:
    """Something the user must be told before going on."""
    return MenuScreen(title, lambda: [Item("OK", Pop)], sentence(text[:800]), columns=70)


def cycled(options: Sequence[T], current: T, step: int) -> T:
    """The option before or after `current`, going round; the first if it is none of them."""
    return options[(options.index(current) + step) % len(options) if current in options else 0]
