"""An edition's numbers and words as plain data: what `diff` compares and `verify` recomputes."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import Any, assert_never

from builder.diagnostics import Fault
from builder.document import (
    Board,
    Book,
    Chapter,
    Chart,
    Claim,
    Diagram,
    Equation,
    Exercise,
    Exercises,
    Footnote,
    Game,
    Heading,
    Image,
    Listing,
    Paragraph,
    Position,
    Quotation,
    ScoreTable,
    Styled,
    Table,
    Tip,
    all_blocks,
    find_all,
    plain,
)
from builder.formulas import Formula

FORMAT = 1
Snapshot = dict[str, Any]


def take_snapshot(book: Book) -> Snapshot:
    """`positions` holds worked positions, exercises, and the chapters' diagrams that have tables."""
    positions: dict[str, Any] = {}
    for chapter in book.chapters:
        for node in find_all(chapter.body, (Position, Exercise, Diagram)):
            if isinstance(node, Exercise):
                positions[node.solution.id] = _position(node.solution, "exercise") | {
                    "task": plain(node.task)
                }
            elif isinstance(node, Position):
                positions.setdefault(node.id, _position(node, "position"))
            elif isinstance(node, Diagram) and node.tables:
                title = plain(node.caption) or chapter.title
                positions[node.board.id] = {"kind": "diagram", "title": title} | _scored(
                    node.board, node.tables
                )
    marked: list[Styled | Claim] = list(find_all(book, (Styled, Claim)))
    return {
        "format": FORMAT,
        "title": book.title,
        "slug": book.slug,
        "edition": book.edition,
        "edition_title": book.edition_title,
        "draft": book.draft,
        "formulas": {formula.id: _formula(formula) for formula in book.formulas},
        "chapters": {chapter.id: _chapter(chapter) for chapter in book.chapters},
        "front_and_back": _paragraphs((book.copyright, book.colophon, book.bibliography, book.cover.back)),
        "positions": positions,
        "values": [
            plain(node.children) for node in marked if isinstance(node, Styled) and node.style == "value"
        ],
        "false_claims": [_claim(node) for node in marked if isinstance(node, Claim) and not node.holds],
    }


def _formula(formula: Formula) -> dict[str, Any]:
    terms = {
        s.letter: {
            "term": s.term,
            "weight": f"{s.weight.normalize():f}",
            "constant": s.constant,
            "transform": s.transform,
        }
        for s in formula.summands
    }
    return {"symbol": formula.symbol, "terms": terms, "scan": list(formula.scan), "safety": formula.safety}


def _chapter(chapter: Chapter) -> dict[str, Any]:
    own = [block for block in chapter.body if not isinstance(block, Position | Exercises)]
    return {"title": chapter.title, "number": chapter.number, "text": _paragraphs(tuple(own))}


def _paragraphs(blocks: object) -> list[str]:
    found = []
    for node in all_blocks(blocks):
        match node:
            case Paragraph() | Heading():
                found.append(plain(node.children))
            case Table():
                found += [plain(node.caption), *(" | ".join(map(plain, r)) for r in (node.head, *node.rows))]
            case Chart():
                found += [plain(node.caption), node.alt]
            case Diagram():
                found += [plain(node.caption), node.board.fen]
            case Game() | Tip():
                found.append(node.title)
            case Listing() | Quotation() | Image() | Equation() | Position() | Exercises():
                pass
            case _:
                assert_never(node)
    found += (plain(note.body) for note in find_all(blocks, Footnote))
    return [text for text in found if text]


def _position(position: Position, kind: str) -> dict[str, Any]:
    game = position.game
    return {
        "kind": kind,
        "number": position.number,
        "title": position.title,
        "game": ", ".join(filter(None, [game.players, game.occasion])) if game else "",
        **_scored(position.board, position.tables),
        "text": _paragraphs(position.text),
        "notes": {note.formula: _paragraphs(note.body) for note in position.notes},
    }


def _scored(board: Board, tables: tuple[ScoreTable, ...]) -> dict[str, Any]:
    return {
        "fen": board.fen,
        "board": {
            "orientation": board.orientation,
            "arrows": [[arrow.tail, arrow.head, arrow.role] for arrow in board.arrows],
            "marks": [[mark.square, mark.colour] for mark in board.marks],
            "quadrants": [[label.name, label.value, label.top] for label in board.quadrants],
        },
        "tables": {table.formula.id: _table(table) for table in tables},
    }


def _table(table: ScoreTable) -> dict[str, Any]:
    return {
        "ranks": "quadrants" if table.formula.ranks_quadrants else "moves",
        "picks": list(table.picks),
        "loss": table.loss,
        "columns": [column.head for column in table.columns],
        "roles": [column.role for column in table.columns],
        "rows": [[row.name, *row.cells] for row in table.rows],
        "verdict": plain(table.verdict),
    }


def _claim(claim: Claim) -> dict[str, Any]:
    place = {key: value for key, value in asdict(claim.span).items() if key in ("file", "line", "column")}
    sentence = claim.span.source_line.strip()
    return place | {
        "claim": claim.statement,
        "words": plain(claim.children),
        "now": claim.finding,
        "source": sentence,
    }


def dumps(snapshot: Snapshot) -> bytes:
    return json.dumps(snapshot, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def loads(data: bytes) -> Snapshot:
    try:
        snapshot: Snapshot = json.loads(data)
        if snapshot["format"] > FORMAT:
            raise Fault("newer-format", "this snapshot is in a newer format", "upgrade viveka-press")
        whole = all(isinstance(snapshot[key], dict) for key in ("formulas", "chapters", "positions"))
    except (ValueError, KeyError, TypeError):
        whole = False
    if not whole:
        raise Fault("bad-snapshot", "this is not a snapshot of an edition", "restore it from version control")
    return snapshot
