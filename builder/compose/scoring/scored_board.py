"""One board as an edition's formulas see it: who the candidates are, and which is picked."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, lru_cache
from statistics import fmean

import chess

from builder.analysis import Analysis
from builder.compose.scoring.formula_set import FormulaSet
from builder.compose.wording import places
from builder.diagnostics import Fault
from builder.document import Inlines, Line, Ply
from builder.formulas import (
    QUADRANTS,
    Formula,
    PositionFeatures,
    QuadrantRanking,
    Ranking,
    quadrant_of,
    rank_moves,
    rank_quadrants,
)
from builder.source.played import PlayedGame

SHORTLIST = 3


def decimals(formula: Formula, totals: Iterable[Decimal] = ()) -> int:
    """Places for the formula's totals: exact where it is linear, else enough that only ties look alike."""
    if all(summand.transform == "linear" for summand in formula.summands):
        return max(places(summand.weight) for summand in formula.summands)
    distinct = set(totals)
    return next((n for n in range(2, 6) if len({round(total, n) for total in distinct}) == len(distinct)), 6)


# Term values do not depend on weights, so editions and both sides of a diff share them.
@lru_cache(maxsize=200)
def _features(fen: str, last_move: chess.Move | None = None) -> PositionFeatures:
    """With `last_move`, `fen` is the position before it."""
    board = chess.Board(fen)
    if last_move:
        board.push(last_move)
    return PositionFeatures(board)


class ScoredBoard:
    """`anchor` is the board's id. A `teaching` board is drawn and never scored."""

    def __init__(
        self,
        formula_set: FormulaSet,
        board: chess.Board,
        anchor: str = "",
        *,
        analysis: Analysis | None = None,
        candidates: tuple[chess.Move, ...] = (),
        teaching: bool = False,
        game: PlayedGame | None = None,
    ) -> None:
        self.formula_set, self.board, self.anchor, self.fen = formula_set, board, anchor, board.fen()
        self.analysis, self.candidates, self.teaching = analysis, candidates, teaching
        self.game = game
        self._rankings: dict[str, Ranking] = {}

    def under(self, anchor: str) -> ScoredBoard:
        """The same position, for moves that are shown on another board."""
        other = copy(self)
        other.anchor = anchor
        return other

    @cached_property
    def features(self) -> PositionFeatures:
        if self.teaching:
            raise Fault("teaching-diagram", "a teaching diagram is never scored", "remove 'teaching: true'")
        if not (self.board.move_stack and self.board.peek()):
            return _features(self.fen)
        before = self.board.copy(stack=1)
        move = before.pop()
        return _features(before.fen(), move)

    @property
    def scorable(self) -> bool:
        return not self.teaching and bool(self.features.moves)

    @property
    def engine(self) -> Analysis:
        """For tables, which ask only when there is analysis. Prose asks `ProseContext.engine`."""
        assert self.analysis is not None
        return self.analysis

    def quadrant(self, move: chess.Move) -> str:
        return quadrant_of(move.to_square, self.board.turn)

    def quadrants(self, formula: Formula) -> QuadrantRanking:
        return rank_quadrants(formula, self.features)

    def region(self, formula: Formula) -> tuple[str, ...]:
        """The quadrants in which the formula may pick."""
        confining = self.formula_set.confining(formula)
        return self.quadrants(confining).top if confining else QUADRANTS

    def ranking(self, formula: Formula) -> Ranking:
        """The candidates: the author's, or the engine's shortlist, or the formula's own top three."""
        if formula.id not in self._rankings:
            region = self.region(formula)
            moves = self.candidates or self._shortlist(formula, region)
            self._rankings[formula.id] = (
                rank_moves(formula, self.features, moves, region)
                if moves
                else self._own_best(formula, region)
            )
        return self._rankings[formula.id]

    def unaided(self, formula: Formula) -> Ranking:
        """The formula left to all legal moves."""
        return rank_moves(formula, self.features)

    def loss(self, moves: Iterable[chess.Move]) -> float:
        """The mean over tied moves, in centipawns."""
        return fmean(self.engine.loss(move) for move in moves)

    def san(self, move: chess.Move) -> str:
        return self.board.san(move)

    def ply(self, move: chess.Move) -> Ply:
        return Ply("", self.san(move), move.uci(), self.fen)

    def show(self, move: chess.Move) -> Inlines:
        return (Line((self.ply(move),), self.anchor),)

    def _shortlist(self, formula: Formula, region: tuple[str, ...]) -> tuple[chess.Move, ...]:
        if formula.shortlist != "engine" or self.analysis is None:
            return ()
        moves = (variation.move for variation in self.analysis.variations)
        return tuple(move for move in moves if self.quadrant(move) in region)[:SHORTLIST]

    def _own_best(self, formula: Formula, region: tuple[str, ...]) -> Ranking:
        ranking = rank_moves(formula, self.features, None, region)
        rows = [row for row in ranking.rows if row.bar != "outside"]
        kept = [row for place, row in enumerate(rows) if place < SHORTLIST or row.move in ranking.best]
        return replace(ranking, rows=tuple(kept))
