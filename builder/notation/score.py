"""A game's score: moves, comments and variations, in the order in which they were written.

The tree is kept flat, each move naming the one before it, so that no depth or length needs recursion.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import chess

START = -1
"""Stands for the starting position wherever the index of a move is expected."""


@dataclass(slots=True)
class Move:
    """`parent` is the index of the move before, and `board` the position after. Depth 0 is the main line.

    `offset` is where the move stands in the text that was read.
    """

    move: chess.Move
    san: str
    board: chess.Board
    parent: int
    depth: int
    nags: list[int] = field(default_factory=list)
    offset: int = field(default=0, compare=False)


@dataclass(slots=True)
class Comment:
    """`text` is all that stood in the braces. It speaks of the position after the move with index `about`."""

    text: str
    about: int


@dataclass(slots=True)
class Bracket:
    """The start or the end of a variation."""

    opens: bool


Item = Move | Comment | Bracket


@dataclass(slots=True)
class Score:
    """`result` is empty if none was written."""

    start: chess.Board
    items: list[Item] = field(default_factory=list)
    result: str = ""

    def moves(self) -> Iterator[tuple[int, Move]]:
        """Every move with its index, variations included."""
        return ((index, item) for index, item in enumerate(self.items) if isinstance(item, Move))

    def main_line(self) -> list[tuple[int, Move]]:
        return [(index, move) for index, move in self.moves() if move.depth == 0]

    def move_at(self, index: int) -> Move:
        move = self.items[index]
        assert isinstance(move, Move)
        return move

    def board_after(self, index: int) -> chess.Board:
        """The position itself, not a copy."""
        return self.start if index == START else self.move_at(index).board

    @property
    def is_set_up(self) -> bool:
        return self.start != chess.Board()
