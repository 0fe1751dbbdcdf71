"""Every sound effect, as arithmetic.

The games play the files in `assets/sounds`. After changing a sound, write them again with
`python -m kats_and_dogs.term.sound.synth`.
"""

import math
import struct
import wave
from collections.abc import Callable
from itertools import zip_longest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset

RATE = 22_050
PEAK = 0.22  # of full scale: quiet enough to leave on
Samples = list[float]


def _shaped(samples: Samples, decay: float) -> Samples:
    """Fade away, with a few milliseconds' ramp at each end so that nothing clicks."""
    count, ramp = len(samples), RATE * 0.004
    return [
        sample * math.exp(-decay * n / count) * min(1.0, n / ramp, (count - n) / ramp)
        for n, sample in enumerate(samples)
    ]


def tone(
    seconds: float, start: float, end: float = 0, decay: float = 3, buzz: float = 0.2
) -> Samples:
    """A note that slides from `start` to `end` hertz. `buzz` mixes in its overtones."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for n in range(count):
        phase += math.tau * (start + ((end or start) - start) * n / count) / RATE
        samples.append(sum(buzz**k * math.sin((k + 1) * phase) for k in range(5)))
    return _shaped(samples, decay)


def rustle(seconds: float, brightness: float, decay: float = 3) -> Samples:
    """Noise with its top taken off; less so as `brightness` nears 1."""
    dice, level, samples = Dice(0), 0.0, []
    for _ in range(int(seconds * RATE)):
        level += brightness * (dice.between(-1000, 1000) / 1000 - level)
        samples.append(level / math.sqrt(brightness))
    return _shaped(samples, decay)


def throb(samples: Samples, hertz: float) -> Samples:
    return [
        s * (0.55 + 0.45 * math.sin(math.tau * hertz * n / RATE)) for n, s in enumerate(samples)
    ]


def mix(*parts: Samples) -> Samples:
    return [sum(column) for column in zip_longest(*parts, fillvalue=0.0)]


def tune(seconds: float, *notes: float, buzz: float = 0.3) -> Samples:
    return [sample for note in notes for sample in tone(seconds, note, decay=2, buzz=buzz)]


EFFECTS: dict[str, Callable[[], Samples]] = {
    "purr": lambda: throb(tone(0.5, 130, 105, decay=0.8, buzz=0.7), 24),
    "stare": lambda: mix(tone(0.32, 620, 1150, decay=1), tone(0.32, 634, 1180, decay=1)),
    "giggle": lambda: [s for f in (1500, 1400, 1290, 1170) for s in tone(0.075, f, f * 0.82, 4)],
    "bag": lambda: rustle(0.1, 0.3, decay=0) + tone(0.09, 190, 70) + tone(0.12, 520, 780),
    "miss": lambda: rustle(0.2, 0.12),
    "can": lambda: mix(tone(0.3, 1320, decay=5), tone(0.22, 2030, decay=6), tone(0.1, 3170)),
    "theft": lambda: tune(0.07, 1320, 990) + mix(tone(0.2, 620, 440), tone(0.1, 1550)),
    "stun": lambda: throb(tone(0.45, 520, 170, decay=1.5), 11),
    "hum": lambda: throb(tone(0.45, 160, 330, decay=0, buzz=0.4), 7),
    "yowl": lambda: tone(0.18, 480, 900, 0, buzz=0.55) + tone(0.4, 900, 430, 1.5, buzz=0.55),
    "ambush": lambda: (
        tune(0.09, 233, 220, buzz=0.7) + mix(tone(0.45, 156), tone(0.45, 220, buzz=0.7))
    ),
    "gotcha": lambda: tune(0.07, 784, 1047) + throb(tone(0.4, 900, 260, decay=1.5), 9),
    "rattle": lambda: throb(mix(rustle(0.45, 0.9, decay=0.5), tone(0.45, 2030, decay=0.5)), 14),
    "crunch": lambda: throb(rustle(0.16, 0.7, decay=1), 38),
    "bell": lambda: mix(*(tone(0.9, 330 * n, decay=2 + 2 * n, buzz=0) for n in (1, 1.2, 2, 3))),
    "gadget": lambda: tone(0.05, 700, 1400) + tone(0.09, 1400, 1900),
    "flip": lambda: rustle(0.03, 0.9) + rustle(0.05, 0.5, decay=5),
    "trick": lambda: tune(0.05, 988, 1319, 1568, buzz=0.1) + tone(0.18, 1976, decay=4),
    "win": lambda: tune(0.1, 523, 659, 784) + mix(tone(0.4, 1047), tone(0.4, 659)),
    "loss": lambda: tune(0.18, 311, 294, 277, buzz=0.5) + tone(0.45, 262, 208, 2, buzz=0.5),
}


def render(name: str) -> list[int]:
    samples = EFFECTS[name]()
    scale = 32767 * PEAK / max(map(abs, samples))
    return [round(sample * scale) for sample in samples]


def write_all() -> None:
    for name in EFFECTS:
        samples = render(name)
        with wave.open(str(asset(f"sounds/{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    write_all()
