"""Shares and match results, with 95% intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence

from builder.evaluation.figure import Figure, between, exact

_Z = 1.96
_MARKS = {0.0: "0", 0.5: "=", 1.0: "1"}


def _wilson(successes: float, tries: int) -> tuple[float, float, float]:
    """Unlike the plain normal interval, this one holds at a score of none or all."""
    middle = (successes + _Z**2 / 2) / (tries + _Z**2)
    reach = _Z * math.sqrt(successes * (tries - successes) / tries + _Z**2 / 4) / (tries + _Z**2)
    return successes / tries, max(0, middle - reach), min(1, middle + reach)


def share(successes: float, tries: int) -> Figure:
    value, low, high = (100 * each for each in _wilson(successes, tries))
    return between(value, low, high, "%")


def elo(points: Sequence[float]) -> Figure:
    """A draw counts as half a win, which widens the interval a little.

    A clean sweep has no finite Elo, so a score stays a quarter of a point from either end.
    """
    edge = 0.25 / len(points)
    scores = (min(1 - edge, max(edge, each)) for each in _wilson(sum(points), len(points)))
    value, low, high = (400 * math.log10(score / (1 - score)) for score in scores)
    return between(value, low, high)


def lead(one: Figure, other: Figure) -> Figure:
    """The difference of two independent figures, with its interval built from theirs (Newcombe)."""
    assert one.low is not None and one.high is not None and other.low is not None and other.high is not None
    value = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    above = math.hypot(one.high - one.value, other.value - other.low)
    return between(value, value - below, value + above)


def match_figures(key: str, points: Sequence[float]) -> dict[str, Figure]:
    return {
        f"{key}.games": exact(len(points)),
        f"{key}.score": share(sum(points), len(points)),
        f"{key}.elo": elo(points),
    }


def score_sheet(points: Sequence[float]) -> str:
    """A sign for each game: 1, = or 0."""
    return "".join(_MARKS[each] for each in points)
