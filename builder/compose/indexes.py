"""What is gathered from the finished chapters: the indexes, the glossary and the key to symbols."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from builder.compose.prose.context import ProseContext
from builder.compose.prose.text import compose_phrase
from builder.compose.wording import Wording
from builder.document import Game, GameDetails, GlossaryEntry, IndexEntry, Ply, Position
from builder.notation import NAG_OF, SYMBOLS, spell
from builder.source.located import Scalar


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


def _games(entries: Iterable[Position | Game]) -> Iterator[tuple[GameDetails, str]]:
    for entry in entries:
        if game := entry.game if isinstance(entry, Position) else entry.details:
            yield game, entry.anchor


def player_index(entries: Iterable[Position | Game]) -> tuple[IndexEntry, ...]:
    return _index((name, anchor) for game, anchor in _games(entries) for name in (game.white, game.black))


def game_index(entries: Iterable[Position | Game]) -> tuple[IndexEntry, ...]:
    """By the players' surnames. A game whose players are not both named is left out."""

    def heading(game: GameDetails) -> str:
        surnames = " – ".join(name.partition(", ")[0] for name in (game.white, game.black))
        return ", ".join(filter(None, [surnames, game.occasion]))

    return _index((heading(game), anchor) for game, anchor in _games(entries) if game.white and game.black)


def glossary(context: ProseContext, meanings: Mapping[Scalar, Scalar]) -> tuple[GlossaryEntry, ...]:
    return tuple(
        GlossaryEntry(context.words.title(term), compose_phrase(context, meanings[term]))
        for term in sorted(meanings, key=_filing_key)
        if meanings[term].strip()
    )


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
