"""A command line, run by a real shell."""

import os
import shutil

from tests.support.terminal import environment, run


def in_shell(line, shell="sh", typed=""):
    path = os.pathsep.join([environment()["PATH"], os.defpath])
    return run(shutil.which(shell), "-c", line, typed=typed, PATH=path)
