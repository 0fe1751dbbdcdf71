# +--------------------------------------------------------------------------------+
# | EXTRA CREDIT, the best first. EXTRA_CREDIT.md says how to try each.            |
# |                                                                                |
# |  * Night and the Torch of Discovery                                            |
# |  * Real time, with direct arrow keys                                           |
# |  * Houses and other obstacles                                                  |
# |  * More skills for Kats and the hunter                                         |
# |  * Kats show their next move                                                   |
# |  * Fakers, tells and bluffs                                                    |
# |  * The campaign                                                                |
# |  * Pixel art, animation and sound                                              |
# |  * Tutorial                                                                    |
# |  * Autosave, replays and scores                                                |
# |  * Bots                                                                        |
# |  * Seeds, sizes and difficulties                                               |
# |  * Explore, look and the mouse                                                 |
# |  * Accessibility                                                               |
# +--------------------------------------------------------------------------------+
"""The `kats` command."""

import gc
from collections.abc import Sequence

from kats_and_dogs.core.errors import INTERRUPTED


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # imports make many objects and no garbage, so collecting would only slow them
    try:  # they take long enough for a Ctrl-C to land in them
        from kats_and_dogs.kats.commands import run
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        gc.freeze()
        gc.enable()
    return run(arguments)
