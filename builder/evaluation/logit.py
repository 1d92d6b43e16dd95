"""The conditional logit with soft targets (v1 paper, section 4)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from builder.evaluation.data_file import Array

SOFTNESS = 3
"""τ, in points of winning chances."""
RIDGE = 1e-4
_MOST_STEPS = 60


@dataclass(frozen=True)
class Choices:
    """A run of options for each choice. `features` has a row for a term and a column for an option."""

    features: Array
    counts: Array
    position: Array
    """For each choice, the position that it was made in."""
    chances_lost: Array
    loss: Array
    starts: Array
    target: Array

    @classmethod
    def among(
        cls, offers: Sequence[Array], features: Sequence[Array], chances_lost: Array, loss: Array
    ) -> Choices:
        """Each of `offers` marks the options in every position. A position without any is left out."""
        layer, row, column = np.nonzero(np.stack(offers))
        starts = np.flatnonzero(np.diff(layer * len(loss) + row, prepend=-1))
        counts, lost = np.diff(starts, append=len(row)), chances_lost[row, column]
        values = np.array([feature[row, column] for feature in features], dtype=float)
        target = _softmax(-lost / SOFTNESS, starts, counts)  # equation 7
        return cls(values, counts, row[starts], lost, loss[row, column], starts, target)

    def using(self, terms: Sequence[int]) -> Choices:
        return replace(self, features=self.features[list(terms)])

    def only(self, wanted: Array) -> Choices:
        options, counts = np.repeat(wanted, self.counts), self.counts[wanted]
        return Choices(
            self.features.compress(options, axis=1),
            counts,
            self.position[wanted],
            self.chances_lost[options],
            self.loss[options],
            np.cumsum(counts) - counts,
            self.target[options],
        )

    def surprise(self, scores: Array) -> float:
        """The cross-entropy of any scores, without the ridge."""
        return float(
            -self.target @ np.log(_softmax(scores, self.starts, self.counts) + 1e-300) / len(self.counts)
        )

    def cost(self, scores: Array, losses: Array) -> Array:
        """For each choice, the loss of the top-scored option; the mean where several tie."""
        top = scores >= np.repeat(np.maximum.reduceat(scores, self.starts), self.counts) - 1e-9
        return np.asarray(
            np.add.reduceat(top * losses, self.starts) / np.add.reduceat(top, self.starts, dtype=float)
        )

    def chances(self, weights: Array) -> Array:
        return _softmax(weights @ self.features, self.starts, self.counts)  # equation 8

    def cross_entropy(self, weights: Array, chances: Array) -> float:
        """Equation 9."""
        return float(-self.target @ np.log(chances + 1e-300) / len(self.counts) + RIDGE * weights @ weights)

    def slopes(self, chances: Array) -> Array:
        """Each choice's gradient of the cross-entropy, as a column."""
        return np.add.reduceat(self.features * (chances - self.target), self.starts, axis=1)

    def curvature(self, chances: Array) -> Array:
        """The sum of every choice's Hessian."""
        weighted = self.features * chances
        expected = np.add.reduceat(weighted, self.starts, axis=1)
        ridge = 2 * RIDGE * len(self.counts) * np.eye(len(self.features))
        return weighted @ self.features.T - expected @ expected.T + ridge


def _softmax(scores: Array, starts: Array, counts: Array) -> Array:
    powers = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
    return powers / np.repeat(np.add.reduceat(powers, starts), counts)


def fit_logit(choices: Choices, start: Array | None = None) -> Array:
    """The objective is convex, so Newton's method ends where the paper's L-BFGS does, in fewer steps."""
    weights = np.zeros(len(choices.features)) if start is None else start
    chances = choices.chances(weights)
    entropy = choices.cross_entropy(weights, chances)
    for _ in range(_MOST_STEPS):
        slope = choices.features @ (chances - choices.target) + 2 * RIDGE * len(choices.counts) * weights
        step = np.linalg.solve(choices.curvature(chances), slope)
        if slope @ step < 1e-9 * len(choices.counts):
            return weights - step
        for size in 0.5 ** np.arange(30):
            tried = weights - size * step
            chances = choices.chances(tried)
            if (lower := choices.cross_entropy(tried, chances)) <= entropy:
                break
        weights, entropy = tried, lower
    return weights
