"""The register of named terms, and what a term is given to look at."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import chess

from builder.formulas.exchange import VALUES, attacked_squares, loose_pieces, loss_on_arrival, value_at
from builder.formulas.expression import Expression, Leaf, ProjectTerm, evaluate
from builder.formulas.geography import QUADRANTS, Phase, phase, quadrant_mask, rank_of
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
        self._features: dict[chess.Move, MoveFeatures] = {}

    def play(self, move: chess.Move) -> MoveFeatures:
        if move not in self._features:
            self._features[move] = MoveFeatures(self, move)
        return self._features[move]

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

    def __init__(self, position: PositionFeatures, move: chess.Move) -> None:
        self.position, self.before, self.side, self.move = position, position.board, position.side, move
        self.from_square, self.to_square = move.from_square, move.to_square
        self._values: dict[str, int] = {}

    def value(self, term: str) -> int:
        if isinstance(term, ProjectTerm):  # not remembered, since another project may use the same name
            return self.evaluate(term.expression)
        if term not in self._values:
            self._values[term] = int(MOVE_TERMS[term].count(self))
        return self._values[term]

    def evaluate(self, expression: Expression) -> int:
        return int(evaluate(expression, self.leaf))

    def leaf(self, leaf: Leaf) -> int:
        kind, name = leaf
        if kind == "term":
            return self.value(name)
        if kind == "fact":
            return FACTS[name](self)
        return self._bearing(self.side if kind == "defenders" else not self.side, name)

    def _bearing(self, side: chess.Color, kind: chess.PieceType) -> int:
        """How many of a side's pieces of a kind, or of any for 0, attack the destination after the move."""
        board, occupied = self.before, self.before.occupied ^ chess.BB_SQUARES[self.from_square]
        # Only these move or remove a second man. For any other, playing the move would be needlessly slow.
        if self.castles or self.to_square == board.ep_square:
            board, occupied = self.after, self.after.occupied
        men = board.attackers_mask(side, self.to_square, occupied) & occupied
        return (men & board.pieces_mask(kind, side) if kind else men).bit_count()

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
        return self.before.piece_type_at(self.from_square)

    @property
    def castles(self) -> bool:
        return self.before.is_castling(self.move)

    @property
    def captured(self) -> int:
        return 1 if self.before.is_en_passant(self.move) else value_at(self.before, self.to_square)

    @property
    def promoted(self) -> int:
        return VALUES[self.move.promotion] - 1 if self.move.promotion else 0


class Quadrant:
    """A quarter of the board, seen from the side to move."""

    def __init__(self, position: PositionFeatures, name: str) -> None:
        self.position, self.board, self.side, self.name = position, position.board, position.side, name
        self.mask = quadrant_mask(name, position.side)
        self.moves = tuple(move for move in position.moves if move.to_square in self)

    def __contains__(self, square: chess.Square) -> bool:
        return bool(self.mask & chess.BB_SQUARES[square])

    def value(self, term: str) -> int:
        return int(QUADRANT_TERMS[term].count(self))


FACTS: dict[str, Callable[[MoveFeatures], int]] = {
    "piece": lambda move: move.piece or 0,
    "captured": lambda move: move.before.piece_type_at(move.to_square) or move.captured,  # en passant gives 1
    "from_rank": lambda move: rank_of(move.from_square, move.side) + 1,
    "to_rank": lambda move: rank_of(move.to_square, move.side) + 1,
    "from_file": lambda move: chess.square_file(move.from_square) + 1,
    "to_file": lambda move: chess.square_file(move.to_square) + 1,
}
"""What an expression can ask about a move, besides terms. A piece is python-chess's number for its type."""

MOVE_TERMS: dict[str, Term[MoveFeatures]] = {}
QUADRANT_TERMS: dict[str, Term[Quadrant]] = {}
"""The library's terms only. A project's own are in no register: see `ProjectTerm`."""


def counts_moves(term: str) -> bool:
    return isinstance(term, ProjectTerm) or term in MOVE_TERMS


def term_wording(term: str) -> tuple[str, str]:
    """Its title and description: in English for the library's, and as the author wrote them otherwise."""
    if isinstance(term, ProjectTerm):
        return term.heading, term.description
    found = MOVE_TERMS.get(term) or QUADRANT_TERMS[term]
    return found.title, found.description


def term(
    register: dict[str, Term[Subject]], title: str, *, slow: bool = False
) -> Callable[[Callable[[Subject], int]], Callable[[Subject], int]]:
    """Enter a function in a register under its own name. Its docstring is what readers are told."""

    def enter(count: Callable[[Subject], int]) -> Callable[[Subject], int]:
        description = " ".join((count.__doc__ or "").split())
        register[count.__name__] = Term(count.__name__, title, description, count, slow)
        return count

    return enter
