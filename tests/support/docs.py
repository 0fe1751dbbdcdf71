import re

from tests.support import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, *languages):
    return re.findall(rf"```(?:{'|'.join(languages)})\n(.*?)```", page(name), re.DOTALL)
