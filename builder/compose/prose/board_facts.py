"""What can be read off a board without an engine: attackers, pins, pawn structure and material."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import chess

from builder.formulas.exchange import value_at


class Pin(NamedTuple):
    by: chess.Square
    to: chess.Square


class Material(NamedTuple):
    """One side's surplus of each kind. Knights and bishops count alike."""

    queens: int = 0
    rooks: int = 0
    minors: int = 0
    pawns: int = 0


def after_move(board: chess.Board, move: chess.Move) -> chess.Board:
    after = board.copy(stack=False)
    after.push(move)
    return after


def after_pass(board: chess.Board) -> chess.Board:
    return after_move(board, chess.Move.null())


def bearing_on(board: chess.Board, side: chess.Color, square: chess.Square) -> chess.SquareSet:
    """A side's pieces that attack a square, with those lined up behind them, as players count."""
    found = chess.SquareSet()
    while more := board.attackers(side, square, board.occupied & ~(found.mask & ~board.kings)) - found:
        found |= more
    return found


def pins(board: chess.Board, square: chess.Square) -> Iterator[Pin]:
    """To the king, or to a dearer piece that is undefended or worth more than the attacker."""
    side, without = bool(board.color_at(square)), board.occupied & ~chess.BB_SQUARES[square]
    if board.piece_type_at(square) == chess.KING:
        return
    for target in chess.SquareSet(board.occupied_co[side] & without):
        for attacker in board.attackers(not side, target, without) - board.attackers(not side, target):
            value, defended = value_at(board, target), board.attackers(side, target, without) & without
            costly = value > value_at(board, square) and (value > value_at(board, attacker) or not defended)
            if costly or board.piece_type_at(target) == chess.KING:
                yield Pin(attacker, target)


def pawn_states(board: chess.Board, square: chess.Square) -> set[str]:
    """Which of `passed`, `isolated` and `doubled` the pawn is."""
    side, file = bool(board.color_at(square)), chess.square_file(square)
    own = [chess.square_file(other) - file for other in board.pieces(chess.PAWN, side) if other != square]
    blockers = (
        other
        for other in board.pieces(chess.PAWN, not side)
        if abs(chess.square_file(other) - file) <= 1
        and (chess.square_rank(other) - chess.square_rank(square)) * (1 if side else -1) > 0
    )
    states = {
        "passed": next(blockers, None) is None,
        "isolated": 1 not in own and -1 not in own,
        "doubled": 0 in own,
    }
    return {name for name, holds in states.items() if holds}


def surplus(board: chess.Board, side: chess.Color) -> Material:
    kinds = (board.queens, board.rooks, board.knights | board.bishops, board.pawns)
    own, other = board.occupied_co[side], board.occupied_co[not side]
    return Material(*((kind & own).bit_count() - (kind & other).bit_count() for kind in kinds))
