"""The key to symbols, for every format: whichever symbols, markers, arrows and column heads a book uses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from builder.document import Board, Book, Game, ScoreTable, find_all
from builder.publish.pdf.part import ArrowSample

KeyLine = tuple[str | ArrowSample, str]

_TURN_MARKERS = {"w": {"white": "△", "black": "▽"}, "b": {"white": "▼", "black": "▲"}}
"""By the side to move and the side at the bottom: a marker points away from the mover's end."""


@dataclass(frozen=True, slots=True)
class KeyGroup:
    """A formula's group also has its `symbol`."""

    title: str
    lines: Sequence[KeyLine]
    symbol: str = ""


def key_groups(book: Book) -> list[KeyGroup]:
    words = book.words
    nodes = list(find_all(book.chapters, (ScoreTable, Board, Game)))
    tables = [node for node in nodes if isinstance(node, ScoreTable)]
    # A game's starting position is printed only as one of its diagrams.
    starts = {id(node.board) for node in nodes if isinstance(node, Game)}
    boards = [node for node in nodes if isinstance(node, Board) and id(node) not in starts]
    rows = [row for table in tables for row in table.rows]
    signs = (
        ("●", "pick", any(row.pick for row in rows)),
        ("☆", "engine", any(row.engine for row in rows)),
        ("†", "barred", any(row.bar for row in rows)),
    )
    groups = [
        KeyGroup(words["page_annotations"], book.symbols),
        KeyGroup(words["page_in_diagrams"], _in_diagrams(book, boards)),
        KeyGroup(
            words["page_in_tables"], [(sign, words[f"page_{name}"]) for sign, name, used in signs if used]
        ),
    ]
    heads: dict[str, dict[str, str]] = {}
    for table in tables:
        titled = {column.head: column.title for column in table.columns[1:] if column.title}
        heads.setdefault(table.formula.id, {}).update(titled)
    for formula in {table.formula.id: table.formula for table in tables}.values():
        groups.append(KeyGroup(formula.name, list(heads[formula.id].items()), formula.symbol))
    return [group for group in groups if group.lines]


def _in_diagrams(book: Book, boards: Sequence[Board]) -> list[KeyLine]:
    seen = {
        ("b" if board.fen.split()[1:2] == ["b"] else "w", board.orientation)
        for board in boards
        if board.show_turn
    }
    lines: list[KeyLine] = []
    for side, word in (("w", "white_to_move"), ("b", "black_to_move")):
        if markers := [sign for bottom, sign in _TURN_MARKERS[side].items() if (side, bottom) in seen]:
            lines.append(("\u00a0".join(markers), book.words[word]))
    roles = {arrow.role for board in boards for arrow in board.arrows}
    used = (role for role in ("pick", "engine", "agreed") if role in roles)
    return [*lines, *((ArrowSample(role), book.words[f"page_{role}"]) for role in used)]
