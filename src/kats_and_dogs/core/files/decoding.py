"""From the bytes of a file that a person has saved, to its text."""

from kats_and_dogs.core.errors import UserError

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Measure before changing these. With Windows-1250, £400 is often read as Ł400; and without 1254,
# which has nearly the same letters as 1252, Zoë is sometimes read as Zoл.
CODE_PAGES = ("cp1251", "cp1252", "cp1254")


def decoded(data: bytes) -> str:
    import chardet  # slow to start, so a launch with no file of the user's does without it

    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=UNICODE + CODE_PAGES)
    try:
        return data.decode(guess["encoding"] or "utf-8")
    except UnicodeError:
        raise UserError("this is not text in an encoding that the games read") from None
