"""What stands where PGN has a player's name, which is not always one."""

from __future__ import annotations

import re

MATERIAL_CODE = re.compile(r"\[[-+=]?\d{4}\.\d\d\w*\]")
"""ChessBase writes an endgame's material, such as [+4844.88e1e8], where Black's name goes."""
_LABEL = re.compile(
    r"""\(.*\)
    | (?:white|black)[ ](?:to[ ](?:move|play)|moves|plays|wins|draws)\b.*
    | (?:wei(?:ß|ss)|schwarz)[ ](?:am[ ]zuge?|zieht|gewinnt)\b.*
    | trait[ ]aux[ ](?:blancs|noirs)\b.* | les[ ](?:blancs|noirs)[ ]jouent\b.*
    | juegan[ ](?:las[ ])?(?:blancas|negras)\b.*""",
    re.IGNORECASE | re.VERBOSE,
)
_UNKNOWN = re.compile(r"[?.\s*-]*|N\.? ?N\.?|(?i:unknown|anonymous)")


def is_label(name: str) -> bool:
    """Words about the position, such as `Black to move`. The other name is then a title too."""
    return bool(_LABEL.fullmatch(name.strip()) or MATERIAL_CODE.fullmatch(name))


def is_unknown(name: str) -> bool:
    """Somebody played, and nobody knows who."""
    return bool(_UNKNOWN.fullmatch(name.strip()))


def surname(name: str) -> str:
    return name.partition(",")[0].strip()
