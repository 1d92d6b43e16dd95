"""The variables of a quadrant that the search for Φ draws on."""

from __future__ import annotations

import chess

from builder.formulas.exchange import attacked_squares, value_at
from builder.formulas.geography import passed_pawns
from builder.formulas.library import QUADRANT_TERMS, Quadrant, term


def _ours(quadrant: Quadrant) -> chess.Bitboard:
    return quadrant.board.occupied_co[quadrant.side] & quadrant.mask


def _theirs(quadrant: Quadrant) -> chess.Bitboard:
    return quadrant.board.occupied_co[not quadrant.side] & quadrant.mask


def _loose(quadrant: Quadrant, men: chess.Bitboard) -> list[int]:
    return [
        value_at(quadrant.board, each) for each in quadrant.position.loose if men & chess.BB_SQUARES[each]
    ]


def _control(quadrant: Quadrant, side: chess.Color) -> chess.Bitboard:
    return attacked_squares(quadrant.board, side) & quadrant.mask


@term(QUADRANT_TERMS, "Our pieces")
def our_pieces(quadrant: Quadrant) -> int:
    """Our knights, bishops, rooks and queens in the quadrant."""
    return (_ours(quadrant) & ~quadrant.board.pawns & ~quadrant.board.kings).bit_count()


@term(QUADRANT_TERMS, "Their pieces")
def their_pieces(quadrant: Quadrant) -> int:
    """Enemy knights, bishops, rooks and queens in the quadrant."""
    return (_theirs(quadrant) & ~quadrant.board.pawns & ~quadrant.board.kings).bit_count()


@term(QUADRANT_TERMS, "Our pawns")
def our_pawns(quadrant: Quadrant) -> int:
    """Our pawns in the quadrant."""
    return (_ours(quadrant) & quadrant.board.pawns).bit_count()


@term(QUADRANT_TERMS, "Their pawns")
def their_pawns(quadrant: Quadrant) -> int:
    """Enemy pawns in the quadrant."""
    return (_theirs(quadrant) & quadrant.board.pawns).bit_count()


@term(QUADRANT_TERMS, "Loose material")
def loose_material(quadrant: Quadrant) -> int:
    """The full value of the enemy pieces in the quadrant that we can win by an exchange."""
    return sum(_loose(quadrant, _theirs(quadrant)))


@term(QUADRANT_TERMS, "Hanging material")
def hanging_material(quadrant: Quadrant) -> int:
    """The full value of our pieces in the quadrant that can be won by an exchange."""
    return sum(_loose(quadrant, _ours(quadrant)))


@term(QUADRANT_TERMS, "Loose men")
def loose_men(quadrant: Quadrant) -> int:
    """Enemy pieces in the quadrant that we can win by an exchange."""
    return len(_loose(quadrant, _theirs(quadrant)))


@term(QUADRANT_TERMS, "Hanging men")
def hanging_men(quadrant: Quadrant) -> int:
    """Our pieces in the quadrant that can be won by an exchange."""
    return len(_loose(quadrant, _ours(quadrant)))


@term(QUADRANT_TERMS, "Our attacks")
def our_attacks(quadrant: Quadrant) -> int:
    """Enemy pieces in the quadrant that we attack."""
    return (_control(quadrant, quadrant.side) & _theirs(quadrant)).bit_count()


@term(QUADRANT_TERMS, "Their attacks")
def their_attacks(quadrant: Quadrant) -> int:
    """Our pieces in the quadrant that the opponent attacks."""
    return (_control(quadrant, not quadrant.side) & _ours(quadrant)).bit_count()


@term(QUADRANT_TERMS, "Our control")
def our_control(quadrant: Quadrant) -> int:
    """Squares of the quadrant that we attack."""
    return _control(quadrant, quadrant.side).bit_count()


@term(QUADRANT_TERMS, "Their control")
def their_control(quadrant: Quadrant) -> int:
    """Squares of the quadrant that the opponent attacks."""
    return _control(quadrant, not quadrant.side).bit_count()


@term(QUADRANT_TERMS, "Contested squares")
def contested(quadrant: Quadrant) -> int:
    """Squares of the quadrant that both sides attack."""
    return (_control(quadrant, chess.WHITE) & _control(quadrant, chess.BLACK)).bit_count()


@term(QUADRANT_TERMS, "Our king")
def our_king(quadrant: Quadrant) -> int:
    """1 when our king is in the quadrant."""
    return (_ours(quadrant) & quadrant.board.kings).bit_count()


@term(QUADRANT_TERMS, "Their king")
def their_king(quadrant: Quadrant) -> int:
    """1 when the enemy king is in the quadrant."""
    return (_theirs(quadrant) & quadrant.board.kings).bit_count()


@term(QUADRANT_TERMS, "Our passed pawns")
def our_passers(quadrant: Quadrant) -> int:
    """Our passed pawns in the quadrant."""
    return (passed_pawns(quadrant.board, quadrant.side) & quadrant.mask).bit_count()


@term(QUADRANT_TERMS, "Their passed pawns")
def their_passers(quadrant: Quadrant) -> int:
    """Enemy passed pawns in the quadrant."""
    return (passed_pawns(quadrant.board, not quadrant.side) & quadrant.mask).bit_count()


@term(QUADRANT_TERMS, "Checks")
def checks_into(quadrant: Quadrant) -> int:
    """Our checks that end in the quadrant."""
    return sum(quadrant.position.play(move).value("check") for move in quadrant.moves)


@term(QUADRANT_TERMS, "Captures")
def captures_into(quadrant: Quadrant) -> int:
    """Our captures that end in the quadrant."""
    return sum(quadrant.board.is_capture(move) for move in quadrant.moves)


@term(QUADRANT_TERMS, "Moves out")
def moves_from(quadrant: Quadrant) -> int:
    """Legal moves that start in the quadrant."""
    return sum(move.from_square in quadrant for move in quadrant.position.moves)


@term(QUADRANT_TERMS, "Last move's origin")
def last_origin(quadrant: Quadrant) -> int:
    """1 when the opponent's last move started in the quadrant; 0 if that move is unknown."""
    return bool(last := quadrant.position.last_move) and last.from_square in quadrant


@term(QUADRANT_TERMS, "Last move's arrival")
def last_arrival(quadrant: Quadrant) -> int:
    """1 when the opponent's last move ended in the quadrant; 0 if that move is unknown."""
    return bool(last := quadrant.position.last_move) and last.to_square in quadrant
