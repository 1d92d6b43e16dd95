"""Applying a formula to a position. One `Ranking` feeds tables, arrows, claims and diffs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Literal

import chess

from builder.formulas.formula import Formula
from builder.formulas.geography import QUADRANTS, quadrant_of
from builder.formulas.library import MoveFeatures, PositionFeatures, Quadrant

Bar = Literal["", "outside", "unscanned", "unsafe"]
"""Why a move cannot be the pick: outside the top quadrants, missed by the scan, or failed the check."""


@dataclass(frozen=True, slots=True)
class MoveScore:
    move: chess.Move
    values: tuple[int, ...]
    total: Decimal
    quadrant: str
    bar: Bar = ""


@dataclass(frozen=True, slots=True)
class Ranking:
    """Moves from the highest total down. `best` holds every move that ties for the pick."""

    formula: Formula
    rows: tuple[MoveScore, ...]
    best: frozenset[chess.Move]

    @property
    def picks(self) -> tuple[chess.Move, ...]:
        """`best` in the order of the rows."""
        return tuple(row.move for row in self.rows if row.move in self.best)


@dataclass(frozen=True, slots=True)
class QuadrantScore:
    name: str
    values: tuple[int, ...]
    total: Decimal
    moves: int


@dataclass(frozen=True, slots=True)
class QuadrantRanking:
    """Quadrants in order of attention: one with no moves comes last, and a tie goes to the lower number."""

    formula: Formula
    rows: tuple[QuadrantScore, ...]

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(row.name for row in self.rows)

    @property
    def top(self) -> tuple[str, ...]:
        return tuple(row.name for row in self.rows[: self.formula.top_quadrants] if row.moves)

    @property
    def best(self) -> frozenset[str]:
        return frozenset(row.name for row in self.rows if row.moves and row.total == self.rows[0].total)

    def of(self, name: str) -> QuadrantScore:
        return self.rows[self.order.index(name)]


def _add_up(formula: Formula, subject: MoveFeatures | Quadrant) -> tuple[tuple[int, ...], Decimal]:
    values = tuple(subject.value(summand.term) for summand in formula.summands)
    return values, sum((s.points(v) for s, v in zip(formula.summands, values, strict=True)), Decimal(0))


def score_move(formula: Formula, position: PositionFeatures, move: chess.Move, bar: Bar = "") -> MoveScore:
    values, total = _add_up(formula, position.play(move))
    return MoveScore(move, values, total, quadrant_of(move.to_square, position.side), bar)


def rank_quadrants(formula: Formula, position: PositionFeatures) -> QuadrantRanking:
    rows = [
        QuadrantScore(name, *_add_up(formula, quadrant), len(quadrant.moves))
        for name, quadrant in position.quadrants.items()
    ]
    return QuadrantRanking(formula, tuple(sorted(rows, key=lambda row: (not row.moves, -row.total))))


def patterns(formula: Formula, position: PositionFeatures, move: chess.Move) -> tuple[str, ...]:
    """The patterns of the formula's scan that the move shows."""
    return tuple(name for name in formula.scan if position.play(move).value(name) > 0)


def scanned(formula: Formula, position: PositionFeatures) -> tuple[chess.Move, ...]:
    """The moves that the scan keeps: all of them when there is no scan or it finds nothing."""
    return tuple(move for move in position.moves if patterns(formula, position, move)) or position.moves


def rank_moves(
    formula: Formula,
    position: PositionFeatures,
    moves: Iterable[chess.Move] | None = None,
    quadrants: Sequence[str] = QUADRANTS,
) -> Ranking:
    """Rank `moves`, by default all that the scan keeps. Only a move into `quadrants` can be the pick.

    The safety check runs from the top down until a move passes; if none does, the top score stands.
    """
    kept = scanned(formula, position)

    def bar(move: chess.Move) -> Bar:
        if quadrant_of(move.to_square, position.side) not in quadrants:
            return "outside"
        return "" if kept is position.moves or move in kept else "unscanned"

    rows = [score_move(formula, position, move, bar(move)) for move in (kept if moves is None else moves)]
    rows.sort(key=lambda row: (-row.total, row.move.uci()))
    eligible = (row for row in rows if not row.bar)
    levels = [[row.move for row in level] for _, level in groupby(eligible, lambda row: row.total)]
    best, unsafe = _first_safe(formula, position, levels)
    rows = [score_move(formula, position, row.move, "unsafe") if row.move in unsafe else row for row in rows]
    return Ranking(formula, tuple(rows), frozenset(best))


def _first_safe(
    formula: Formula, position: PositionFeatures, levels: list[list[chess.Move]]
) -> tuple[list[chess.Move], list[chess.Move]]:
    unsafe: list[chess.Move] = []
    for level in levels:
        if formula.safety:
            unsafe += [move for move in level if position.play(move).value(formula.safety) > 0]
        if safe := [move for move in level if move not in unsafe]:
            return safe, unsafe
    return (levels[0] if levels else []), []
