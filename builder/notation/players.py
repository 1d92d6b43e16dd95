"""What stands where PGN has a player's name, which is not always one."""

from __future__ import annotations

import re

_LABEL = re.compile(
    r"""\[[-+=]?\d{4}\.\d\d\w*\]  # ChessBase's code for an endgame's material
    | \(.*\)
    | (?:white|black)[ ](?:to[ ](?:move|play)|moves|plays|wins|draws)\b.*
    | (?:wei(?:ß|ss)|schwarz)[ ](?:am[ ]zuge?|zieht|gewinnt)\b.*
    | trait[ ]aux[ ](?:blancs|noirs)\b.* | les[ ](?:blancs|noirs)[ ]jouent\b.*
    | juegan[ ](?:las[ ])?(?:blancas|negras)\b.*""",
    re.IGNORECASE | re.VERBOSE,
)
_UNKNOWN = re.compile(r"[?.\s*-]*|N\.? ?N\.?|(?i:unknown|anonymous)")


def is_label(name: str) -> bool:
    """Words about the position, such as `Black to move`. The other name is then a title too."""
    return bool(_LABEL.fullmatch(name.strip()))


def is_unknown(name: str) -> bool:
    """Somebody played, and nobody knows who."""
    return bool(_UNKNOWN.fullmatch(name.strip()))


def surname(name: str) -> str:
    return name.partition(",")[0].strip()
