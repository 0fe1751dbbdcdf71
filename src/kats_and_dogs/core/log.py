"""The messages a player has been told."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["plain", "good", "bad", "hint"]


class Message(NamedTuple):
    text: str
    tone: Tone = "plain"
    gist: str | None = None  # the same without its joke; empty if it is all joke

    @property
    def brief(self) -> str:
        return self.text if self.gist is None else self.gist


def folded(messages: Sequence[Message]) -> list[Message]:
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


def last_folded(messages: Sequence[Message], count: int) -> list[Message]:
    """The end of `folded`, without going through the whole log."""
    start = len(messages)
    while start and count:
        start -= 1
        if start == 0 or messages[start] != messages[start - 1]:
            count -= 1
    return folded(messages[start:])
