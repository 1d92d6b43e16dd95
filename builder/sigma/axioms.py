"""The three axioms, what MATH-Sigma takes as given beside them, and the search's constants.

Scores are in centipawns. Derivations marked (ours) are not MATH-Sigma's.
"""

from __future__ import annotations

from functools import cache
from math import log, sqrt

PAWN = 100
BRANCHING = 35
"""Axiom 1: legal moves in a position."""
EFFECTIVE_BRANCHING = 7.4
"""Axiom 2: moves that a well-ordered search has to try."""
TEMPO = round(PAWN * log(BRANCHING) / (1 + log(BRANCHING)))
"""Axiom 3: what a move is worth."""

WORTH = (0, PAWN, 320, 330, 500, 900, 0)
"""Given, by piece type."""
NOISE = 50
"""Given: the standard deviation of a leaf's score."""
CAPTURE_CHANCE = 5 / BRANCHING
"""Given: five of the moves are captures."""

WINDOW = round(1.65 * NOISE / sqrt(EFFECTIVE_BRANCHING))
"""The next score lies this near the last nine times in ten, if it averages as many leaves as are tried."""
RAZOR = 3 * TEMPO
"""Near the leaves, three tempi are more than quiet moves can make up."""
DELTA = TEMPO + round(1.65 * NOISE)
"""A capture gains its victim, a tempo and, 19 times in 20, no more noise than this (ours)."""


def futility(depth: int) -> int:
    """Each ply can shift the score by a tempo, and the leaf adds its noise (ours)."""
    return depth * TEMPO + NOISE


@cache
def late_move_reduction(depth: int, place: int) -> int:
    """In plies. A move's chance of being best falls with its place, and each ply costs a branching."""
    return round(log(depth) * log(place) / log(EFFECTIVE_BRANCHING))


@cache
def null_move_reduction(depth: int) -> int:
    """In plies."""
    return round(sqrt(depth) + depth / (2 * log(EFFECTIVE_BRANCHING)))


def time_share(left: float, increment: float, moves_to_go: int) -> float:
    """The clock is shared among `moves_to_go`, or else among b moves, and half is always kept (ours)."""
    return min(left / (moves_to_go or BRANCHING) + increment, left / 2)
