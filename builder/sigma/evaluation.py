"""A position's worth, from the geometry of the board and the price of a tempo.

The square root of mobility and the phase of 24 points are MATH-Sigma's. The other derivations are ours.
"""

from __future__ import annotations

from functools import lru_cache
from math import comb, sqrt

import chess

from builder.formulas.geography import ring
from builder.sigma.axioms import CAPTURE_CHANCE, EFFECTIVE_BRANCHING, PAWN, TEMPO, WORTH

FULL_PHASE = 24
"""One point for each knight and bishop, two for a rook, four for a queen."""
INITIATIVE = round(TEMPO * CAPTURE_CHANCE)
"""Having the move, or a step towards the centre, gains a tempo only as often as a move captures."""
WEAKNESS = round(PAWN * CAPTURE_CHANCE)
"""An isolated or doubled pawn is lost with the chance of a capture."""
BISHOP_PAIR = PAWN // 2
"""The second bishop opens the other half of the board, and a pawn is the unit."""
KING_STEP = TEMPO // 3
"""A king's three steps between edge and centre are one tempo in all. So is his shelter of three files."""
CENTRALITY = [3 - ring(square) for square in chess.SQUARES]
"""Steps from the edge."""
PASSED = [round((WORTH[chess.QUEEN] - PAWN) / sqrt(EFFECTIVE_BRANCHING) ** (7 - rank)) for rank in range(8)]
"""By rank: what queening gains, divided for each step still to go by the root of the replies to it."""
ASSAULT = [round(TEMPO * comb(attacks, 2) / comb(8, 2)) for attacks in range(8 * 16)]
"""By attacks on the king's neighbours. A threat takes a pair, and an attack on all eight is a tempo."""


def _mobility(kind: chess.PieceType) -> list[int]:
    """By moves, along a square root. From none to all that an empty board can give is one tempo."""
    board = chess.BaseBoard.empty()
    board.set_piece_at(chess.D4, chess.Piece(kind, chess.WHITE))
    most = len(board.attacks(chess.D4))
    return [WORTH[kind] + round(TEMPO * sqrt(moves / most)) for moves in range(most + 1)]


MOBILITY = {kind: _mobility(kind) for kind in (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN)}
_BESIDE = [chess.shift_left(file) | chess.shift_right(file) for file in chess.BB_FILES]
_AHEAD = [chess.BB_ALL << 8 * (rank + 1) & chess.BB_ALL for rank in range(8)]


@lru_cache(1 << 15)
def _skeleton(ours: int, theirs: int, king: chess.Square, side: chess.Color) -> tuple[int, int, int]:
    """A side's pawns and king in the middlegame and in the endgame, and where no enemy pawn attacks."""
    guarded = 0
    for square in chess.scan_forward(theirs):
        guarded |= chess.BB_PAWN_ATTACKS[not side][square]
    if not side:
        ours, theirs, king = chess.flip_vertical(ours), chess.flip_vertical(theirs), chess.square_mirror(king)
    middle = end = 0
    for square in chess.scan_forward(ours):
        rank, file = divmod(square, 8)
        front = chess.BB_FILES[file] & _AHEAD[rank]
        worth = PAWN - WEAKNESS * (bool(ours & front) + (not ours & _BESIDE[file]))
        passed = 0 if (ours | theirs) & front or theirs & _BESIDE[file] & _AHEAD[rank] else PASSED[rank]
        # While pieces remain, either side is as likely to hold the square in front of a passed pawn.
        middle += worth + INITIATIVE * CENTRALITY[square] + passed // 2
        end += worth + passed
    rank, file = divmod(king, 8)
    shield = ours & _AHEAD[rank] & ~_AHEAD[min(rank + 2, 7)]
    bare_files = sum(not shield & each for each in chess.BB_FILES[max(file - 1, 0) : file + 2])
    from_shelter = rank + max(0, min(file, 7 - file) - 1)
    return middle - KING_STEP * (bare_files + from_shelter), end + KING_STEP * CENTRALITY[king], ~guarded


def _side(board: chess.Board, side: chess.Color, phase: int) -> int:
    """In 24ths of a centipawn."""
    ours, theirs, occupied = board.occupied_co[side], board.occupied_co[not side], board.occupied
    king, target = (board.kings & ours).bit_length() - 1, (board.kings & theirs).bit_length() - 1
    middle, end, safe = _skeleton(board.pawns & ours, board.pawns & theirs, king, side)
    free, zone = safe & ~ours, chess.BB_KING_ATTACKS[target]
    worth = BISHOP_PAIR if (board.bishops & ours).bit_count() > 1 else 0
    assault, pieces = 0, ours & ~(board.pawns | board.kings)
    # The attack tables are read in place: this loop is where the engine spends most of its time.
    while pieces:
        square = pieces.bit_length() - 1
        man = 1 << square
        pieces ^= man
        if man & board.knights:
            kind, attacks = chess.KNIGHT, chess.BB_KNIGHT_ATTACKS[square]
        else:
            kind = chess.BISHOP if man & board.bishops else chess.ROOK if man & board.rooks else chess.QUEEN
            attacks = 0
            if kind != chess.ROOK:
                attacks = chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
            if kind != chess.BISHOP:
                attacks |= chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
                attacks |= chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
        worth += MOBILITY[kind][(attacks & free).bit_count()]
        assault += (attacks & zone).bit_count()
        if kind < chess.ROOK:
            worth += INITIATIVE * CENTRALITY[square]
    if theirs == 1 << target:  # a bare king is mated only with the other king's help
        worth += INITIATIVE * (14 - chess.square_manhattan_distance(king, target))
    return FULL_PHASE * worth + phase * (middle + ASSAULT[assault]) + (FULL_PHASE - phase) * end


def evaluate(board: chess.Board) -> int:
    """For the side to move, in centipawns."""
    minors, majors = board.knights | board.bishops, board.rooks | board.queens
    phase = min(FULL_PHASE, minors.bit_count() + 2 * (majors.bit_count() + board.queens.bit_count()))
    lead = int((_side(board, board.turn, phase) - _side(board, not board.turn, phase)) / FULL_PHASE)
    leader = board.occupied_co[board.turn == (lead > 0)]
    if (
        not leader & (board.pawns | majors)
        and (leader & minors).bit_count() + bool(leader & board.bishops) < 3
    ):
        return 0  # a bishop, or two knights, cannot force mate
    return lead + INITIATIVE
