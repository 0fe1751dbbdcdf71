"""The cards that introduce each night and each new breed."""

from kats_and_dogs.core.text import wrap
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.ui.text.campaign_words import Card, breed_card, night_card
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.interruption import Interruption
from kats_and_dogs.term.screen import Next, Pop
from kats_and_dogs.term.style import STRONG, TEXT
from kats_and_dogs.term.widgets import draw_hints

COLUMNS = 64


class CardDealer:
    """Remembers which cards have been shown. A resumed night's is shown again, as a reminder."""

    def __init__(self, view: View) -> None:
        self._night, self._met = 0, set(view.met if view.turn > 1 else ())

    def is_due(self, view: View) -> bool:
        is_hunting = bool(view.campaign) and view.phase == "hunting"
        return is_hunting and (view.night != self._night or bool(self._new_breeds(view)))

    def deal(self, view: View) -> Card:
        if view.campaign and view.night != self._night:
            self._night = view.night
            return night_card(view, view.campaign)
        self._met.add(key := self._new_breeds(view)[0])
        return breed_card(view, key)

    def _new_breeds(self, view: View) -> list[str]:
        breeds = view.legend.breeds
        return [key for key in view.met if key not in self._met and not breeds[key].is_plain]


class CardScreen(Interruption):
    is_overlay = True

    def __init__(self, card: Card, last_key: str) -> None:
        super().__init__(last_key)
        self._card = card

    def draw(self, canvas: Canvas) -> None:
        # The easel is slow to load, and a town has no cards.
        from kats_and_dogs.kats.ui.screens.illustrations import dialog_width, draw_dialog

        columns, lines = dialog_width(canvas, COLUMNS), [("", TEXT)]
        for number, paragraph in enumerate(self._card.paragraphs):
            style = TEXT if number else STRONG
            lines += [*((line, style) for line in wrap(paragraph, columns - 6)), ("", TEXT)]
        lines = lines[: canvas.height - 3]
        room = draw_dialog(canvas, columns, len(lines), self._card.picture, self._card.title)
        for y, (line, style) in enumerate(lines, room.y):
            canvas.put(room.x, y, line, style)
        canvas.button(canvas.area, "enter")
        draw_hints(canvas, [("enter", "go on")])

    def on_key(self, key: str) -> Next:
        """Any key but a stray one closes the card, and is not played as a move."""
        return None if self.is_stray(key) else Pop()
