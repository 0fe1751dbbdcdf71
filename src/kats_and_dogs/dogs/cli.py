"""The `dogs` command."""

from collections.abc import Sequence

from kats_and_dogs.core.errors import INTERRUPTED


def main(arguments: Sequence[str] | None = None) -> int:
    try:  # the imports take long enough for a Ctrl-C to land in them
        from kats_and_dogs.dogs.commands import run
    except KeyboardInterrupt:
        return INTERRUPTED
    return run(arguments)
