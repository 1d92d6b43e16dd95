"""Move terms that can be seen at a glance. With those of V and S they are the pool that a fit draws on."""

from __future__ import annotations

import chess

from builder.formulas.exchange import value_at
from builder.formulas.geography import passed_pawns, rank_of, ring
from builder.formulas.library import MOVE_TERMS, MoveFeatures, term
from builder.formulas.terms.lookahead import attacked_targets, mates_in_one
from builder.formulas.terms.published import development

_CENTRE_FILES = chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E
_EARLY_MOVES = 10


def _is_at(mask: chess.Bitboard, square: chess.Square) -> bool:
    return bool(mask & chess.BB_SQUARES[square])


def _gained(move: MoveFeatures, zone: chess.Bitboard) -> int:
    """The change in the squares of `zone` that the moved piece attacks."""
    after = move.after.attacks_mask(move.to_square) & zone
    return after.bit_count() - (move.before.attacks_mask(move.from_square) & zone).bit_count()


@term(MOVE_TERMS, "Material, one step")
def one_step_material(move: MoveFeatures) -> int:
    """What the move captures or gains by promotion, less our worst attacked piece: its whole value if
    it is undefended, otherwise what it is worth above its cheapest attacker."""
    after, worst = move.after, 0
    for square in chess.scan_forward(after.occupied_co[move.side] & ~after.kings):
        if attackers := after.attackers_mask(not move.side, square):
            at_risk = value_at(after, square)
            if after.attackers_mask(move.side, square):
                others = chess.scan_forward(attackers & ~after.kings)
                at_risk -= min((value_at(after, other) for other in others), default=at_risk)
            worst = max(worst, at_risk)
    return move.captured + move.promoted - worst


@term(MOVE_TERMS, "Piece left hanging")
def hangs(move: MoveFeatures) -> int:
    """1 when the moved piece can be won by an exchange on its new square."""
    return move.to_square in move.loose


@term(MOVE_TERMS, "Promotion")
def promotion(move: MoveFeatures) -> int:
    """The value of the new piece, less the pawn's."""
    return move.promoted


@term(MOVE_TERMS, "Recapture")
def recapture(move: MoveFeatures) -> int:
    """1 for taking back on the square where the opponent has just captured; 0 if the last move is unknown."""
    return move.position.last_captured and move.to_square == move.position.last_move.to_square


@term(MOVE_TERMS, "Even trade")
def trade(move: MoveFeatures) -> int:
    """1 for a capture that the opponent can answer by winning back just as much on that square."""
    return move.captured > 0 and move.loose.get(move.to_square) == move.captured


@term(MOVE_TERMS, "Threat")
def threat(move: MoveFeatures) -> int:
    """1 when the moved piece, from a square where it cannot be won, attacks a piece that is undefended or
    worth more."""
    return not hangs(move) and bool(attacked_targets(move.before, move.move) & ~move.after.kings)


@term(MOVE_TERMS, "Double attack")
def double_attack(move: MoveFeatures) -> int:
    """1 when the moved piece, from a square where it cannot be won, attacks two pieces that are each the
    king, undefended or worth more."""
    return not hangs(move) and attacked_targets(move.before, move.move).bit_count() > 1


@term(MOVE_TERMS, "Rescue")
def rescue(move: MoveFeatures) -> int:
    """1 when something of ours could be won by an exchange, and after the move less can."""
    before = (
        gain for square, gain in move.position.loose.items() if move.before.color_at(square) == move.side
    )
    return max(move.loose.values(), default=0) < max(before, default=0)


@term(MOVE_TERMS, "Pin")
def pin(move: MoveFeatures) -> int:
    """1 when the moved piece, from a square where it cannot be won, pins a piece to the enemy king."""
    after, square = move.after, move.to_square
    king = after.king(not move.side)
    if king is None or hangs(move) or not _is_at(after.bishops | after.rooks | after.queens, square):
        return 0
    between = chess.between(square, king) & after.occupied
    return between.bit_count() == 1 and bool(
        between & after.attacks_mask(square) & after.occupied_co[after.turn]
    )


@term(MOVE_TERMS, "King attack")
def king_attack(move: MoveFeatures) -> int:
    """Squares next to the enemy king that the moved piece attacks, less those it attacked before."""
    king = move.before.king(not move.side)
    return 0 if king is None else _gained(move, chess.BB_KING_ATTACKS[king])


