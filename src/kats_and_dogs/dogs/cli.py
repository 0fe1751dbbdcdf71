"""The `dogs` command."""

from collections.abc import Sequence

from kats_and_dogs.core.loading import loading


def main(arguments: Sequence[str] | None = None) -> int:
    with loading():
        from kats_and_dogs.dogs.commands import run
    return run(arguments)
