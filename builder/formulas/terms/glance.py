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


def _gained(play: MoveFeatures, zone: chess.Bitboard) -> int:
    """The change in the squares of `zone` that the moved piece attacks."""
    after = play.after.attacks_mask(play.move.to_square) & zone
    return after.bit_count() - (play.before.attacks_mask(play.move.from_square) & zone).bit_count()


@term(MOVE_TERMS, "Material, one step")
def one_step_material(play: MoveFeatures) -> int:
    """What the move captures or gains by promotion, less our worst attacked piece: its whole value if
    it is undefended, otherwise what it is worth above its cheapest attacker."""
    after, worst = play.after, 0
    for square in chess.scan_forward(after.occupied_co[play.side] & ~after.kings):
        if attackers := after.attackers_mask(not play.side, square):
            at_risk = value_at(after, square)
            if after.attackers_mask(play.side, square):
                others = chess.scan_forward(attackers & ~after.kings)
                at_risk -= min((value_at(after, other) for other in others), default=at_risk)
            worst = max(worst, at_risk)
    return play.captured + play.promoted - worst


@term(MOVE_TERMS, "Piece left hanging")
def hangs(play: MoveFeatures) -> int:
    """1 when the moved piece can be won by an exchange on its new square."""
    return play.move.to_square in play.loose


@term(MOVE_TERMS, "Promotion")
def promotion(play: MoveFeatures) -> int:
    """The value of the new piece, less the pawn's."""
    return play.promoted


@term(MOVE_TERMS, "Recapture")
def recapture(play: MoveFeatures) -> int:
    """1 for taking back on the square where the opponent has just captured; 0 if the last move is unknown."""
    return play.survey.last_captured and play.move.to_square == play.survey.last_move.to_square


@term(MOVE_TERMS, "Even trade")
def trade(play: MoveFeatures) -> int:
    """1 for a capture that the opponent can answer by winning back just as much on that square."""
    return play.captured > 0 and play.loose.get(play.move.to_square) == play.captured


@term(MOVE_TERMS, "Threat")
def threat(play: MoveFeatures) -> int:
    """1 when the moved piece, from a square where it cannot be won, attacks a man that is undefended or
    worth more."""
    return not hangs(play) and bool(attacked_targets(play.before, play.move) & ~play.after.kings)


@term(MOVE_TERMS, "Double attack")
def double_attack(play: MoveFeatures) -> int:
    """1 when the moved piece, from a square where it cannot be won, attacks two men that are each the
    king, undefended or worth more."""
    return not hangs(play) and attacked_targets(play.before, play.move).bit_count() > 1


@term(MOVE_TERMS, "Rescue")
def rescue(play: MoveFeatures) -> int:
    """1 when something of ours could be won by an exchange, and after the move less can."""
    before = (gain for square, gain in play.survey.loose.items() if play.before.color_at(square) == play.side)
    return max(play.loose.values(), default=0) < max(before, default=0)


@term(MOVE_TERMS, "Pin")
def pin(play: MoveFeatures) -> int:
    """1 when the moved piece, from a square where it cannot be won, pins a man to the enemy king."""
    after, square = play.after, play.move.to_square
    king = after.king(not play.side)
    if king is None or hangs(play) or not _is_at(after.bishops | after.rooks | after.queens, square):
        return 0
    between = chess.between(square, king) & after.occupied
    return between.bit_count() == 1 and bool(
        between & after.attacks_mask(square) & after.occupied_co[after.turn]
    )


@term(MOVE_TERMS, "King attack")
def king_attack(play: MoveFeatures) -> int:
    """Squares next to the enemy king that the moved piece attacks, less those it attacked before."""
    king = play.before.king(not play.side)
    return 0 if king is None else _gained(play, chess.BB_KING_ATTACKS[king])


@term(MOVE_TERMS, "Centre control")
def centre_control(play: MoveFeatures) -> int:
    """Central squares that the moved piece attacks, less those it attacked before."""
    return _gained(play, chess.BB_CENTER)