@term(MOVE_TERMS, "Centre control")
def centre_control(move: MoveFeatures) -> int:
    """Central squares that the moved piece attacks, less those it attacked before."""
    return _gained(move, chess.BB_CENTER)


@term(MOVE_TERMS, "Advance")
def advance(move: MoveFeatures) -> int:
    """Ranks that the piece moves forward; a retreat is negative."""
    return rank_of(move.to_square, move.side) - rank_of(move.from_square, move.side)


@term(MOVE_TERMS, "Castling")
def castling(move: MoveFeatures) -> int:
    """1 for castling."""
    return move.castles


@term(MOVE_TERMS, "Minor piece out")
def minor_development(move: MoveFeatures) -> int:
    """1 for moving a knight or bishop off its starting square."""
    return development(move) and not move.castles


@term(MOVE_TERMS, "Early queen")
def early_queen(move: MoveFeatures) -> int:
    """1 for a queen move that captures nothing, in the first ten moves."""
    return move.piece == chess.QUEEN and not move.captured and move.before.fullmove_number <= _EARLY_MOVES


@term(MOVE_TERMS, "Open file")
def open_file(move: MoveFeatures) -> int:
    """1 when a rook moves onto a file that has none of our pawns."""
    file = chess.BB_FILES[chess.square_file(move.to_square)]
    arrives = move.piece == chess.ROOK and not _is_at(file, move.from_square)
    return arrives and not file & move.after.pieces_mask(chess.PAWN, move.side)


@term(MOVE_TERMS, "Seventh rank")
def seventh_rank(move: MoveFeatures) -> int:
    """1 when a rook arrives on the seventh rank."""
    origin, arrival = (rank_of(square, move.side) for square in (move.from_square, move.to_square))
    return move.piece == chess.ROOK and arrival == 6 != origin


@term(MOVE_TERMS, "Active king")
def active_king(move: MoveFeatures) -> int:
    """1 when the king steps a ring nearer the centre, in the endgame."""
    inwards = ring(move.to_square) < ring(move.from_square)
    return move.piece == chess.KING and inwards and move.position.phase == "endgame"


@term(MOVE_TERMS, "Pawn move")
def pawn_move(move: MoveFeatures) -> int:
    """1 for a pawn move that captures nothing."""
    return move.piece == chess.PAWN and not move.captured


@term(MOVE_TERMS, "Centre pawn")
def centre_pawn(move: MoveFeatures) -> int:
    """1 when a pawn advances on the c-, d- or e-file."""
    return pawn_move(move) and _is_at(_CENTRE_FILES, move.to_square)


@term(MOVE_TERMS, "Passed pawn")
def passed_push(move: MoveFeatures) -> int:
    """1 when a passed pawn moves."""
    return move.piece == chess.PAWN and _is_at(passed_pawns(move.before, move.side), move.from_square)


@term(MOVE_TERMS, "Pawn break")
def pawn_break(move: MoveFeatures) -> int:
    """1 when a pawn advances to attack an enemy pawn."""
    theirs = move.after.pieces_mask(chess.PAWN, not move.side)
    return pawn_move(move) and bool(chess.BB_PAWN_ATTACKS[move.side][move.to_square] & theirs)


@term(MOVE_TERMS, "Shield pawn")
def shield_push(move: MoveFeatures) -> int:
    """1 when a pawn next to our king advances, before the endgame, with the king off the d- and e-files."""
    king = move.before.king(move.side)
    if king is None or chess.square_file(king) in (3, 4) or move.position.phase == "endgame":
        return 0
    return pawn_move(move) and _is_at(chess.BB_KING_ATTACKS[king], move.from_square)


@term(MOVE_TERMS, "Doubled pawns")
def doubles_pawns(move: MoveFeatures) -> int:
    """1 when a pawn captures onto a file where we have another."""
    file = chess.BB_FILES[chess.square_file(move.to_square)]
    ours = move.before.pieces_mask(chess.PAWN, move.side)
    return move.piece == chess.PAWN and move.captured > 0 and bool(file & ours)


@term(MOVE_TERMS, "Allows mate")
def allows_mate(move: MoveFeatures) -> int:
    """1 when the opponent can then mate in one."""
    return mates_in_one(move.after)
