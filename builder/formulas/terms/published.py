"""The terms of V, Φ and S."""

from __future__ import annotations

import chess

from builder.formulas.exchange import is_safe, value_at
from builder.formulas.geography import ring
from builder.formulas.library import MOVE_TERMS, QUADRANT_TERMS, MoveFeatures, Quadrant, term

_HOME_SQUARES = {chess.KNIGHT: (chess.B1, chess.G1), chess.BISHOP: (chess.C1, chess.F1)}


@term(MOVE_TERMS, "Material")
def material(move: MoveFeatures) -> int:
    """The value taken or gained by promoting, less the opponent's best exchange in reply, on whichever
    square that is."""
    return move.captured + move.promoted - max(move.loose.values(), default=0)


@term(MOVE_TERMS, "Capture")
def capture(move: MoveFeatures) -> int:
    """The value of the piece captured."""
    return move.captured


@term(MOVE_TERMS, "Check")
def check(move: MoveFeatures) -> int:
    """1 for any check."""
    return move.after.is_check()


@term(MOVE_TERMS, "Safe check")
def safe_check(move: MoveFeatures) -> int:
    """1 for a check, if nothing attacks the checking piece, or it has a guard and no cheaper attacker."""
    return any(is_safe(move.after, square) for square in move.after.checkers())


@term(MOVE_TERMS, "Development")
def development(move: MoveFeatures) -> int:
    """1 for castling, or for moving a knight or bishop off its starting square."""
    origin = move.from_square
    as_white = origin if move.side == chess.WHITE else chess.square_mirror(origin)
    return move.castles or as_white in _HOME_SQUARES.get(move.piece or 0, ())


@term(MOVE_TERMS, "Activity")
def activity(move: MoveFeatures) -> int:
    """Squares that the moved piece attacks after the move, less those it attacked before."""
    after = move.after.attacks_mask(move.to_square)
    return after.bit_count() - move.before.attacks_mask(move.from_square).bit_count()


@term(MOVE_TERMS, "King walk")
def king_walk(move: MoveFeatures) -> int:
    """1 for a king move other than castling, before the endgame."""
    return move.piece == chess.KING and not move.castles and move.position.phase != "endgame"


@term(MOVE_TERMS, "Centralisation")
def centralisation(move: MoveFeatures) -> int:
    """Rings that the piece moves towards the centre. Castling counts 0."""
    return 0 if move.castles else ring(move.from_square) - ring(move.to_square)


@term(QUADRANT_TERMS, "At stake")
def at_stake(quadrant: Quadrant) -> int:
    """The full value of every piece in the quadrant, of either colour, that would lose an exchange."""
    return sum(value_at(quadrant.board, square) for square in quadrant.position.loose if square in quadrant)


@term(QUADRANT_TERMS, "Moves")
def moves_into(quadrant: Quadrant) -> int:
    """Legal moves that end in the quadrant."""
    return len(quadrant.moves)
