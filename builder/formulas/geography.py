"""Quadrants, rings, ranks and phases."""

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


def rank_of(square: chess.Square, side: chess.Color) -> int:
    """From 0 for `side`'s back rank to 7."""
    return chess.square_rank(square if side == chess.WHITE else chess.square_mirror(square))


def passed_pawns(board: chess.BaseBoard, side: chess.Color) -> chess.Bitboard:
    """Pawns with no enemy pawn ahead of them on their own file or the next."""
    shift = chess.shift_down if side == chess.WHITE else chess.shift_up
    stopped = shift(board.pieces_mask(chess.PAWN, not side))
    stopped |= chess.shift_left(stopped) | chess.shift_right(stopped)
    for _ in range(5):
        stopped |= shift(stopped)
    return board.pieces_mask(chess.PAWN, side) & ~stopped


def phase(board: chess.Board) -> Phase:
    pieces = chess.scan_forward(board.occupied & ~board.pawns)
    if sum(value_at(board, square) for square in pieces) <= ENDGAME_MATERIAL:
        return "endgame"
    return "opening" if board.fullmove_number <= LAST_OPENING_MOVE else "middlegame"
