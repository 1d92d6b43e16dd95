"""What is gathered from the finished chapters: the indexes, the glossary and the key to symbols."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from builder.compose.prose.context import ProseContext
from builder.compose.prose.text import compose_phrase
from builder.compose.wording import Wording
from builder.document import Game, GameDetails, GlossaryEntry, IndexEntry, Ply, Position
from builder.notation import NAG_OF, SYMBOLS, spell
from builder.notation.players import is_label, is_unknown, surname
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


def _divided_index(entries: Iterable[tuple[str, str, str]]) -> tuple[IndexEntry, ...]:
    """From headings, subheadings and anchors. An anchor without a subheading stands with its heading."""
    headings: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for heading, subheading, anchor in entries:
        headings[heading].append((subheading, anchor))
    return tuple(
        IndexEntry(heading, tuple(anchor for sub, anchor in under if not sub), _index(under))
        for heading, under in sorted(headings.items(), key=lambda item: _filing_key(item[0]))
    )


def _games(entries: Iterable[Position | Game]) -> Iterator[tuple[GameDetails, str]]:
    """Without those whose `players` are a title, such as `Always mate – Black to move`."""
    for entry in entries:
        game = entry.game if isinstance(entry, Position) else entry.details
        if game and not is_label(game.white) and not is_label(game.black):
            yield game, entry.anchor


def player_index(entries: Iterable[Position | Game], *, opponents: bool = False) -> tuple[IndexEntry, ...]:
    sides = [
        (name, other, anchor, had_white)
        for game, anchor in _games(entries)
        for name, other, had_white in ((game.white, game.black, True), (game.black, game.white, False))
        if not is_unknown(name)
    ]
    if not opponents:
        return _index((name, anchor) for name, _, anchor, _ in sides)
    namesakes = Counter(map(surname, {name for name, *_ in sides}))
    as_white = {(name, anchor) for name, _, anchor, had_white in sides if had_white}

    def with_colours(entry: IndexEntry, name: str) -> IndexEntry:
        strong = tuple(anchor for anchor in entry.anchors if (name, anchor) in as_white)
        return replace(entry, strong=strong, entries=tuple(with_colours(e, name) for e in entry.entries))

    index = _divided_index(
        (name, other if namesakes[surname(other)] > 1 else surname(other), anchor)
        for name, other, anchor, _ in sides
    )
    return tuple(with_colours(entry, entry.heading) for entry in index)


def game_index(entries: Iterable[Position | Game]) -> tuple[IndexEntry, ...]:
    """By the players' surnames. A game whose players are not both named is left out."""
    games = [(game, anchor) for game, anchor in _games(entries) if game.white and game.black]
    # In a book of one tournament, only the round tells two games apart.
    one_event = len({game.occasion for game, _ in games}) == 1 and all(game.round for game, _ in games)

    def heading(game: GameDetails) -> str:
        surnames = f"{surname(game.white)} – {surname(game.black)}"
        return (
            f"{surnames} ({game.round})" if one_event else ", ".join(filter(None, [surnames, game.occasion]))
        )

    return _index((heading(game), anchor) for game, anchor in games)


def opening_index(entries: Iterable[Position | Game]) -> tuple[IndexEntry, ...]:
    """By name, and under it by ECO code and variation, as in `Sicilian Defence: Najdorf`."""
    filed = []
    for game in entries:
        if isinstance(game, Game) and game.details and any(game.details.filed_under):
            eco, opening = game.details.filed_under
            name, _, variation = opening.partition(": ")
            filed.append(
                (name, f"{eco} {variation}".strip(), game.anchor) if name else (eco, "", game.anchor)
            )
    return _divided_index(filed)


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