@term(MOVE_TERMS, "Advance")
def advance(play: MoveFeatures) -> int:
    """Ranks that the piece moves forward; a retreat is negative."""
    return rank_of(play.move.to_square, play.side) - rank_of(play.move.from_square, play.side)


@term(MOVE_TERMS, "Castling")
def castling(play: MoveFeatures) -> int:
    """1 for castling."""
    return play.castles


@term(MOVE_TERMS, "Minor piece out")
def minor_development(play: MoveFeatures) -> int:
    """1 when a knight or bishop leaves its home square."""
    return development(play) and not play.castles


@term(MOVE_TERMS, "Early queen")
def early_queen(play: MoveFeatures) -> int:
    """1 for a queen move that captures nothing, in the first ten moves."""
    return play.piece == chess.QUEEN and not play.captured and play.before.fullmove_number <= _EARLY_MOVES


@term(MOVE_TERMS, "Open file")
def open_file(play: MoveFeatures) -> int:
    """1 when a rook moves onto a file that has none of our pawns."""
    file = chess.BB_FILES[chess.square_file(play.move.to_square)]
    arrives = play.piece == chess.ROOK and not _is_at(file, play.move.from_square)
    return arrives and not file & play.after.pieces_mask(chess.PAWN, play.side)


@term(MOVE_TERMS, "Seventh rank")
def seventh_rank(play: MoveFeatures) -> int:
    """1 when a rook arrives on the seventh rank."""
    origin, arrival = (rank_of(square, play.side) for square in (play.move.from_square, play.move.to_square))
    return play.piece == chess.ROOK and arrival == 6 != origin


@term(MOVE_TERMS, "Active king")
def active_king(play: MoveFeatures) -> int:
    """1 when the king steps a ring nearer the centre, in the endgame."""
    inwards = ring(play.move.to_square) < ring(play.move.from_square)
    return play.piece == chess.KING and inwards and play.survey.phase == "endgame"


@term(MOVE_TERMS, "Pawn move")
def pawn_move(play: MoveFeatures) -> int:
    """1 for a pawn move that captures nothing."""
    return play.piece == chess.PAWN and not play.captured


@term(MOVE_TERMS, "Centre pawn")
def centre_pawn(play: MoveFeatures) -> int:
    """1 when a pawn advances on the c-, d- or e-file."""
    return pawn_move(play) and _is_at(_CENTRE_FILES, play.move.to_square)


@term(MOVE_TERMS, "Passed pawn")
def passed_push(play: MoveFeatures) -> int:
    """1 when a passed pawn moves."""
    return play.piece == chess.PAWN and _is_at(passed_pawns(play.before, play.side), play.move.from_square)


@term(MOVE_TERMS, "Pawn break")
def pawn_break(play: MoveFeatures) -> int:
    """1 when a pawn advances to attack an enemy pawn."""
    theirs = play.after.pieces_mask(chess.PAWN, not play.side)
    return pawn_move(play) and bool(chess.BB_PAWN_ATTACKS[play.side][play.move.to_square] & theirs)


@term(MOVE_TERMS, "Shield pawn")
def shield_push(play: MoveFeatures) -> int:
    """1 when a pawn next to our king advances, before the endgame, with the king off the d- and e-files."""
    king = play.before.king(play.side)
    if king is None or chess.square_file(king) in (3, 4) or play.survey.phase == "endgame":
        return 0
    return pawn_move(play) and _is_at(chess.BB_KING_ATTACKS[king], play.move.from_square)


@term(MOVE_TERMS, "Doubled pawns")
def doubles_pawns(play: MoveFeatures) -> int:
    """1 when a pawn captures onto a file where we have another."""
    file = chess.BB_FILES[chess.square_file(play.move.to_square)]
    ours = play.before.pieces_mask(chess.PAWN, play.side)
    return play.piece == chess.PAWN and play.captured > 0 and bool(file & ours)


@term(MOVE_TERMS, "Allows mate")
def allows_mate(play: MoveFeatures) -> int:
    """1 when the opponent can then mate in one."""
    return mates_in_one(play.after)
