"""What is said beside a bot's game: its next move, and what it printed while choosing it."""

from typing import NamedTuple

from kats_and_dogs.core.text import printable, sentence


class Commentary(NamedTuple):
    bot: str  # its name
    moves: list[str]
    printed: dict[int, str]  # keyed by how many steps had been played, counting the opening
    fault: str  # why it stopped, if it did not finish
    starts_at_end: bool = False

    def move(self, steps: int) -> str:
        if steps <= len(self.moves):
            return printable(f"Next: {self.moves[steps - 1]}")
        return printable(sentence(self.fault) if self.fault else f"{self.bot} has finished.")

    def lines(self, steps: int) -> list[str]:
        text = self.printed.get(steps, "").expandtabs(4)
        return [printable(line) for line in text.splitlines() if line.strip()]

    def is_fault(self, steps: int) -> bool:
        return bool(self.fault) and steps > len(self.moves)
