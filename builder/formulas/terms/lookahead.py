"""The short calculations behind the slow terms: playing out captures, and trying forcing moves."""

from __future__ import annotations

from collections.abc import Iterator

import chess

from builder.formulas.exchange import VALUES, loss_on_arrival, value_at

MATE = 20
"""In pawns: more than any capture."""
_MOST_PLIES = 6


def winnings(board: chess.Board, move: chess.Move) -> int:
    """What a move captures and gains by promotion."""
    captured = value_at(board, move.to_square) or board.is_en_passant(move)
    return captured + (VALUES[move.promotion] - 1 if move.promotion else 0)


def attacks_from(board: chess.Board, move: chess.Move) -> chess.Bitboard:
    """The squares that the piece would attack after the move, without playing it."""
    kind, square = move.promotion or board.piece_type_at(move.from_square), move.to_square
    if kind == chess.PAWN:
        return chess.BB_PAWN_ATTACKS[board.turn][square]
    if kind == chess.KNIGHT:
        return chess.BB_KNIGHT_ATTACKS[square]
    if kind == chess.KING:
        return chess.BB_KING_ATTACKS[square]
    occupied, attacks = board.occupied ^ chess.BB_SQUARES[move.from_square], 0
    if kind != chess.ROOK:
        attacks = chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
    if kind != chess.BISHOP:
        attacks |= chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
        attacks |= chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
    return attacks


def checks(board: chess.Board) -> Iterator[chess.Move]:
    """The legal moves that give check."""
    king = board.king(not board.turn)
    if king is None:
        return
    ours = board.occupied_co[board.turn]
    diagonals = chess.BB_DIAG_ATTACKS[king][0] & (board.bishops | board.queens)
    lines = (chess.BB_RANK_ATTACKS[king][0] | chess.BB_FILE_ATTACKS[king][0]) & (board.rooks | board.queens)
    masking = 0
    for sniper in chess.scan_forward((diagonals | lines) & ours):
        between = chess.between(king, sniper) & board.occupied
        masking |= between if between.bit_count() == 1 else 0
    for move in board.generate_pseudo_legal_moves():
        # Only a move that might check by another piece than itself is worth playing out to see.
        indirect = masking & chess.BB_SQUARES[move.from_square] or move.to_square == board.ep_square
        if indirect or (board.castling_rights and board.is_castling(move)):
            if board.is_legal(move) and board.gives_check(move):
                yield move
        elif attacks_from(board, move) & chess.BB_SQUARES[king] and board.is_legal(move):
            yield move


def mates_in_one(board: chess.Board) -> bool:
    return any(board.gives_checkmate(move) for move in list(checks(board)))


def _sound_captures(board: chess.Board) -> list[tuple[int, chess.Move]]:
    """Captures and promotions that do not lose their own exchange, best first."""
    theirs = board.occupied_co[not board.turn]
    moves = list(board.generate_pseudo_legal_moves(to_mask=theirs))
    if board.ep_square is not None:
        moves += board.generate_pseudo_legal_ep()
    if ready := board.pieces_mask(chess.PAWN, board.turn) & (
        chess.BB_RANK_7 if board.turn else chess.BB_RANK_2
    ):
        moves += board.generate_pseudo_legal_moves(ready, ~board.occupied & chess.BB_ALL)
    found = []
    for move in moves:
        gain = winnings(board, move)
        if move.promotion in (None, chess.QUEEN):
            net = gain - loss_on_arrival(board, move)
            if net >= 0 and not board.is_into_check(move):
                found.append((net, gain, move))
    return [(gain, move) for _, gain, move in sorted(found, key=lambda each: (-each[0], -each[1]))]


def resolve(board: chess.Board, floor: int = -MATE, ceiling: int = MATE, plies: int = _MOST_PLIES) -> int:
    """What the side to move gains once both sides have made every capture that pays, kept within the limits.

    A side in check must answer it, and any other may stop. The board is left as it was found.
    """
    if board.is_check():
        moves = sorted(
            ((winnings(board, move), move) for move in board.legal_moves), key=lambda each: -each[0]
        )
        if not moves:
            return floor
        if plies <= 0:
            return max(floor, min(ceiling, 0))
    else:
        floor = max(floor, 0)
        moves = _sound_captures(board) if floor < ceiling and plies > 0 else []
    for gain, move in moves:
        if floor >= ceiling:
            break
        board.push(move)
        floor = gain - resolve(board, gain - ceiling, gain - floor, plies - 1)
        board.pop()
    return min(floor, ceiling)


def attacked_targets(board: chess.Board, move: chess.Move) -> chess.Bitboard:
    """What the piece would attack after the move, if that is the king, undefended or worth more."""
    worth = VALUES[move.promotion] if move.promotion else value_at(board, move.from_square)
    by_king = board.kings & chess.BB_SQUARES[move.from_square]
    occupied = board.occupied & ~chess.BB_SQUARES[move.from_square] | chess.BB_SQUARES[move.to_square]
    attacked = attacks_from(board, move) & board.occupied_co[not board.turn]
    found = attacked & board.kings
    for square in chess.scan_forward(attacked & ~found):
        dearer = not by_king and value_at(board, square) > worth
        if (
            dearer
            or not board.attackers_mask(not board.turn, square, occupied) & ~chess.BB_SQUARES[move.to_square]
        ):
            found |= chess.BB_SQUARES[square]
    return found


def threatens(board: chess.Board, move: chess.Move) -> chess.Bitboard:
    """The pieces that the move would threaten, if it goes to a square where it cannot be won."""
    attacked = attacked_targets(board, move) & ~board.pawns
    return attacked if attacked and not loss_on_arrival(board, move) else 0


def wins_by_force(board: chess.Board, pawns: int) -> bool:
    """Whether a check, capture or threat mates or wins `pawns` against any answer."""
    if resolve(board, pawns - 1, pawns) >= pawns:
        return True
    checking = set(checks(board))
    for move in list(board.legal_moves):
        gain, attacked = winnings(board, move), threatens(board, move)
        if gain or attacked or move in checking:
            board.push(move)
            wins = not _can_hold(board, pawns - gain, move.to_square, attacked)
            board.pop()
            if wins:
                return True
    return False


def _can_hold(board: chess.Board, pawns: int, intruder: chess.Square, attacked: chess.Bitboard) -> bool:
    """Whether the side to move has an answer that loses less than `pawns`, or is stalemated."""
    answered = False
    for move in _answers(board, intruder, attacked):
        answered, limit = True, pawns + winnings(board, move)
        board.push(move)
        holds = resolve(board, limit - 1, limit) < limit
        board.pop()
        if holds:
            return True
    return not answered and not board.is_check()


def _answers(board: chess.Board, intruder: chess.Square, attacked: chess.Bitboard) -> Iterator[chess.Move]:
    """Every legal move, the likeliest first: take the intruder, move what it attacks, anything else."""
    there = chess.BB_SQUARES[intruder]
    yield from reversed(list(board.generate_legal_moves(to_mask=there)))
    yield from list(board.generate_legal_moves(attacked, chess.BB_ALL ^ there))
    yield from list(board.generate_legal_moves(chess.BB_ALL ^ attacked, chess.BB_ALL ^ there))
