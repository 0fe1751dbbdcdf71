import subprocess
import sys

import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.decoding import decoded

WESTERN = "Car,Price,Area\r\nCitroën,£400,3 m²\r\nHélène’s van,£500,4 m²\r\n"
CYRILLIC = "Name,Speed\r\nШарик,4\r\nЖучка,7\r\nБелка,2\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode(encoding):
    assert decoded((WESTERN + CYRILLIC).encode(encoding)) == WESTERN + CYRILLIC


@pytest.mark.parametrize(("text", "encoding"), [(WESTERN, "cp1252"), (CYRILLIC, "cp1251")])
def test_a_windows_code_page(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_the_only_accent_may_come_at_the_end_of_a_long_file():
    text = "Rex\n" * 100_000 + "Zoë"
    assert decoded(text.encode()) == text


def test_what_is_not_text_is_refused():
    with pytest.raises(UserError, match="not text"):
        decoded(bytes(range(256)))


@pytest.mark.parametrize("arguments", [["deck"], ["deck", "planets"]])
def test_the_games_own_files_are_read_without_the_slow_library(arguments):
    script = (
        "import sys; from kats_and_dogs.dogs.cli import main;"
        f"sys.exit(main({arguments}) or 'chardet' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True)
    assert run.returncode == 0
