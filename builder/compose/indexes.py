"""What is gathered from the finished chapters: the indexes and the key to symbols."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from builder.compose.wording import Wording
from builder.document import Game, IndexEntry, Ply, Position
from builder.notation import NAG_OF, SYMBOLS, spell


def _filing_key(heading: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFKD", heading.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return bare.translate(str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})), heading


def _index(entries: Iterable[tuple[str, str]]) -> tuple[IndexEntry, ...]:
    anchors: dict[str, dict[str, None]] = defaultdict(dict)
    for heading, anchor in entries:
        if heading:
            anchors[heading][anchor] = None
    return tuple(IndexEntry(heading, tuple(anchors[heading])) for heading in sorted(anchors, key=_filing_key))


def player_index(entries: Iterable[Position | Game]) -> tuple[IndexEntry, ...]:
    games = (
        (entry.game if isinstance(entry, Position) else entry.details, entry.anchor) for entry in entries
    )
    return _index((name, anchor) for game, anchor in games if game for name in (game.white, game.black))


def theme_index(entries: Iterable[Position | Game]) -> tuple[IndexEntry, ...]:
    return _index(
        (theme[:1].upper() + theme[1:], entry.anchor) for entry in entries for theme in entry.themes
    )


def symbol_key(plies: Iterable[Ply], notation: str, words: Wording) -> tuple[tuple[str, str], ...]:
    """Only the pieces, signs and symbols that the book uses."""
    sans, nags = set(), set()
    for ply in plies:
        sans.add(ply.san)
        nags |= {NAG_OF[SYMBOLS[nag]] for nag in ply.nags if nag in SYMBOLS}
    letters, bare = set("".join(sans)), {san.rstrip("+#") for san in sans}
    signs = {"x": "capture", "+": "check", "#": "mate", "O-O": "short", "O-O-O": "long"}
    names = {piece: piece for piece in "KQRBN"} | signs
    used = [(spell(sign, notation), name) for sign, name in names.items() if sign in letters or sign in bare]
    used += [(SYMBOLS[nag], str(nag)) for nag in sorted(nags)]
    return tuple((sign, words[f"symbol_{name}"]) for sign, name in used)
