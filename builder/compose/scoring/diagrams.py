"""What a diagram shows: the formula's arrows and quadrants, and words for those who cannot see it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import chess

from builder.compose.scoring.formula_set import first_quadrant_formula, last_move_formula
from builder.compose.scoring.scored_board import ScoredBoard, decimals
from builder.compose.scoring.tables import score_table
from builder.compose.wording import Wording
from builder.diagnostics import Fault
from builder.document import Arrow, Board, Diagram, QuadrantLabel
from builder.formulas import Formula
from builder.source.boards import Setup

# More would hide the position; the table and the verdict still name the whole tie.
_MOST_ARROWS = 2


def plain_board(
    board: chess.Board,
    anchor: str,
    name: str,
    words: Wording,
    orientation: Literal["white", "black"] = "white",
) -> Board:
    def men(side: chess.Color) -> str:
        listed = [
            ("" if kind == chess.PAWN else words[f"symbol_{chess.piece_symbol(kind).upper()}"] + " ")
            + chess.square_name(square)
            for kind in reversed(chess.PIECE_TYPES)
            for square in board.pieces(kind, side)
        ]
        return ", ".join(listed) or words["board_no_men"]

    name = name.rstrip(".") or words["board_diagram"]
    alt = words.text(
        "board_alt", name=name, turn=words.turn(board.turn), white=men(chess.WHITE), black=men(chess.BLACK)
    )
    return Board(anchor, board.fen(), alt, orientation)


def scored_diagram(
    diagram: Diagram, setup: Setup, scored: ScoredBoard, formulas: Sequence[Formula], words: Wording
) -> Diagram:
    """With the author's arrows and marks, and each formula's table."""
    if formulas and not scored.features.moves:
        raise Fault("no-pick", "the game is over here, so there is nothing to score", "remove 'scores'")
    tables = tuple(score_table(scored, formula, words) for formula in formulas)
    board = marked_board(diagram.board, setup, scored, formulas, words)
    return replace(diagram, board=board, tables=tables, analysis=scored.analysis)


def marked_board(
    board: Board, setup: Setup, scored: ScoredBoard, formulas: Sequence[Formula], words: Wording
) -> Board:
    """With the author's marks, the last move formula's pick, the engine's move and the quadrants' values."""
    chooser, locator = last_move_formula(formulas), first_quadrant_formula(formulas)
    arrows = _arrows(scored, chooser) if chooser else ()
    board = replace(board, arrows=board.arrows + setup.arrows + arrows, marks=board.marks + setup.marks)
    if arrows and chooser:
        told = ", ".join(f"{a.tail}–{a.head} ({_meaning(a.role, chooser, words)})" for a in arrows)
        board = replace(board, alt=f"{board.alt} {words.text('board_arrows', arrows=told)}")
    if locator:
        ranking = scored.quadrants(locator)
        digits = decimals(locator, (row.total for row in ranking.rows))
        rows = sorted(ranking.rows, key=lambda row: row.name)
        labels = (
            QuadrantLabel(row.name, words.number(row.total, digits), row.name in ranking.top) for row in rows
        )
        board = replace(board, quadrants=tuple(labels))
    return board


def legend(board: Board, formula: Formula | None, words: Wording) -> tuple[tuple[str, str], ...]:
    roles = [
        role for role in ("agreed", "pick", "engine") if any(arrow.role == role for arrow in board.arrows)
    ]
    return tuple((role, _meaning(role, formula, words)) for role in roles if formula)


def _meaning(role: str, formula: Formula, words: Wording) -> str:
    return words.text(f"arrow_{role}", formula=formula.symbol)


def _arrows(scored: ScoredBoard, formula: Formula) -> tuple[Arrow, ...]:
    ranking, best = scored.ranking(formula), scored.analysis and scored.analysis.best.move
    picks = [move for move in ranking.picks if move != best]
    moves = [*picks[: _MOST_ARROWS - 1], best] if best else picks[:_MOST_ARROWS]
    return tuple(
        Arrow(
            chess.square_name(move.from_square),
            chess.square_name(move.to_square),
            "pick" if move != best else "agreed" if move in ranking.best else "engine",
        )
        for move in moves
    )
