"""One game in a real terminal and again in this process, which says what each frame must be."""

import time

from kats_and_dogs.term.manager import KEY_REPEAT_GAP


def press_on_both(terminal, rig, *keys):
    for key in keys:
        terminal.press(key).expect(rig.press(key).wait(0.001)[-1])
        if rig.manager._held_until > rig.clock:
            time.sleep(2 * KEY_REPEAT_GAP)  # or the next press would pass for a held key
