"""How well a picker's moves turn out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from builder.analysis import BLUNDER, COSTLY, MATE
from builder.evaluation.data_file import Array
from builder.evaluation.picking import Picks
from builder.evaluation.positions import Positions
from builder.evaluation.resampling import mean, median, ratio, totals

LARGE_ERROR = 100
_MATING = MATE - 500
Estimator = Callable[[Positions, Picks, Array], Array]


@dataclass(frozen=True)
class Measure:
    estimator: Estimator
    unit: str
    decimals: int = 0


def _expected(picks: Picks, of_move: Array) -> Array:
    return (picks.chosen * of_move).sum(axis=1)


def _mean(of: Callable[[Positions], Array]) -> Estimator:
    return lambda positions, picks, where: mean(positions, _expected(picks, of(positions)), where)


def _costs_material(positions: Positions) -> Array:
    """Whether a move's line ends with less material than the best line, or on the wrong side of a mate."""
    balance, mate = (
        positions.of_move("balance"),
        np.sign(positions.scores) * (np.abs(positions.scores) > _MATING),
    )
    return (balance < balance[:, :1]) | (mate < mate[:, :1])


def _failure(*, missed: bool, walked: bool) -> Measure:
    """One kind's share of the large errors (v1 paper, section 6.6)."""

    def estimator(positions: Positions, picks: Picks, where: Array) -> Array:
        large = positions.loss > LARGE_ERROR
        costly, forcing = _costs_material(positions), positions.of_move("forcing")[:, :1] > 0
        kind = large & ((costly & forcing) == missed)
        kind &= (costly & (positions.of_move("forcing_reply") > 0)) == walked
        return ratio(*(totals(positions, _expected(picks, each) * where) for each in (kind, large)))

    return Measure(estimator, "%")


def _mistakes(positions: Positions) -> Array:
    """Where the move of the game is costly by these labels too."""
    return (positions.of_move("played") * positions.chances_lost).sum(axis=1) >= COSTLY


MEASURES = {
    "mean_loss": Measure(_mean(lambda positions: positions.loss), "cp"),
    "median_loss": Measure(
        lambda positions, picks, where: median(positions, _expected(picks, positions.loss), where), "cp"
    ),
    "chances_lost": Measure(_mean(lambda positions: positions.chances_lost), "", 2),
    "within_30": Measure(_mean(lambda positions: positions.loss <= 30), "%"),
    "within_50": Measure(_mean(lambda positions: positions.loss <= 50), "%"),
    "over_100": Measure(_mean(lambda positions: positions.loss > LARGE_ERROR), "%", 1),
    "blunders": Measure(_mean(lambda positions: positions.chances_lost >= BLUNDER), "%", 1),
    "best_move": Measure(lambda positions, picks, where: mean(positions, picks.chosen[:, 0], where), "%"),
    "best_in_top3": Measure(lambda positions, picks, where: mean(positions, picks.best_in_three, where), "%"),
    "as_played": Measure(_mean(lambda positions: positions.of_move("played")), "%"),
    "catches": Measure(
        lambda positions, picks, where: mean(
            positions, _expected(picks, positions.chances_lost < COSTLY), where & _mistakes(positions)
        ),
        "%",
    ),
    "ties": Measure(lambda positions, picks, where: mean(positions, picks.tied, where), "%"),
    "keeps_best": Measure(lambda positions, picks, where: mean(positions, picks.kept[:, 0], where), "%"),
    "kept_moves": Measure(lambda positions, picks, where: mean(positions, picks.kept.sum(axis=1), where), ""),
    "kept_share": Measure(
        lambda positions, picks, where: mean(
            positions, picks.kept.sum(axis=1) / positions.counts, where * positions.counts
        ),
        "%",
    ),
    "missed_win": _failure(missed=True, walked=False),
    "walked_into": _failure(missed=False, walked=True),
    "missed_and_walked": _failure(missed=True, walked=True),
    "quiet_error": _failure(missed=False, walked=False),
}


@dataclass(frozen=True)
class PairedMeasure:
    """Two pickers on the same resamples, which makes the interval of their difference narrow."""

    estimator: Callable[[Positions, Picks, Picks, Array], Array]
    unit: str
    decimals: int


def _contrast(name: str, between: Callable[[Array, Array], Array], unit: str, decimals: int) -> PairedMeasure:
    of = MEASURES[name].estimator
    return PairedMeasure(
        lambda positions, one, other, where: between(of(positions, one, where), of(positions, other, where)),
        unit,
        decimals,
    )


COMPARISONS = {
    "added_loss": _contrast("mean_loss", np.subtract, "cp", 1),
    "saved_loss": _contrast("mean_loss", lambda one, other: other - one, "cp", 1),
    "added_chances": _contrast("chances_lost", np.subtract, "", 2),
    "loss_ratio": _contrast("mean_loss", ratio, "", 2),
    "changed_picks": PairedMeasure(
        lambda positions, one, other, where: mean(
            positions, np.abs(one.chosen - other.chosen).sum(axis=1) / 2, where
        ),
        "%",
        1,
    ),
}
