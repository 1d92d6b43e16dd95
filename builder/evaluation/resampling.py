"""Statistics over whole openings, or games, drawn again with replacement.

Each function gives an array: the statistic of the data itself, then that of each resample.
"""

from __future__ import annotations

import numpy as np

from builder.diagnostics import Fault
from builder.evaluation.data_file import Array
from builder.evaluation.positions import Positions
from builder.evaluation.statistics import Statistic, between


def totals(positions: Positions, values: Array) -> Array:
    """`values` has a row for each position, which may be an array itself."""
    by_group = np.zeros((positions.resamples.shape[1], *values.shape[1:]))
    np.add.at(by_group, positions.group, values)
    return np.tensordot(positions.resamples, by_group, 1)


def ratio(above: Array, below: Array) -> Array:
    return above / np.where(below != 0, below, np.nan)


def mean(positions: Positions, values: Array, weights: Array) -> Array:
    return ratio(totals(positions, values * weights), totals(positions, weights))


def median(positions: Positions, values: Array, where: Array) -> Array:
    """To the nearest whole number."""
    levels, level = np.unique(np.rint(values), return_inverse=True)
    counts = np.zeros((positions.resamples.shape[1], len(levels)))
    np.add.at(counts, (positions.group, level), where)
    running = positions.resamples @ np.cumsum(counts, axis=1)
    return np.where(running[:, -1] > 0, levels[np.argmax(running >= running[:, -1:] / 2, axis=1)], np.nan)


def rank_correlation(positions: Positions, one: Array, other: Array, where: Array) -> Array:
    """Spearman's. The resamples keep the ranks that the values have in the data itself."""
    x, y = (_ranks(values, where) for values in (one, other))
    mx, my, xx, yy, xy = (mean(positions, each, where) for each in (x, y, x * x, y * y, x * y))
    return ratio(xy - mx * my, np.sqrt(np.maximum(0, (xx - mx * mx) * (yy - my * my))))


def _ranks(values: Array, where: Array) -> Array:
    """Equal values share the mean of their ranks."""
    ordered = np.sort(values[where])
    return (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")) / 2


def estimate(values: Array, unit: str, decimals: int) -> Statistic:
    values = values * 100 if unit == "%" else values
    if not np.isfinite(values[0]):
        raise Fault(
            "no-positions", "no position in the data counts towards this figure", "ask about a wider set"
        )
    low, high = np.nanpercentile(values[1:], [2.5, 97.5])
    return between(values[0], low, high, unit, decimals)
