"""When a move, a sign or a solution is wrong. Scores are centipawns for the side that moves.

Each rule is asked twice: leniently of shallow scores, to find suspects, and strictly of deep ones.
"""

from __future__ import annotations

from dataclasses import dataclass

from builder.analysis import BLUNDER, WON, Variation, winning_chances

UNMARKED_BLUNDER = 20
"""Points of winning chances. A move that is praised, or is a solver's, may lose less: `BLUNDER`."""
AS_GOOD_AS_BEST = 15
"""Centipawns within which a `?` counts as standing on the best move."""
GRADES = (50, 120, 199)
"""Centipawns above which a position is ⩲, ± and +−."""
GRADES_OUT = 3
AS_GOOD_AS_KEY = 30
"""Centipawns. Two moves that both win need only be within `AS_GOOD_WHEN_WINNING` points of chances."""
AS_GOOD_WHEN_WINNING = 5
SHORT_MATE = 5
"""Moves. A solution must not miss a mate as short as this, and an engine can be trusted to see one."""

PRAISE = frozenset({1, 3, 7, 8})
BLAME = frozenset({2, 4})
DOUBT = frozenset({6, 9, 143})
GRADE_OF_NAG = {10: 0, 11: 0, 12: 0, 13: 0, 44: 0, 45: 0, 14: 1, 15: -1, 16: 2, 17: -2}
GRADE_OF_NAG |= {18: 3, 19: -3, 20: 3, 21: -3}


@dataclass(frozen=True, slots=True)
class Margin:
    """How far a score may be from breaking a rule, and still count as breaking it."""

    points: int = 0
    centipawns: int = 0


STRICT, LENIENT = Margin(), Margin(points=7, centipawns=40)


def points_lost(best: int, own: int) -> float:
    return winning_chances(best) - winning_chances(own)


def is_blunder(best: int, own: int, margin: Margin) -> bool:
    return points_lost(best, own) >= UNMARKED_BLUNDER - margin.points


def is_bad(best: int, own: int, margin: Margin) -> bool:
    return points_lost(best, own) >= BLUNDER - margin.points


def is_best(best: int, own: int, margin: Margin) -> bool:
    """A slower mate is not the best move, though its score is close."""
    mates = max(abs(best), abs(own)) > WON
    return own >= best - (0 if mates else AS_GOOD_AS_BEST) - margin.centipawns


def grade(score: int) -> int:
    """From −3 (−+) through 0 (=) to 3 (+−)."""
    return sum(abs(score) > bound for bound in GRADES) * (1 if score > 0 else -1)


def is_misjudged(nag: int, white_score: int, margin: Margin) -> bool:
    ends = white_score - margin.centipawns, white_score + margin.centipawns
    return any(abs(GRADE_OF_NAG[nag] - grade(score)) >= GRADES_OUT for score in ends)


def misses_mate(best: int, own: int, promised: int) -> bool:
    """`promised` is the number of moves that the task still allows, or 0."""
    if 0 < promised <= SHORT_MATE:
        return not 0 < _mate(own) <= promised
    return 0 < _mate(best) <= SHORT_MATE and _mate(own) <= 0


def is_as_good(key: int, rival: int, promised: int, margin: Margin) -> bool:
    if _mate(key) > 0:
        return 0 < _mate(rival) <= max(_mate(key), promised)
    if grade(rival) == len(GRADES):
        return points_lost(key, rival) <= AS_GOOD_WHEN_WINNING + margin.points
    return rival >= key - AS_GOOD_AS_KEY - margin.centipawns


def _mate(score: int) -> int:
    return Variation((), score, 0).mate or 0
