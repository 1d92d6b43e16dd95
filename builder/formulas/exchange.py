"""Counting an exchange on one square, by geometry: pins and checks are ignored."""

from __future__ import annotations

import chess

# The king is never at stake, so it is worth nothing as a target.
VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def value_at(board: chess.BaseBoard, square: chess.Square) -> int:
    piece_type = board.piece_type_at(square)
    return VALUES[piece_type] if piece_type else 0


def material_balance(board: chess.BaseBoard, side: chess.Color) -> int:
    """Pawns' worth that `side` is ahead."""
    return sum(
        value * (board.pieces_mask(kind, side).bit_count() - board.pieces_mask(kind, not side).bit_count())
        for kind, value in VALUES.items()
    )


def exchange(board: chess.BaseBoard, square: chess.Square) -> int:
    """What the other side wins by starting to capture the piece on `square` (v1 paper, equation 5)."""
    value = value_at(board, square)
    return _gain(board, square, not board.color_at(square), board.occupied, value) if value else 0


def loss_on_arrival(board: chess.Board, move: chess.Move) -> int:
    """What the other side would win by an exchange on the move's square, without playing the move."""
    origin, square = chess.BB_SQUARES[move.from_square], move.to_square
    value = VALUES[move.promotion] if move.promotion else value_at(board, move.from_square)
    return _gain(board, square, not board.turn, board.occupied ^ origin, value) if value else 0


def attacked_squares(board: chess.BaseBoard, side: chess.Color) -> chess.Bitboard:
    attacked = 0
    for square in chess.scan_reversed(board.occupied_co[side]):
        attacked |= board.attacks_mask(square)
    return attacked


def loose_pieces(board: chess.BaseBoard, side: chess.Color) -> dict[chess.Square, int]:
    """The squares on which `side` would lose an exchange, with how much."""
    targets = chess.scan_forward(attacked_squares(board, not side) & board.occupied_co[side])
    return {square: gain for square in targets if (gain := exchange(board, square))}


def is_safe(board: chess.BaseBoard, square: chess.Square) -> bool:
    """The one-step rule: unattacked, or defended and attacked by nothing cheaper."""
    side = bool(board.color_at(square))
    attackers = board.attackers_mask(not side, square)
    if not attackers:
        return True
    value = value_at(board, square)
    cheaper = any(value_at(board, other) < value for other in chess.scan_forward(attackers & ~board.kings))
    return not cheaper and bool(board.attackers_mask(side, square))


def _gain(board: chess.BaseBoard, square: chess.Square, side: chess.Color, occupied: int, value: int) -> int:
    attackers = board.attackers_mask(side, square, occupied) & occupied
    if not attackers:
        return 0
    ladder = ((board.pawns, 1), (board.knights | board.bishops, 3), (board.rooks, 5), (board.queens, 9))
    for pieces, worth in ladder:
        if cheapest := attackers & pieces:
            # Equally cheap attackers uncover different x-rays, so each is tried.
            reply = min(
                _gain(board, square, not side, occupied ^ chess.BB_SQUARES[origin], worth)
                for origin in chess.scan_forward(cheapest)
            )
            return max(0, value - reply)
    without_king = occupied & ~attackers
    return 0 if board.attackers_mask(not side, square, without_king) & without_king else value
