"""Choosing terms by cross-validation, with whole openings held out together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from builder.evaluation.data_file import Array
from builder.evaluation.logit import RIDGE, Choices, fit_logit
from builder.files import Progress

FOLDS = 5
NEAR_BEST = 1.05


@dataclass(frozen=True)
class Validation:
    """Some terms, by their places in the pool, and how they do on openings that they were not fitted on."""

    terms: tuple[int, ...]
    weights: Array
    chances_lost: float
    loss: float
    entropy: float


class Folds:
    """Choices among options with every term of a pool, dealt into folds by `group`, a number a position."""

    def __init__(self, choices: Choices, group: Array) -> None:
        self.choices = choices
        self.fold = np.unique(group[choices.position], return_inverse=True)[1] % FOLDS

    def validate(self, terms: Sequence[int], start: Array | None = None) -> Validation:
        """Each fold's weights are one Newton step, on the other folds, from the weights for all five.

        They are so near to begin with that further steps change nothing that is reported.
        """
        choices = self.choices.using(terms)
        weights = fit_logit(choices, start)
        chances = choices.chances(weights)
        slopes, scores = choices.slopes(chances), np.zeros(len(chances))
        curvature = choices.curvature(chances)
        for number in np.unique(self.fold):
            held = self.fold == number
            options = np.repeat(held, choices.counts)
            part = choices.only(held)
            slope = slopes[:, ~held].sum(axis=1) + 2 * RIDGE * (~held).sum() * weights
            step = np.linalg.lstsq(curvature - part.curvature(chances[options]), slope)[0]
            scores[options] = (weights - step) @ part.features
        chances_lost, loss = (
            choices.cost(scores, each).mean() for each in (choices.chances_lost, choices.loss)
        )
        return Validation(tuple(terms), weights, chances_lost, loss, choices.surprise(scores))

    def forward(
        self, count: int, progress: Progress, *, by: str = "chances_lost", given: Sequence[int] = ()
    ) -> list[Validation]:
        """Greedy selection (v1 paper, section 5): the `given` terms, then at each step the best next one."""
        path: list[Validation] = []
        pool = range(len(self.choices.features))
        for step in range(min(count, len(pool))):
            chosen, start = (path[-1].terms, np.append(path[-1].weights, 0)) if path else ((), None)
            results = []
            for term in given[step : step + 1] or [each for each in pool if each not in chosen]:
                results.append(self.validate((*chosen, term), start))
                progress("Selecting terms", step * len(pool) + term, count * len(pool))
            path.append(min(results, key=lambda result: getattr(result, by)))
        return path

    def exhaustive(self, count: int, progress: Progress) -> list[Validation]:
        """The best combination of each size up to `count` (v3 paper, sections 4 and 5)."""
        best: list[Validation] = []
        smaller: dict[tuple[int, ...], Validation] = {}
        for size in range(1, count + 1):
            every = list(combinations(range(len(self.choices.features)), size))
            results = {}
            for done, terms in enumerate(every):
                results[terms] = self.validate(
                    terms, np.append(smaller[terms[:-1]].weights, 0) if smaller else None
                )
                progress(f"Trying sets of {size}", done, len(every))
            best.append(min(results.values(), key=lambda result: result.loss))
            smaller = results
        return best


def shortest_near_best(path: Sequence[Validation]) -> Validation:
    """The fewest terms that come within 5% of the best on the path."""
    limit = NEAR_BEST * min(result.chances_lost for result in path)
    return next(result for result in path if result.chances_lost <= limit)
