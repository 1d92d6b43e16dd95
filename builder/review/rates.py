"""Points given away per 40 moves, all moves pooled, with intervals from resampling whole games."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from builder.evaluation.data_file import Array
from builder.evaluation.positions import RESAMPLES
from builder.evaluation.resampling import estimate, ratio
from builder.evaluation.statistics import Statistic, exact
from builder.review.kinds import COLUMNS

PER = 40


class Rates:
    """`tallies` has a row for each game. At least one move must have been weighed.

    Two rates whose resamples are to be compared need different seeds.
    """

    def __init__(self, tallies: Sequence[Sequence[float]], seed: int = 0) -> None:
        table = np.array([row for row in tallies if row[0]], dtype=float)
        self.games, self.moves = len(table), int(table[:, 0].sum())
        chance = np.random.RandomState(seed)
        draws = (table[chance.randint(len(table), size=len(table))] for _ in range(RESAMPLES))
        sums = np.array([table.sum(axis=0), *(drawn.sum(axis=0) for drawn in draws)])
        self._rates = ratio(PER * sums, sums[:, :1])

    def resampled(self, column: str) -> Array:
        """The rate itself, then that of each resample."""
        return self._rates[:, COLUMNS.index(column)]

    def statistic(self, column: str) -> Statistic:
        """One game gives no interval."""
        rates = self.resampled(column)
        return estimate(rates, "", 0) if self.games > 1 else exact(round(rates[0], 6))

    def statistics(self, prefix: str) -> dict[str, Statistic]:
        counts = {f"{prefix}games": exact(self.games), f"{prefix}moves": exact(self.moves)}
        return counts | {f"{prefix}{column}": self.statistic(column) for column in COLUMNS[1:]}

    def chances_of_leading(self, columns: Sequence[str]) -> dict[str, float]:
        """The share of resamples in which each is the largest, and above 0. Equals share a resample."""
        rates = np.array([self.resampled(column)[1:] for column in columns])
        top = (rates == rates.max(axis=0)) & (rates > 0)
        return dict(zip(columns, (top / np.maximum(1, top.sum(axis=0))).mean(axis=1).tolist(), strict=True))
