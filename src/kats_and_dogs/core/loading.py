"""The first few hundredths of a second, while a game's modules are imported."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130  # the status of a program ended by Ctrl-C


@contextmanager
def loading() -> Iterator[None]:
    """Nothing imported is garbage, so the collector need look at it neither now nor later."""
    gc.disable()
    try:
        yield
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    finally:
        gc.freeze()
        gc.enable()
