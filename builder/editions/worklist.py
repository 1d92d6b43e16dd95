"""A comparison arranged by place, for an author to work through."""

from __future__ import annotations

from dataclasses import dataclass, field
from difflib import SequenceMatcher

from builder.diagnostics import Span, counted
from builder.document import Board, Book, Diagram, Position, ScoreTable, find_all
from builder.editions.changes import anchor_of, number_of, title_of
from builder.editions.comparison import BookComparison
from builder.editions.diff_text import describe_change, describe_pick, is_listed_for_rereading
from builder.editions.difference import VisibleChange
from builder.editions.false_claims import FalseClaim
from builder.editions.passages import Numbered, numbered_nodes, span_of
from builder.editions.rereading import Rereading

Stretch = tuple[str, str]
"""`same`, `old` or `new`, and some words."""


@dataclass(frozen=True, slots=True)
class BoardView:
    board: Board
    tables: tuple[ScoreTable, ...] = ()


@dataclass
class WorkItem:
    """One position, chapter or game. `boards` holds each diagram before and after."""

    anchor: str
    heading: str
    span: Span
    picks: list[str] = field(default_factory=list)
    boards: list[tuple[BoardView | None, BoardView]] = field(default_factory=list)
    claims: list[FalseClaim] = field(default_factory=list)
    reread: list[tuple[Rereading, list[Stretch]]] = field(default_factory=list)
    edits: list[tuple[VisibleChange, list[Stretch]]] = field(default_factory=list)
    others: list[str] = field(default_factory=list)

    @property
    def to_do(self) -> str:
        claims, reread = counted(len(self.claims), "false claim"), f"{len(self.reread)} to reread"
        return ", ".join([claims] * bool(self.claims) + [reread] * bool(self.reread))


def worklist(comparison: BookComparison) -> list[WorkItem]:
    """In the book's order. What has only been given a new number is left out."""
    old, new = (_nodes(side.book) for side in (comparison.old, comparison.new))
    items = {
        anchor: _item(node) for anchor, node in (new | {a: n for a, n in old.items() if a not in new}).items()
    }
    for claim in comparison.false_claims:
        items[claim.anchor].claims.append(claim)
    for each in comparison.difference.reread:
        items[f"{each.kind}-{each.id}"].reread.append((each, stretches(each.before, each.after)))
    for change, visible in zip(comparison.changes, comparison.difference.changes, strict=True):
        if is_listed_for_rereading(visible, comparison.difference):
            continue
        if change.what == "words" and visible.before != visible.after:
            items[change.anchor].edits.append((visible, stretches(visible.before, visible.after)))
        elif (
            change.what != "renumbered"
            and (line := describe_change(visible)) not in items[change.anchor].others
        ):
            items[change.anchor].others.append(line)
    redrawn = {
        (change.anchor, side.node.id if isinstance(side.node, Board) else side.node.board)
        for change in comparison.changes
        if (side := change.after) and isinstance(side.node, Board | ScoreTable)
    }
    picks: dict[str, list[str]] = {}
    for pick in comparison.difference.changed_picks:
        picks.setdefault(pick.position, []).append(describe_pick(pick))
    for anchor, item in items.items():
        before, after = _boards(old.get(anchor)), _boards(new.get(anchor))
        for name, view in after.items():
            item.picks += picks.get(name, [])
            if (anchor, name) in redrawn or (item.to_do and isinstance(new[anchor], Position)):
                item.boards.append((before.get(name), view))
        if item.boards:
            item.others = [line for line in item.others if not line.startswith(("board:", "tables:"))]
    return [item for item in items.values() if item.to_do or item.boards or item.edits or item.others]


def stretches(before: str, after: str) -> list[Stretch]:
    """The whole passage once, with the words that go and those that come."""
    old, new = before.split(), after.split()
    found = []
    for verb, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        found += [("same", old[a:b])] if verb == "equal" else [("old", old[a:b]), ("new", new[c:d])]
    return [(kind, " ".join(words)) for kind, words in found if words]


def _nodes(book: Book | None) -> dict[str, Book | Numbered]:
    return {anchor_of(book): book, **numbered_nodes(book)} if book else {}


def _item(node: Book | Numbered) -> WorkItem:
    kind, _, name = anchor_of(node).partition("-")
    label = f"{kind.capitalize()} {number_of(node) or ''}".strip()
    return WorkItem(anchor_of(node), f"{label}: {title_of(node) or name}", span_of(node))


def _boards(node: Book | Numbered | None) -> dict[str, BoardView]:
    """A position's own board, or the diagrams of a chapter or a game."""
    if isinstance(node, Position):
        return {node.board.id: BoardView(node.board, node.tables)}
    body = tuple(block for block in getattr(node, "body", ()) if not isinstance(block, Numbered))
    return {each.board.id: BoardView(each.board, each.tables) for each in find_all(body, Diagram)}
