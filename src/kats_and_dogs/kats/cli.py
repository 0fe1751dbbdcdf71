# +--------------------------------------------------------------------------------+
# | EXTRA CREDIT (EXTRA_CREDIT.md says how to try each, and where its code is)     |
# |                                                                                |
# |  * Houses and other obstacles                                                  |
# |  * Night and the Torch of Discovery                                            |
# |  * Direct keyboard input                                                       |
# |  * Kats that find their way round houses                                       |
# |  * Giggles in the dark                                                         |
# |  * Seeds, sizes and difficulties                                               |
# |  * Autosave and resume                                                         |
# |  * Replays                                                                     |
# |  * Scores and streaks                                                          |
# |  * Sound                                                                       |
# |  * Animation and a flickering torch                                            |
# |  * Large windows                                                               |
# |  * Jokes that last                                                             |
# |  * Know your odds                                                              |
# |  * Explore and mouse                                                           |
# |  * Kats show their next move                                                   |
# |  * Kats are cover                                                              |
# |  * Ambushes, antics and tells                                                  |
# |  * Call its bluff                                                              |
# |  * Quick changes, and a can to rattle                                          |
# |  * Tutorial                                                                    |
# |  * Real time                                                                   |
# |  * The campaign                                                                |
# |  * A story with a climax                                                       |
# |  * Keepsakes                                                                   |
# |  * Hunters, levels and unlocks                                                 |
# |  * Senses, naps and boxes                                                      |
# |  * More skills for Kats: breeds and a boss                                     |
# |  * More skills for the hunter: gadgets                                         |
# |  * Bots                                                                        |
# |  * Plain mode                                                                  |
# |  * Settings, themes and your own keys                                          |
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
