"""What an engine's line wins, counted on the board."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import chess

from builder.formulas.exchange import material_balance


@dataclass(frozen=True, slots=True)
class MaterialGain:
    """One side's gain over a line: in pawns' worth, and in men of each kind."""

    value: int
    minors: int
    rooks: int
    queens: int


GAINS: dict[str, Callable[[MaterialGain], bool]] = {
    "material": lambda won: won.value >= 1,
    "a pawn": lambda won: won.value >= 1,
    "two pawns": lambda won: won.value >= 2,
    "the exchange": lambda won: won.value >= 1 and won.rooks >= 1,
    "a piece": lambda won: won.value >= 2 and won.minors >= 1,
    "a rook": lambda won: won.value >= 3 and won.rooks >= 1,
    "the queen": lambda won: won.value >= 1 and won.queens >= 1,
}
"""Each means "at least", and allows for a little given in return."""


def material_gain(start: chess.Board, line: Sequence[str], side: chess.Color) -> MaterialGain:
    """Counted at the line's last quiet moment, so that a line cut off in mid-exchange does not mislead."""
    board = start.copy(stack=False)
    boards, violent = [start], []
    for uci in line:
        move = chess.Move.from_uci(uci)
        if not board.is_legal(move):
            break
        violent.append(board.is_capture(move) or bool(move.promotion))
        board.push(move)
        boards.append(board.copy(stack=False))
    # Quiet: the side to move next does not capture and is not answering a check.
    quiet = (boards[n] for n in range(len(violent) - 1, 0, -1) if not violent[n] and not boards[n].is_check())
    end = board if board.is_game_over() else next(quiet, board)

    def lead(men: Callable[[chess.Board], int]) -> int:
        return sum(
            sign
            * ((men(b) & b.occupied_co[side]).bit_count() - (men(b) & b.occupied_co[not side]).bit_count())
            for sign, b in ((1, end), (-1, start))
        )

    value = material_balance(end, side) - material_balance(start, side)
    return MaterialGain(
        value, lead(lambda b: b.knights | b.bishops), lead(lambda b: b.rooks), lead(lambda b: b.queens)
    )
