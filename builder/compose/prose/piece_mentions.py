"""Finding "the knight on f6" in plain English prose, where no board has that piece."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import islice

import chess

from builder.diagnostics import Report, Span

_KIND = "(?P<kind>king|queen|rook|bishop|knight|pawn)"
_SQUARE = r"[a-h][1-8]\b"
_OWNER = r"\b(?:the|his|her|its|their|your|my|our|that|this|(?P<owner>white|black)['’]s)"
_ADJECTIVES = r"(?:\s+(?P<colour>white|black)|\s+[a-z]+(?:-[a-z]+)?)??"
_MENTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_OWNER}{_ADJECTIVES}\s+{_KIND}\s+(?:on|at)\s+(?P<squares>{_SQUARE})",
        rf"{_OWNER}{_ADJECTIVES}\s+{_KIND}s\s+(?:on|at)\s+(?P<squares>{_SQUARE}(?:(?:,|\s+and)\s+{_SQUARE})*)",
        rf"{_OWNER}(?:\s+(?P<colour>white|black))?\s+(?P<squares>{_SQUARE})(?:-|\s+){_KIND}\b(?!\s+(?:push|break|fork|check|move|sac))",
    )
]
# "Puts the rook on d1" says where a piece is to go, not where it stands.
_SUPPOSED = re.compile(
    r"\b(?:(?:put|plac|plant|post|land|park|install|establish)(?:s|e[sd]?|t?ing)?|having)\s(?:[^.;:!?]*\s(?:and|or))?\s*\Z"
    r"|\b(?:gets?|getting|got|wants?|needs?|develop\w*|bring\w*|sacrific\w+|were|imagine|suppose)\s+\Z",
    re.IGNORECASE,
)
_MOST_MENTIONS = 200  # in one passage, to bound the time that a generated text can take
_WOULD = re.compile(r"\s+would\b")


def warn_of_absent_pieces(
    text: str,
    boards: Callable[[], Iterable[chess.BaseBoard]],
    locate: Callable[[int, int], Span],
    report: Report,
) -> None:
    """`boards` gives every position that the passage shows. It is called only if a piece is named."""
    for found in islice((found for pattern in _MENTIONS for found in pattern.finditer(text)), _MOST_MENTIONS):
        start, end = found.span()
        if _SUPPOSED.search(text, max(0, start - 120), start) or _WOULD.match(text, end):
            continue
        kind, colour = found["kind"].lower(), (found["colour"] or found["owner"] or "").lower()
        sides = [colour == "white"] if colour else chess.COLORS
        pieces = [chess.Piece(chess.PIECE_NAMES.index(kind), side) for side in sides]
        for square in re.findall(_SQUARE, found["squares"].lower()):
            if not any(board.piece_at(chess.parse_square(square)) in pieces for board in boards()):
                message = f"there is no {f'{colour} {kind}'.strip()} on {square}, here or in these lines"
                hint = "correct the square, or give the moves that bring the piece there"
                report.warning("no-such-piece", message, hint, locate(start, end - start))
