"""Move terms that take a look at the whole board, or a short calculation. V2 draws on them."""

from __future__ import annotations

import chess

from builder.formulas.exchange import attacked_squares, loose_pieces
from builder.formulas.geography import quadrant_mask
from builder.formulas.library import MOVE_TERMS, MoveFeatures, term
from builder.formulas.terms import lookahead


def _reach(board: chess.Board, side: chess.Color) -> int:
    pieces = board.occupied_co[side] & ~board.pawns & ~board.kings
    guarded = 0
    for pawn in chess.scan_forward(board.pieces_mask(chess.PAWN, not side)):
        guarded |= chess.BB_PAWN_ATTACKS[not side][pawn]
    free = ~board.occupied_co[side] & ~guarded
    return sum((board.attacks_mask(square) & free).bit_count() for square in chess.scan_forward(pieces))


@term(MOVE_TERMS, "Mobility")
def mobility(move: MoveFeatures) -> int:
    """The change in the number of moves that our knights, bishops, rooks and queen have to squares that no
    enemy pawn guards."""
    return _reach(move.after, move.side) - _reach(move.before, move.side)


@term(MOVE_TERMS, "Space")
def space(move: MoveFeatures) -> int:
    """The change in the number of squares that we attack in the opponent's half."""
    half = quadrant_mask("Q3", move.side) | quadrant_mask("Q4", move.side)
    after, before = (attacked_squares(board, move.side) & half for board in (move.after, move.before))
    return after.bit_count() - before.bit_count()


@term(MOVE_TERMS, "Men attacked")
def enemies_attacked(move: MoveFeatures) -> int:
    """Enemy pieces, the king aside, that we attack after the move."""
    theirs = move.after.occupied_co[not move.side] & ~move.after.kings
    return (attacked_squares(move.after, move.side) & theirs).bit_count()


@term(MOVE_TERMS, "Men threatened")
def enemies_loose(move: MoveFeatures) -> int:
    """Enemy pieces that we threaten to win by an exchange after the move; 0 if the moved piece can be won."""
    return 0 if move.to_square in move.loose else len(loose_pieces(move.after, not move.side))


@term(MOVE_TERMS, "Men unguarded")
def unguarded(move: MoveFeatures) -> int:
    """Our knights, bishops and rooks that nothing defends after the move."""
    after = move.after
    pieces = after.occupied_co[move.side] & (after.knights | after.bishops | after.rooks)
    return (pieces & ~attacked_squares(after, move.side)).bit_count()


@term(MOVE_TERMS, "Resolved material", slow=True)
def resolved_material(move: MoveFeatures) -> int:
    """The material won or lost once both sides have made every capture that pays, anywhere on the board.
    Mate counts 20."""
    gain, mate = move.captured + move.promoted, lookahead.MATE
    return gain - lookahead.resolve(move.after, gain - mate, gain + mate)


@term(MOVE_TERMS, "Safe replies", slow=True)
def safe_replies(move: MoveFeatures) -> int:
    """The opponent's legal replies that do not lose material by an exchange on the square they go to."""
    return len(move.safe_replies)


@term(MOVE_TERMS, "Allows a fork", slow=True)
def allows_fork(move: MoveFeatures) -> int:
    """1 when the opponent has a safe reply that attacks two of our pieces, each the king, undefended or
    worth more than the attacker."""
    after = move.after
    forked = (lookahead.attacked_targets(after, reply) & ~after.pawns for reply in move.safe_replies)
    return any(men.bit_count() > 1 for men in forked)


@term(MOVE_TERMS, "Allows check", slow=True)
def allows_check(move: MoveFeatures) -> int:
    """1 when the opponent has a safe reply that gives check."""
    return any(reply in move.safe_replies for reply in list(lookahead.checks(move.after)))


@term(MOVE_TERMS, "Refuted", slow=True)
def refuted(move: MoveFeatures) -> int:
    """1 when the opponent has a check, capture or threat after which every answer leaves us mated, or two
    pawns down on where we started."""
    return lookahead.wins_by_force(move.after, move.captured + move.promoted + 2)
