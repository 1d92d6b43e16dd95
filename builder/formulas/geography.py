"""Quadrants, rings and phases."""

from __future__ import annotations

from typing import Literal

import chess

from builder.formulas.exchange import value_at

QUADRANTS = ("Q1", "Q2", "Q3", "Q4")
Phase = Literal["opening", "middlegame", "endgame"]
ENDGAME_MATERIAL = 26
LAST_OPENING_MOVE = 12


def quadrant_of(square: chess.Square, side: chess.Color) -> str:
    """Q1 and Q2 are `side`'s own half, queenside then kingside; Q3 and Q4 the other half."""
    their_half = (chess.square_rank(square) >= 4) == (side == chess.WHITE)
    return QUADRANTS[2 * their_half + (chess.square_file(square) >= 4)]


_MASKS = {
    (name, side): sum(chess.BB_SQUARES[s] for s in chess.SQUARES if quadrant_of(s, side) == name)
    for name in QUADRANTS
    for side in chess.COLORS
}


def quadrant_mask(name: str, side: chess.Color) -> chess.Bitboard:
    return _MASKS[name, side]


def ring(square: chess.Square) -> int:
    """0 for the four central squares, 3 for the edge."""
    return max(abs(2 * chess.square_file(square) - 7), abs(2 * chess.square_rank(square) - 7)) // 2


def phase(board: chess.Board) -> Phase:
    pieces = chess.scan_forward(board.occupied & ~board.pawns)
    if sum(value_at(board, square) for square in pieces) <= ENDGAME_MATERIAL:
        return "endgame"
    return "opening" if board.fullmove_number <= LAST_OPENING_MOVE else "middlegame"
