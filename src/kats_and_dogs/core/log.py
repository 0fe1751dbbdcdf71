"""The messages a player has been told."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["plain", "good", "bad", "hint"]


class Message(NamedTuple):
    text: str
    tone: Tone = "plain"
    gist: str | None = None  # the text without its joke, which is empty if it is all joke

    @property
    def brief(self) -> str:
        return self.text if self.gist is None else self.gist


def fold_repeats(messages: Sequence[Message]) -> list[Message]:
    """The messages with each run of repeats as one, such as `You wait. (x3)`."""
    result: list[Message] = []
    previous, repeats = None, 0
    for message in messages:
        if message == previous:
            repeats += 1
            result[-1] = Message(f"{message.text} (x{repeats})", message.tone)
        else:
            previous, repeats = message, 1
            result.append(message)
    return result


def fold_last(messages: Sequence[Message], count: int) -> list[Message]:
    """The last `count` messages of `fold_repeats`, found without going through the whole log."""
    start = len(messages)
    while start and count:
        start -= 1
        if start == 0 or messages[start] != messages[start - 1]:
            count -= 1
    return fold_repeats(messages[start:])
