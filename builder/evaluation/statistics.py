"""One result as a chapter cites it, and the 95% intervals of shares and matches."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_Z = 1.96
_MARKS = {0.0: "0", 0.5: "=", 1.0: "1"}


@dataclass(frozen=True, slots=True)
class Statistic:
    """A share's `value` runs from 0 to 100. `low` and `high` bound a 95% interval, where there is one.

    `text` carries a % sign, but leaves the `unit` cp to the prose. A statistic that is a name, such as
    the engine's, has only its `text`.
    """

    value: float
    text: str
    low: float | None = None
    high: float | None = None
    published: bool = False
    unit: str = ""
    decimals: int = 0
    source: str = ""

    @property
    def interval(self) -> str:
        """Such as '69–83' or '27–30%', or nothing."""
        if self.low is None or self.high is None:
            return ""
        joint = " to " if self.low < 0 else "–"
        return written(self.low, "", self.decimals) + joint + written(self.high, self.unit, self.decimals)


def written(value: float, unit: str, decimals: int) -> str:
    number = f"{value:z,.{decimals}f}".replace("-", "−")
    return number + "%" * (unit == "%")


def exact(value: float, decimals: int = 0) -> Statistic:
    return Statistic(float(value), written(value, "", decimals), decimals=decimals)


def between(value: float, low: float, high: float, unit: str = "", decimals: int = 0) -> Statistic:
    value, low, high = (round(float(each), 6) for each in (value, low, high))
    return Statistic(value, written(value, unit, decimals), low, high, unit=unit, decimals=decimals)


def _wilson(successes: float, tries: int) -> tuple[float, float, float]:
    """Unlike the plain normal interval, this one holds at a score of none or all."""
    middle = (successes + _Z**2 / 2) / (tries + _Z**2)
    reach = _Z * math.sqrt(successes * (tries - successes) / tries + _Z**2 / 4) / (tries + _Z**2)
    return successes / tries, max(0, middle - reach), min(1, middle + reach)


def share(successes: float, tries: int) -> Statistic:
    value, low, high = (100 * each for each in _wilson(successes, tries))
    return between(value, low, high, "%")


def elo(points: Sequence[float]) -> Statistic:
    """A draw counts as half a win, which widens the interval a little.

    A clean sweep has no finite Elo, so a score stays a quarter of a point from either end.
    """
    edge = 0.25 / len(points)
    scores = (min(1 - edge, max(edge, each)) for each in _wilson(sum(points), len(points)))
    value, low, high = (400 * math.log10(score / (1 - score)) for score in scores)
    return between(value, low, high)


def rating(points: Mapping[int, Sequence[float]]) -> Statistic:
    """The likeliest Elo rating, given each game's `points` by the opponent's rating.

    The interval is the score test's, which against a single opponent is Wilson's.
    """
    games, scored = sum(map(len, points.values())), sum(map(sum, points.values()))
    scored = min(games - 0.25, max(0.25, scored))

    def surplus(own: int) -> float:
        """The points that a player of this rating would expect beyond those scored, in standard errors."""
        shares = [(len(each), 1 / (1 + 10 ** ((level - own) / 400))) for level, each in points.items()]
        spread = math.sqrt(sum(count * p * (1 - p) for count, p in shares))
        return (sum(count * p for count, p in shares) - scored) / spread

    ratings = range(min(points) - 3000, max(points) + 3000)
    value, low, high = (ratings[bisect_left(ratings, z, key=surplus)] for z in (0, -_Z, _Z))
    return between(value, low, high)


def lead(one: Statistic, other: Statistic, *, unit: str = "", decimals: int = 0) -> Statistic:
    """The difference of two independent statistics, with its interval built from theirs (Newcombe)."""
    assert one.low is not None and one.high is not None and other.low is not None and other.high is not None
    value = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    above = math.hypot(one.high - one.value, other.value - other.low)
    return between(value, value - below, value + above, unit, decimals)


def match_statistics(key: str, points: Sequence[float]) -> dict[str, Statistic]:
    return {
        f"{key}.games": exact(len(points)),
        f"{key}.score": share(sum(points), len(points)),
        f"{key}.elo": elo(points),
    }


def results_text(points: Sequence[float]) -> str:
    """A sign for each game: 1, = or 0."""
    return "".join(_MARKS[each] for each in points)


def read_results(text: str) -> list[float]:
    points = {sign: each for each, sign in _MARKS.items()}
    return [points[sign] for sign in text]
