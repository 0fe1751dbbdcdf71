"""Play an effect without making a key wait."""

from kats_and_dogs.core.settings import Settings
from kats_and_dogs.term.sound.player import Player


class Speaker:
    """Silent until `switch_on`, so nothing but a real run of a game can make a noise."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._player: Player | None = None

    def switch_on(self) -> None:
        self._player = Player()

    def play(self, effect: str) -> None:
        if self._player and self._settings.sound:
            self._player.request(effect)

    def close(self) -> None:
        if self._player:
            self._player.close()
