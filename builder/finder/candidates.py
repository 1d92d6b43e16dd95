"""The rows of a found position's tables."""

from __future__ import annotations

from collections.abc import Sequence

import chess

from builder.analysis import Analysis
from builder.finder.conditions import Condition, features_of
from builder.finder.search import Choice
from builder.formulas import PositionFeatures

FEWEST_CANDIDATES = 3


def choose_candidates(choice: Choice, conditions: Sequence[Condition]) -> list[chess.Move]:
    """The best move, the one played, the tempting one and those that the conditions are about."""
    position, analysis = choice.position, choice.analysis
    moves = [analysis.best.move, position.played, tempting_move(features_of(position), analysis)]
    moves += (move for condition in conditions for move in condition.shows(position))
    candidates = dict.fromkeys(moves)
    for variation in analysis.variations:
        if len(candidates) < FEWEST_CANDIDATES:
            candidates[variation.move] = None
    return list(candidates)


def tempting_move(features: PositionFeatures, analysis: Analysis) -> chess.Move:
    """Of the moves that are not the best, the one that looks best at a glance.

    It gains most by a count of the exchanges, or else it captures, checks or threatens.
    """

    def looks(move: chess.Move) -> tuple[int, ...]:
        return tuple(features.play(move).value(term) for term in ("material", "capture", "check", "threat"))

    return max((variation.move for variation in analysis.variations[1:]), key=looks)
