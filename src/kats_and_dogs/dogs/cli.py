"""The `dogs` command."""

import gc
from collections.abc import Sequence

from kats_and_dogs.core.errors import INTERRUPTED


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # imports make many objects and no garbage, so collecting would only slow them
    try:  # they take long enough for a Ctrl-C to land in them
        from kats_and_dogs.dogs.commands import run
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        gc.freeze()
        gc.enable()
    return run(arguments)
