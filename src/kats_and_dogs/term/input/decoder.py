"""Cut a terminal's bytes into keys, however a slow link has spaced them.

ncurses can do this, but it has one time limit for everything, so that either Esc is slow or half an
arrow is played as letters. It also knows nothing of Alt or of pastes.
"""

from collections.abc import Callable, Mapping

from kats_and_dogs.term.input import sequences
from kats_and_dogs.term.keys import Input, Paste, character_key

# All in seconds.
AT_ONCE = 0.02  # bytes as close as this came from one key
ESCAPE_WAIT = 0.08  # Esc with nothing behind it for this long is the Esc key
STALL = 1.5  # the longest that a link may stall in the middle of a sequence or a paste

LONGEST_SEQUENCE = 32  # a longer one is read to its end, and means nothing
LONGEST_PASTE = 1000  # bytes; the rest is read and dropped

_ESCAPE, _BELL = "\x1b", "\a"
_INTRODUCERS = ("[", "O")
_STRING_INTRODUCERS = ("]", "P", "X", "^", "_")  # a terminal's answers to some other program
_PASTE_START, _PASTE_END = "[200~", "\x1b[201~"


class Decoder:
    """Each byte is held as the character with its number, and the empty string is no byte."""

    def __init__(
        self,
        next_byte: Callable[[float], int | None],
        now: Callable[[], float],
        described: Mapping[str, str],
    ) -> None:
        """`next_byte` takes a timeout. `described` maps terminfo's sequences to their keys."""
        self._next_byte, self._now, self._described = next_byte, now, described
        self._put_back: list[str] = []
        self._lone_escape_at = float("-inf")

    @property
    def has_more(self) -> bool:
        """True if bytes were read ahead, so there is no need to wait for the terminal."""
        return bool(self._put_back)

    def put(self, byte: int) -> None:
        self._put_back.append(chr(byte))

    def read(self) -> Input | None:
        """Take one whole key, click or paste; None if it has no meaning."""
        first = self._take(0)
        follows_escape = self._now() - self._lone_escape_at < STALL
        self._lone_escape_at = float("-inf")
        if not first:
            return None
        if first == _ESCAPE:
            return self._after_escape()
        if follows_escape and first in _INTRODUCERS and self._peek(ESCAPE_WAIT):
            # That Esc began a sequence after all. It has been acted on, so the key must not be.
            late = self._sequence(first)
            return late if isinstance(late, Paste) else None
        return self._character(first) or self._described.get(first)

    def _take(self, wait: float) -> str:
        if self._put_back:
            return self._put_back.pop()
        byte = self._next_byte(wait)
        return "" if byte is None else chr(byte)

    def _peek(self, wait: float) -> str:
        if byte := self._take(wait):
            self._put_back.append(byte)
        return byte

    def _after_escape(self) -> Input | None:
        at_once = self._peek(AT_ONCE)
        second = at_once or self._peek(ESCAPE_WAIT - AT_ONCE)
        if second in _INTRODUCERS:
            return self._sequence(self._take(0))
        if not at_once:
            self._lone_escape_at = self._now()
            return "esc"
        self._take(0)
        if second == _ESCAPE:
            return self._after_two_escapes()
        if second in _STRING_INTRODUCERS and self._peek(AT_ONCE):
            self._skip_string()
        else:
            self._character(second)  # held with Alt
        return self._described.get(_ESCAPE + second)

    def _after_two_escapes(self) -> Input | None:
        """Either Esc twice, or rxvt's way of sending Alt with an arrow."""
        if self._peek(AT_ONCE) in _INTRODUCERS:
            held_with_alt = self._sequence(self._take(0))
            return held_with_alt if isinstance(held_with_alt, Paste) else None
        self._put_back.append(_ESCAPE)
        return "esc"

    def _character(self, first: str) -> str | None:
        """Read the rest of a UTF-8 character, since one such as `é` arrives a byte at a time."""
        more = sum(first >= lead for lead in "\xc2\xe0\xf0")
        encoded = first
        while len(encoded) <= more and "\x80" <= self._peek(ESCAPE_WAIT) <= "\xbf":
            encoded += self._take(0)
        char = _from_utf8(encoded)
        return character_key(char) if char else None

    def _sequence(self, introducer: str) -> Input | None:
        sequence = self._to_final_byte(introducer)
        if sequence is None:
            return None
        if _ESCAPE + sequence in self._described:
            return self._described[_ESCAPE + sequence]
        if sequence == _PASTE_START:
            return self._paste()
        if sequence == "[M":  # the oldest form of mouse report
            return sequences.mouse_press(*(ord(self._take(STALL) or "\0") - 32 for _ in range(3)))
        if sequence == "[[":  # a function key on the Linux console
            self._take(STALL)
            return None
        return sequences.meaning(sequence)

    def _to_final_byte(self, sequence: str) -> str | None:
        """Read a sequence to its end. None if it is too long, stalls or is cut by another key."""
        while " " <= self._peek(STALL) <= "~":
            byte = self._take(0)
            is_final = byte >= "@" or (byte == "$" and sequence[1:].isdecimal())  # `$` is rxvt's
            if len(sequence) <= LONGEST_SEQUENCE:
                sequence += byte
            if is_final:
                return sequence if len(sequence) <= LONGEST_SEQUENCE else None
        return None

    def _skip_string(self) -> None:
        while (byte := self._take(STALL)) not in ("", _BELL):
            if byte == _ESCAPE:  # Esc and a backslash end it, and are no key
                self._put_back.append(byte)
                return

    def _paste(self) -> Paste:
        kept = latest = ""
        while latest != _PASTE_END and (byte := self._take(STALL)):
            latest = (latest + byte)[-len(_PASTE_END) :]
            if len(kept) < LONGEST_PASTE + len(_PASTE_END):
                kept += byte
        return Paste(_from_utf8(kept.removesuffix(_PASTE_END)[:LONGEST_PASTE]))


def _from_utf8(encoded: str) -> str:
    return encoded.encode("latin-1").decode(errors="ignore")
