"""Exchanges, named terms, and ranking by a formula."""

from builder.formulas import terms
from builder.formulas.expression import Expression, ProjectTerm, terms_in
from builder.formulas.expression_parser import parse_expression
from builder.formulas.formula import GREEK, Formula, Summand, find_formula
from builder.formulas.geography import QUADRANTS, phase, quadrant_of
from builder.formulas.library import MOVE_TERMS, QUADRANT_TERMS, PositionFeatures, counts_moves, term_wording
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
    "Expression",
    "Formula",
    "MoveScore",
    "PositionFeatures",
    "ProjectTerm",
    "QuadrantRanking",
    "Ranking",
    "Summand",
    "WeightOverride",
    "counts_moves",
    "find_formula",
    "parse_expression",
    "patterns",
    "phase",
    "quadrant_of",
    "rank_moves",
    "rank_quadrants",
    "score_move",
    "term_wording",
    "terms",
    "terms_in",
]
