"""The terms of V, Φ and S."""

from __future__ import annotations

import chess

from builder.formulas.exchange import is_safe, value_at
from builder.formulas.geography import ring
from builder.formulas.library import MOVE_TERMS, QUADRANT_TERMS, MoveFeatures, Quadrant, term

_HOME_SQUARES = {chess.KNIGHT: (chess.B1, chess.G1), chess.BISHOP: (chess.C1, chess.F1)}


@term(MOVE_TERMS, "Material")
def material(play: MoveFeatures) -> int:
    """What the move captures or gains by promotion, less the most that the opponent can then win by
    an exchange on any one square."""
    return play.captured + play.promoted - max(play.loose.values(), default=0)


@term(MOVE_TERMS, "Capture")
def capture(play: MoveFeatures) -> int:
    """The value of the piece captured."""
    return play.captured


@term(MOVE_TERMS, "Check")
def check(play: MoveFeatures) -> int:
    """1 for any check."""
    return play.after.is_check()


@term(MOVE_TERMS, "Safe check")
def safe_check(play: MoveFeatures) -> int:
    """1 for a check by a piece that is not attacked, or is defended and attacked by nothing cheaper."""
    return any(is_safe(play.after, square) for square in play.after.checkers())


@term(MOVE_TERMS, "Development")
def development(play: MoveFeatures) -> int:
    """1 when a knight or bishop leaves its home square, or the king castles."""
    origin = play.move.from_square
    as_white = origin if play.side == chess.WHITE else chess.square_mirror(origin)
    return play.castles or as_white in _HOME_SQUARES.get(play.piece or 0, ())


@term(MOVE_TERMS, "Activity")
def activity(play: MoveFeatures) -> int:
    """Squares that the moved piece attacks after the move, less those it attacked before."""
    after = play.after.attacks_mask(play.move.to_square)
    return after.bit_count() - play.before.attacks_mask(play.move.from_square).bit_count()


@term(MOVE_TERMS, "King walk")
def king_walk(play: MoveFeatures) -> int:
    """1 for a king move other than castling, before the endgame."""
    return play.piece == chess.KING and not play.castles and play.survey.phase != "endgame"


@term(MOVE_TERMS, "Centralisation")
def centralisation(play: MoveFeatures) -> int:
    """Rings that the piece moves towards the centre. Castling counts 0."""
    return 0 if play.castles else ring(play.move.from_square) - ring(play.move.to_square)


@term(QUADRANT_TERMS, "At stake")
def at_stake(quadrant: Quadrant) -> int:
    """The full value of every piece in the quadrant, of either colour, that would lose an exchange."""
    return sum(value_at(quadrant.board, square) for square in quadrant.survey.loose if square in quadrant)


@term(QUADRANT_TERMS, "Moves")
def moves_into(quadrant: Quadrant) -> int:
    """Legal moves that end in the quadrant."""
    return len(quadrant.moves)
