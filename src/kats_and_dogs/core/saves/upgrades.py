"""Older recordings, brought up to date as they are read. The file itself is never rewritten."""

from typing import Any

FORMAT = 2


def upgraded_header(header: dict[str, Any]) -> dict[str, Any]:
    """Every later line of format 1 means the same in format 2, so only the header can change."""
    return header
