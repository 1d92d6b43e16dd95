"""What the readers find in a file, whatever its format."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import chess

from builder.diagnostics import Report, Span
from builder.notation.movetext import BadVariations
from builder.notation.score import Score


@dataclass(frozen=True, slots=True)
class Dialect:
    """How to read: the piece letters, and what becomes of impossible positions and illegal variations."""

    notation: str = "en"
    teaching: bool = False
    bad_variations: BadVariations = "raise"


@dataclass(slots=True)
class ParsedGame:
    """`tags` are all but those that `score` holds: FEN, SetUp and Result."""

    tags: dict[str, str]
    score: Score
    teaching: bool = False


@dataclass(slots=True)
class ParsedPosition:
    """Moves are English SAN. `solution` is one line; `also` and `avoid` are other first moves.

    `mate_in` is negative if the side to move is the one that is mated.
    """

    board: chess.Board
    name: str = ""
    title: str = ""
    solution: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    mate_in: int = 0
    comments: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    tags: dict[str, str] = field(default_factory=dict)
    teaching: bool = False
    last_move: str = ""

    @property
    def is_exercise(self) -> bool:
        return bool(self.solution or self.avoid)


Parsed = ParsedGame | ParsedPosition


@dataclass(frozen=True, slots=True)
class FileEntry:
    """A game or position, found but not yet read: enough to select it by, at the speed of a scan.

    `read` checks every move, and raises a `Fault` that costs this entry alone.
    """

    number: int
    span: Span
    size: int
    read: Callable[[Report], Parsed]
    players: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    ratings: tuple[str, ...] = ()
    tags: Mapping[str, str] = field(default_factory=dict)


def read_rating(text: str) -> int | None:
    """Also as a spreadsheet writes it: 1,493 or 1 493 or 1493.0 or 1.493E+03."""
    if not text.isascii() or not text.isdigit():
        text = unicodedata.normalize("NFKC", text).strip()
        if re.fullmatch(r"[0-9]([.,][0-9]+)?[Ee]\+?0?[23]", text):
            return round(float(text.replace(",", ".")))
        text = re.sub(r"(?<=\A[0-9])[,.' ](?=[0-9]{3})|(?<=[0-9]{3})[.,]0+\Z", "", text)
    return int(text) if re.fullmatch("[0-9]{1,4}", text) else None
