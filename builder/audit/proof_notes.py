"""Putting stored findings beside their moves, for the margin of a proof."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from typing import Any

from builder.audit.findings import AuditFinding
from builder.audit.stored import stored_findings
from builder.diagnostics import Diagnostic
from builder.document import Book, Game, Ply, find_all
from builder.source.sources import Sources
from builder.store import Store


def flag_findings(sources: Sources, store: Store, book: Book) -> tuple[Book, list[Diagnostic]]:
    """The book with a `flag` on each move that has a finding, and the findings. The pages look the same."""
    findings = stored_findings(sources, store, [book], whole_book=False)
    flagged = {
        id(ply): replace(ply, flag=found.move.span) for found in findings if (ply := _ply(book, found))
    }
    notes = [
        Diagnostic("warning", found.code, found.message(book.design.notation), span=found.move.span)
        for found in findings
    ]
    return (_replaced(book, flagged) if flagged else book), notes


def _ply(book: Book, finding: AuditFinding) -> Ply | None:
    """A move in prose knows its place in the file. A game's is found by its position."""
    move = finding.move
    if typed := next((ply for ply in find_all(book, Ply) if ply.span == move.span), None):
        return typed
    games = tuple(game for game in find_all(book, Game) if game.variation or game.span.file == move.span.file)
    same = (ply for ply in find_all(games, Ply) if (ply.fen, ply.uci) == (move.fen, move.uci))
    return next((ply for ply in same if not finding.nag or finding.nag in ply.nags), None)


def _replaced(node: Any, by_identity: dict[int, Ply]) -> Any:
    """Only the nodes on the way to a replaced move are copied."""
    if isinstance(node, Ply):
        return by_identity.get(id(node), node)
    if isinstance(node, tuple):
        items = tuple(_replaced(item, by_identity) for item in node)
        return items if any(new is not old for new, old in zip(items, node, strict=True)) else node
    if is_dataclass(node) and not isinstance(node, type):
        branches = {each.name: getattr(node, each.name) for each in fields(node) if each.compare}
        new = {name: _replaced(old, by_identity) for name, old in branches.items()}
        return replace(node, **new) if any(new[name] is not branches[name] for name in new) else node
    return node
