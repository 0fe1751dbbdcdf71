"""A screen draws on a canvas, receives named keys, and says what the manager should do next."""

from abc import ABC, abstractmethod

from msgspec import Struct

from kats_and_dogs.term.canvas import Canvas


class Push(Struct, frozen=True):
    """Open a screen over this one."""

    screen: "Screen"


class Pop(Struct, frozen=True):
    """Close this screen."""


class Replace(Struct, frozen=True):
    """Close this screen and open another in its place."""

    screen: "Screen"


class Home(Struct, frozen=True):
    """Close everything but the first screen, and perhaps open another over it."""

    screen: "Screen | None" = None


class Quit(Struct, frozen=True):
    """End the program, leaving these words on the ordinary terminal."""

    farewell: str = ""


Next = Push | Pop | Replace | Home | Quit | None


class Screen(ABC):
    is_overlay = False  # drawn over the screen below, rather than instead of it
    scrolls = False  # the mouse wheel arrives as the keys "up" and "down"
    # Set this to have the manager drop the keys typed so far, and a key that is being held.
    drop_typed_keys = False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def on_key(self, key: str) -> Next: ...

    def on_click(self, x: int, y: int) -> Next:
        """A click that no button of the canvas took."""
        return None

    def on_paste(self, text: str) -> None:  # noqa: B027 - only a screen that takes typing wants it
        """Pasted text, which never arrives as keys."""

    def wake_in(self) -> float | None:
        """Seconds until this screen has something new to show, or None to wait for a key."""
        return None

    def on_time(self, seconds: float) -> Next:
        """Time has passed, with this screen on top and in sight."""
        return None

    def on_interrupted(self) -> None:  # noqa: B027 - only a screen with a clock minds
        """The window was resized, or the program was suspended."""

    def on_close(self) -> None:  # noqa: B027 - most screens hold nothing to let go of
        """The screen is leaving the stack, or the program is ending."""
