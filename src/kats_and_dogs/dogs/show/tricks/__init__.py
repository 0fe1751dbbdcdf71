"""The dogs' tricks. Each is one class, listed in `ALL` at the foot of its module."""

from kats_and_dogs.dogs.show.tricks import duelling, teamwork, timing
from kats_and_dogs.dogs.show.tricks.trick import Trick

NO_TRICK = Trick()
TRICK_KEYS = tuple(kind.key for kind in (*timing.ALL, *teamwork.ALL, *duelling.ALL))
TRICKS: dict[str, Trick] = {
    NO_TRICK.key: NO_TRICK,
    **{kind.key: kind() for kind in (*timing.ALL, *teamwork.ALL, *duelling.ALL)},
}
