"""What a diagram shows: the formula's arrows and quadrants, and words for those who cannot see it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import chess

from builder.compose.scoring.scored_board import ScoredBoard, decimals
from builder.compose.wording import Wording
from builder.document import Arrow, Board, QuadrantLabel
from builder.formulas import Formula

# More would hide the position; the table and the verdict still name the whole tie.
_MOST_TIED_ARROWS = 3


def plain_board(board: chess.Board, anchor: str, name: str, say: Wording) -> Board:
    def men(side: chess.Color) -> str:
        listed = [
            ("" if kind == chess.PAWN else say[f"symbol_{chess.piece_symbol(kind).upper()}"] + " ")
            + chess.square_name(square)
            for kind in reversed(chess.PIECE_TYPES)
            for square in board.pieces(kind, side)
        ]
        return ", ".join(listed) or say["board_no_men"]

    name = name.rstrip(".") or say["board_diagram"]
    alt = say.text(
        "board_alt", name=name, turn=say.turn(board.turn), white=men(chess.WHITE), black=men(chess.BLACK)
    )
    return Board(anchor, board.fen(), alt)


def scored_board(board: Board, scene: ScoredBoard, formulas: Sequence[Formula], say: Wording) -> Board:
    """With the last move formula's pick, the engine's move and the first quadrant formula's values."""
    chooser = next((formula for formula in reversed(formulas) if not formula.ranks_quadrants), None)
    locator = next((formula for formula in formulas if formula.ranks_quadrants), None)
    arrows = _arrows(scene, chooser) if chooser else ()
    board = replace(board, arrows=(*board.arrows, *arrows))
    if arrows and chooser:
        told = ", ".join(f"{a.tail}–{a.head} ({_meaning(a.role, chooser, say)})" for a in arrows)
        board = replace(board, alt=f"{board.alt} {say.text('board_arrows', arrows=told)}")
    if locator:
        ranking = scene.quadrants(locator)
        digits = decimals(locator, (row.total for row in ranking.rows))
        rows = sorted(ranking.rows, key=lambda row: row.name)
        labels = (
            QuadrantLabel(row.name, say.number(row.total, digits), row.name in ranking.top) for row in rows
        )
        board = replace(board, quadrants=tuple(labels))
    return board


def legend(board: Board, formula: Formula | None, say: Wording) -> tuple[tuple[str, str], ...]:
    roles = [
        role for role in ("agreed", "pick", "engine") if any(arrow.role == role for arrow in board.arrows)
    ]
    return tuple((role, _meaning(role, formula, say)) for role in roles if formula)


def _meaning(role: str, formula: Formula, say: Wording) -> str:
    return say.text(f"arrow_{role}", formula=formula.symbol)


def _arrows(scene: ScoredBoard, formula: Formula) -> tuple[Arrow, ...]:
    ranking, best = scene.ranking(formula), scene.analysis and scene.analysis.best.move
    moves = dict.fromkeys([*ranking.picks[:_MOST_TIED_ARROWS], *([best] if best else [])])
    return tuple(
        Arrow(
            chess.square_name(move.from_square),
            chess.square_name(move.to_square),
            "pick" if move != best else "agreed" if move in ranking.best else "engine",
        )
        for move in moves
    )
