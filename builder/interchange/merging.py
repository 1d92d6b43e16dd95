"""Three-way merging: the version last imported, the book's version of it, and the source's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

import chess

from builder.diagnostics import Fault, Report, Span
from builder.notation.comments import tidy
from builder.notation.movetext import read_movetext
from builder.notation.score import START, Score
from builder.notation.transcript import lay_out_movetext
from builder.notation.tree import MoveNode, score_of, tree_of

Side = Literal["source", "book"]
Flat = Mapping[str, str]
"""A file's values as text, with keys such as `title` and `game.white`."""

MOVE_KEYS = ("moves", "solution")
Thing = TypeVar("Thing")


@dataclass
class Merger:
    """`conflicts` names what both sides changed differently. The book's version stays, unless told."""

    prefer: Side | None = None
    conflicts: list[str] = field(default_factory=list)

    def fields(self, base: Flat, book: Flat, source: Flat) -> dict[str, str]:
        """The keys to change in the book's file. An empty value removes one."""
        changes = {}
        same_start = base.get("fen") == book.get("fen") == source.get("fen")
        for key in dict.fromkeys([*source, *base]):
            old, ours, theirs = (tidy(side.get(key, "")) for side in (base, book, source))
            if theirs in (old, ours):
                continue
            if key in MOVE_KEYS and ours != old and key in base and same_start:
                merged = self._moves(book.get("fen"), base[key], book.get(key, ""), source.get(key, ""), key)
            else:
                merged = source.get(key, "") if self._pick(old, ours, theirs, f"'{key}'") == theirs else None
            if merged is not None and tidy(merged) != ours:
                changes[key] = merged
        return changes

    def _pick(self, base: Thing, book: Thing, source: Thing, what: str) -> Thing:
        if base in (book, source) or book == source:
            return source if base == book else book
        self.conflicts.append(what)
        return source if self.prefer == "source" else book

    def _moves(self, fen: str | None, base: str, book: str, source: str, key: str) -> str | None:
        try:
            old, ours, theirs = (read_score(text, fen) for text in (base, book, source))
        except (Fault, ValueError):
            return (
                source if self._pick(base, book, source, f"'{key}', which has an error") == source else None
            )
        root = MoveNode()
        waiting: list[tuple[MoveNode, ...]] = [
            (root, *(tree_of(score)[START] for score in (old, ours, theirs)))
        ]
        while waiting:
            waiting += self._node(*waiting.pop())
        return lay_out_movetext(score_of(ours.start, root))

    def _node(self, merged: MoveNode, *sides: MoveNode) -> list[tuple[MoveNode, ...]]:
        """Fill in `merged`, and return its children that are still to be merged."""
        base, book, source = sides
        place = _name(book)
        for part in ("before", "after", "behind"):
            old, ours, theirs = (getattr(side, part) for side in sides)
            setattr(merged, part, self._pick(old, ours, theirs, f"the comment at {place}"))
        if book.move and source.move:
            nags = base.move.nags if base.move else []
            nags = self._pick(nags, book.move.nags, source.move.nags, f"the symbols of {place}")
            merged.move = replace(book.move, nags=nags)
        before, here, there = map(_children, sides)
        # The side that has changed the main line, or else the order, sets the order of the variations.
        was, is_here, is_there = (next(iter(side), None) for side in (before, here, there))
        main = self._pick(was, is_here, is_there, f"the move after {place}") if here and there else None
        reordered_here = [key for key in before if key in here] != [key for key in here if key in before]
        order = dict.fromkeys([*filter(None, [main]), *(here if reordered_here else ()), *there, *here])
        waiting: list[tuple[MoveNode, ...]] = []
        for key in order:
            if key in here and key in there:
                merged.children.append(MoveNode())
                waiting.append((merged.children[-1], before.get(key, MoveNode()), here[key], there[key]))
                continue
            node = here.get(key) or there[key]
            # One side has deleted this line. It goes, unless the other has worked on it.
            if key in before:
                old, ours, theirs = (_contents(side.get(key)) for side in (before, here, there))
                if not self._pick(old, ours, theirs, f"the line from {_name(node)}"):
                    continue
            merged.children.append(node)
        return waiting


def read_score(moves: str, fen: str | None) -> Score:
    """Of a project's file, whose warnings are for `viveka check` to give."""
    return read_movetext(moves, chess.Board(fen) if fen else chess.Board(), lambda *_: Span(""), Report())


def _children(node: MoveNode) -> dict[str, MoveNode]:
    """An annotator may repeat a move as a variation of itself, so each is numbered."""
    seen: Counter[str] = Counter()
    children = {}
    for child in node.children:
        assert child.move
        seen[child.move.san] += 1
        children[f"{child.move.san} {seen[child.move.san]}"] = child
    return children


def _contents(node: MoveNode | None) -> list[object]:
    return [
        (
            each.move and (each.move.san, each.move.nags),
            each.before,
            each.after,
            each.behind,
            len(each.children),
        )
        for each in (node.walk() if node else ())
    ]


def _name(node: MoveNode) -> str:
    if node.move is None:
        return "the start"
    after = node.move.board
    return (
        f"{after.fullmove_number - 1}...{node.move.san}"
        if after.turn
        else f"{after.fullmove_number}.{node.move.san}"
    )
