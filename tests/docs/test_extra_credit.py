import re

from tests.support import ROOT

PAGE = (ROOT / "EXTRA_CREDIT.md").read_text(encoding="utf-8")


def test_the_comment_box_and_the_page_list_the_same_extras():
    source = (ROOT / "src/kats_and_dogs/kats/cli.py").read_text(encoding="utf-8")
    boxed = re.findall(r"^# \|  \* (.+?) +\|$", source.partition('"""')[0], re.MULTILINE)
    assert len(boxed) >= 6
    assert boxed == re.findall(r"^\| \*\*(.+?)\*\*", PAGE, re.MULTILINE)


def test_each_extra_points_to_code_that_exists():
    for row in re.findall(r"^\| \*\*.*", PAGE, re.MULTILINE):
        files = re.findall(r"`([\w/]+\.py)`", row)
        assert files
        assert all((ROOT / "src/kats_and_dogs" / name).is_file() for name in files)
