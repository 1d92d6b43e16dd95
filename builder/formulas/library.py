"""The register of named terms, and what a term is given to look at."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import chess

from builder.formulas.exchange import VALUES, attacked_squares, loose_pieces, loss_on_arrival, value_at
from builder.formulas.geography import QUADRANTS, Phase, phase, quadrant_mask
from builder.formulas.terms.lookahead import winnings

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class Term(Generic[Subject]):
    """One countable feature. A `slow` one is computed only where it is asked for."""

    name: str
    title: str
    description: str
    count: Callable[[Subject], int]
    slow: bool = False


class PositionFeatures:
    """One position, remembering every term counted in it. The board must not change afterwards."""

    def __init__(self, board: chess.Board) -> None:
        self.board = board
        self.side = board.turn
        self.moves = tuple(board.legal_moves)
        self._plays: dict[chess.Move, MoveFeatures] = {}

    def play(self, move: chess.Move) -> MoveFeatures:
        if move not in self._plays:
            self._plays[move] = MoveFeatures(self, move)
        return self._plays[move]

    @cached_property
    def quadrants(self) -> dict[str, Quadrant]:
        return {name: Quadrant(self, name) for name in QUADRANTS}

    @cached_property
    def phase(self) -> Phase:
        return phase(self.board)

    @cached_property
    def loose(self) -> dict[chess.Square, int]:
        """Pieces of either colour that would lose an exchange."""
        return loose_pieces(self.board, chess.WHITE) | loose_pieces(self.board, chess.BLACK)

    @property
    def last_move(self) -> chess.Move:
        """The null move when the board has no history, as one set up from a FEN."""
        return self.board.peek() if self.board.move_stack else chess.Move.null()

    @cached_property
    def last_captured(self) -> bool:
        if not self.last_move:
            return False
        earlier = self.board.copy(stack=1)
        return earlier.is_capture(earlier.pop())


class MoveFeatures:
    """One legal move, with the boards before and after it."""

    def __init__(self, survey: PositionFeatures, move: chess.Move) -> None:
        self.survey, self.before, self.side, self.move = survey, survey.board, survey.side, move
        self._values: dict[str, int] = {}

    def value(self, term: str) -> int:
        if term not in self._values:
            self._values[term] = int(MOVE_TERMS[term].count(self))
        return self._values[term]

    @cached_property
    def after(self) -> chess.Board:
        board = self.before.copy(stack=False)
        board.push(self.move)
        return board

    @cached_property
    def loose(self) -> dict[chess.Square, int]:
        """Our pieces that would lose an exchange after the move, with how much."""
        return loose_pieces(self.after, self.side)

    @cached_property
    def safe_replies(self) -> tuple[chess.Move, ...]:
        after = self.after
        guarded = attacked_squares(after, self.side)
        return tuple(
            reply
            for reply in after.legal_moves
            # Leaving an attacked square may uncover an x-ray, so both squares are looked at.
            if not guarded & (chess.BB_SQUARES[reply.to_square] | chess.BB_SQUARES[reply.from_square])
            or loss_on_arrival(after, reply) <= winnings(after, reply)
        )

    @property
    def piece(self) -> chess.PieceType | None:
        return self.before.piece_type_at(self.move.from_square)

    @property
    def castles(self) -> bool:
        return self.before.is_castling(self.move)

    @property
    def captured(self) -> int:
        return 1 if self.before.is_en_passant(self.move) else value_at(self.before, self.move.to_square)

    @property
    def promoted(self) -> int:
        return VALUES[self.move.promotion] - 1 if self.move.promotion else 0


class Quadrant:
    """A quarter of the board, seen from the side to move."""

    def __init__(self, survey: PositionFeatures, name: str) -> None:
        self.survey, self.board, self.side, self.name = survey, survey.board, survey.side, name
        self.mask = quadrant_mask(name, survey.side)
        self.moves = tuple(move for move in survey.moves if move.to_square in self)

    def __contains__(self, square: chess.Square) -> bool:
        return bool(self.mask & chess.BB_SQUARES[square])

    def value(self, term: str) -> int:
        return int(QUADRANT_TERMS[term].count(self))


MOVE_TERMS: dict[str, Term[MoveFeatures]] = {}
QUADRANT_TERMS: dict[str, Term[Quadrant]] = {}


def term(
    register: dict[str, Term[Subject]], title: str, *, slow: bool = False
) -> Callable[[Callable[[Subject], int]], Callable[[Subject], int]]:
    """Enter a function in a register under its own name. Its docstring is what readers are told."""

    def enter(count: Callable[[Subject], int]) -> Callable[[Subject], int]:
        description = " ".join((count.__doc__ or "").split())
        register[count.__name__] = Term(count.__name__, title, description, count, slow)
        return count

    return enter
