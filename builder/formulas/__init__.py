"""Exchanges, named terms, and ranking by a formula."""

from builder.formulas import terms
from builder.formulas.formula import GREEK, Formula, Summand, find_formula
from builder.formulas.geography import QUADRANTS, phase, quadrant_of
from builder.formulas.library import MOVE_TERMS, QUADRANT_TERMS, PositionFeatures
from builder.formulas.ranking import (
    MoveScore,
    QuadrantRanking,
    Ranking,
    patterns,
    rank_moves,
    rank_quadrants,
    score_move,
)
from builder.formulas.weights import WeightOverride

__all__ = [
    "GREEK",
    "MOVE_TERMS",
    "QUADRANTS",
    "QUADRANT_TERMS",
    "Formula",
    "MoveScore",
    "PositionFeatures",
    "QuadrantRanking",
    "Ranking",
    "Summand",
    "WeightOverride",
    "find_formula",
    "patterns",
    "phase",
    "quadrant_of",
    "rank_moves",
    "rank_quadrants",
    "score_move",
    "terms",
]
