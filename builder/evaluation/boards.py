"""What can be counted on a position's board: the control of each square, and features such as weak pawns.

Every board is turned so that the side to move is White, so a1 is always that side's queenside corner.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import chess
import numpy as np

from builder.evaluation.data_file import Array
from builder.evaluation.positions import Positions

_CENTRE = [chess.D4, chess.E4, chess.D5, chess.E5]
_KING_ZONE = np.array([chess.SquareSet(each).tolist() for each in chess.BB_KING_ATTACKS])


class Boards:
    """Arrays with a row for each position, then the side (the mover first), then the square."""

    def __init__(self, positions: Positions) -> None:
        boards = [chess.Board(row["fen"]) for row in positions.rows]
        self._boards = [board if board.turn else board.mirror() for board in boards]
        self.attackers = self._count(lambda board, side: _attacks(board, board.occupied_co[side]))
        self.pawns = self._count(lambda board, side: [board.pieces_mask(chess.PAWN, side)])

    def _count(self, masks: Callable[[chess.Board, chess.Color], list[int]]) -> Array:
        """How many of a side's bitboards hold each square."""
        lists = [[0, *masks(board, side)] for board in self._boards for side in chess.COLORS]
        packed = np.array([mask for each in lists for mask in each], dtype="<u8").view(np.uint8)
        bits = np.unpackbits(packed, bitorder="little").reshape(-1, 64)
        starts = np.cumsum([0, *map(len, lists[:-1])])
        return np.add.reduceat(bits, starts).astype(np.int16).reshape(-1, 2, 64)

    def activity(self) -> Array:
        def attacks(board: chess.Board, side: chess.Color) -> list[int]:
            return _attacks(board, board.occupied_co[side] & ~board.pawns & ~board.kings)

        return self._count(attacks).sum(axis=2)

    def centre_control(self) -> Array:
        return self.attackers[:, :, _CENTRE].sum(axis=2)

    def king_attack(self) -> Array:
        kings = np.array([[board.king(not side) for side in chess.COLORS] for board in self._boards])
        return (self.attackers * _KING_ZONE[kings]).sum(axis=2)

    def doubled_pawns(self) -> Array:
        return np.maximum(0, self._pawns_by_file() - 1).sum(axis=2)

    def isolated_pawns(self) -> Array:
        files = self._pawns_by_file()
        padded = np.pad(files, ((0, 0), (0, 0), (1, 1)))
        return (files * (padded[:, :, :-2] + padded[:, :, 2:] == 0)).sum(axis=2)

    def _pawns_by_file(self) -> Array:
        return self.pawns.reshape(-1, 2, 8, 8).sum(axis=2)


def _attacks(board: chess.Board, men: int) -> list[int]:
    return [board.attacks_mask(square) for square in chess.scan_forward(men)]


boards_of = lru_cache(4)(Boards)
FEATURES: dict[str, Callable[[Boards], Array]] = {
    "centre_control": Boards.centre_control,
    "activity": Boards.activity,
    "king_attack": Boards.king_attack,
    "doubled_pawns": Boards.doubled_pawns,
    "isolated_pawns": Boards.isolated_pawns,
}
"""Each gives a count for both sides of every position."""
