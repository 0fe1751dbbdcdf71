"""Play an effect without making a key wait."""

from typing import TYPE_CHECKING

from kats_and_dogs.core.settings import Settings

if TYPE_CHECKING:
    from kats_and_dogs.term.sound.player import Player


class Speaker:
    """Silent until `switch_on`, so nothing but a real run of a game can make a noise."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._is_on = settings, False
        self._player: Player | None = None  # started by the first sound

    def switch_on(self) -> None:
        self._is_on = True

    def play(self, effect: str) -> None:
        if self._is_on and self._settings.sound:
            from kats_and_dogs.term.sound.player import Player

            self._player = self._player or Player()
            self._player.request(effect)

    def close(self) -> None:
        if self._player:
            self._player.close()
