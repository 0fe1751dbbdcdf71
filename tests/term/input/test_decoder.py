import pytest

from kats_and_dogs.term.input.decoder import LONGEST_PASTE, Decoder
from kats_and_dogs.term.keys import RESIZE, Click, Paste, Wheel


class Link:
    """Text arrives as bytes, and a number is a pause of so many seconds on a pretend clock."""

    def __init__(self, *parts):
        self.clock, self.coming, at = 0.0, [], 0.0
        for part in parts:
            if isinstance(part, float):
                at += part
            else:
                data = part.encode() if isinstance(part, str) else part
                self.coming += [(at, byte) for byte in data]
        self.coming.reverse()

    def next_byte(self, wait):
        if not self.coming or self.coming[-1][0] > self.clock + wait:
            self.clock += wait
            return None
        at, byte = self.coming.pop()
        self.clock = max(self.clock, at)
        return byte

    def decode(self, described=None):
        decoder, found = Decoder(self.next_byte, lambda: self.clock, described or {}), []
        while self.coming or decoder.has_more:
            if not decoder.has_more:
                decoder.put(self.next_byte(99))
            found.append(decoder.read())
        return [each for each in found if each is not None]


SEQUENCES = {
    "\x1bOD": "left",
    "\x1b[A": "up",
    "\x1b[1;2A": "up",
    "\x1b[1;5D": "left",
    "\x1b[1;6H": "home",
    "\x1bO5C": "right",
    "\x1b[b": "down",
    "\x1bOc": "right",
    "\x1b[6;5~": "pgdn",
    "\x1b[7$": "home",
    "\x1b[8^": "end",
    "\x1bOM": "enter",
    **{f"\x1bO{final}": key for final, key in zip("qrstuvwxykmjo", "123456789+-*/", strict=True)},
    "\x1b[<0;230;7M": Click(229, 6),
    "\x1b[<16;3;4M": Click(2, 3),
    "\x1b[M #$": Click(2, 3),
    "\x1b[<64;3;4M": Wheel("up"),
    "\x1b[Ma#$": Wheel("down"),
    "\x1b[200~qé\x1b[A\r\x1b[201~": Paste("qé\x1b[A\r"),
    "\x1b[<0;3;4m": None,
    "\x1b[<2;3;4M": None,
    "\x1b[M \x00$": None,
    "\x1b[1;3A": None,
    "\x1b[15~": None,
    "\x1b[[A": None,
    "\x1b[?1;2$y": None,
    f"\x1b[{'1;' * 30}A": None,
}


@pytest.mark.parametrize("sequence", SEQUENCES, ids=ascii)
def test_a_sequence_means_the_same_wherever_it_is_split(sequence):
    meant = [*filter(None, [SEQUENCES[sequence]]), "x"]
    assert Link(sequence, "x").decode() == meant
    assert Link(sequence[:1], 0.06, sequence[1:], "x").decode() == meant
    for at in range(2, len(sequence)):
        for pause in (0.06, 0.1, 1.0):
            assert Link(sequence[:at], pause, sequence[at:], "x").decode() == meant


@pytest.mark.parametrize("sequence", SEQUENCES, ids=ascii)
def test_the_rest_of_a_sequence_is_not_played_after_its_esc_was_taken_for_the_key(sequence):
    found = Link("\x1b", 0.4, sequence[1:], "x").decode()
    assert [each for each in found if not isinstance(each, Paste)] == ["esc", "x"]


@pytest.mark.parametrize(
    "typed", ["q", "m", "ц", "\r", "\x7f", "\x1b[A", "\x1bOA", "]", "]11;rgb:0/0/0\a", "Pqq\x1b\\"]
)
def test_alt_with_a_key_and_a_terminals_answers_are_nothing(typed):
    assert Link(f"\x1b{typed}", 0.2, "x").decode() == ["x"]


def test_esc_is_still_a_key():
    link = Link("\x1b")
    assert link.decode() == ["esc"]
    assert link.clock < 0.1
    assert Link("\x1b\x1b\x1b").decode() == ["esc"] * 3
    assert Link("\x1b", 0.04, "q").decode() == ["esc", "q"]
    assert Link("\x1b", 0.04, "\x1b[A").decode() == ["esc", "up"]
    assert Link("\x1b", 0.3, "O", 0.3, "A").decode() == ["esc", "o", "a"]


def test_what_is_broken_off_does_not_take_the_next_key_with_it():
    assert Link("\x1b[1;\x1b[B").decode() == ["down"]
    assert Link("\x1b[1;", 5.0, "w").decode() == ["w"]
    assert Link("\x1b[200~abc", 5.0, "w").decode() == [Paste("abc"), "w"]
    assert Link(b"\xd1w\xffs").decode() == ["w", "s"]


def test_huge_input_is_read_to_its_end_and_not_kept():
    assert Link(f"\x1b[<0;{'9' * 9000};1Mx").decode() == ["x"]
    assert Link(f"\x1b[200~{'w' * 9000}\x1b[201~x").decode() == [Paste("w" * LONGEST_PASTE), "x"]


def test_characters():
    assert Link("WÉ犬İ \x13\x0c").decode() == ["w", "é", "犬", "i", "space", RESIZE]


def test_an_unusual_terminals_own_keys():
    described = {"\x1bA": "up", "\x1b[G": "pgdn", "\x1e": "home"}
    assert Link("\x1bA\x1b[G\x1e").decode(described) == ["up", "pgdn", "home"]
