"""Statistics about a set of positions, or about one term in it, whatever formula is played."""

from __future__ import annotations

from collections.abc import Callable

import chess
import numpy as np

from builder.analysis import LOSS_CAP
from builder.evaluation.boards import FEATURES, Boards, boards_of
from builder.evaluation.data_file import Array
from builder.evaluation.positions import Positions
from builder.evaluation.resampling import estimate, mean, median, rank_correlation, ratio, totals
from builder.evaluation.statistics import Statistic, exact
from builder.formulas import QUADRANTS

Fact = Callable[[Positions, Array], Statistic]
PIECES = ("knight", "bishop", "rook", "queen", "bishop_pair")


def _share(of: Callable[[Positions], Array], decimals: int = 0) -> Fact:
    return lambda positions, where: estimate(mean(positions, of(positions), where), "%", decimals)


def _lands(number: int) -> Fact:
    return _share(lambda positions: positions.quadrant[:, 0] == number)


def _recorded(name: str) -> Fact:
    """What the data files say of themselves. Files that differ are all listed."""

    def fact(positions: Positions, _: Array) -> Statistic:
        said = list(dict.fromkeys(file.header.get(name, "") for file, _ in positions.parts))
        return Statistic(float(said[0]) if isinstance(said[0], int) else 0.0, ", ".join(map(str, said)))

    return fact


def _quiet(positions: Positions) -> Array:
    """No check, nothing to win by an exchange, and a game that is not decided."""
    calm = (positions.of_position("in_check") == 0) & (np.abs(positions.scores[:, 0]) < LOSS_CAP)
    return calm & (positions.term("loose_material").sum(axis=1) == 0)


def _regress(positions: Positions, where: Array) -> tuple[Array, Array]:
    """The engine's score on material in quiet positions (v1 paper, section 7): the coefficients, and R²."""
    score, quiet = positions.scores[:, 0].astype(float), where & _quiet(positions)
    # The last column is for having the move.
    leads = np.column_stack([positions.material_leads, np.ones(len(score))]) * quiet[:, None]
    squares = totals(positions, leads[:, :, None] * leads[:, None, :])
    products = totals(positions, leads * score[:, None])
    worth = np.linalg.solve(squares + 1e-6 * np.eye(leads.shape[1]), products[:, :, None])[:, :, 0]
    about_zero = ratio(products[:, -1] ** 2, squares[:, -1, -1])
    explained = ratio(
        (worth * products).sum(axis=1) - about_zero, totals(positions, score**2 * quiet) - about_zero
    )
    # A piece in which neither side ever leads has no value to find.
    return np.where(np.diagonal(squares, axis1=1, axis2=2) > 0, worth, np.nan), explained


def _piece_value(column: int) -> Fact:
    def fact(positions: Positions, where: Array) -> Statistic:
        worth = _regress(positions, where)[0]
        return estimate(ratio(worth[:, column], worth[:, 0]), "", 2)

    return fact


def _correlation(of: Callable[[Boards], Array]) -> Fact:
    """Of the engine's score with the mover's lead in something that both sides have."""

    def fact(positions: Positions, where: Array) -> Statistic:
        ours, theirs = of(boards_of(positions)).T
        return estimate(rank_correlation(positions, ours - theirs, positions.scores[:, 0], where), "", 2)

    return fact


def _square_facts(square: int) -> dict[str, Fact]:
    def attackers(sides: tuple[int, int]) -> Fact:
        return lambda positions, where: estimate(
            mean(positions, boards_of(positions).attackers[:, :, square] @ sides, where), "", 1
        )

    return {
        "attackers": attackers((1, 0)),
        "control": attackers((1, -1)),
        "lands": _share(lambda positions: positions.destination[:, 0] == square, 1),
        "control_correlation": _correlation(lambda boards: boards.attackers[:, :, square]),
    }


PER_SQUARE = tuple(_square_facts(0))
FACTS: dict[str, Fact] = {
    "positions": lambda positions, where: exact(where.sum()),
    "unlabelled": lambda positions, _: exact(
        sum(len(each.sample) - len(each.rows) for each, _ in positions.parts)
    ),
    "share": lambda positions, where: estimate(mean(positions, where, np.ones(len(where))), "%", 0),
    "moves": lambda positions, where: exact(positions.counts[where].sum()),
    "groups": lambda positions, where: exact(len(np.unique(positions.group[where]))),
    "mean_moves": lambda positions, where: estimate(mean(positions, positions.counts, where), "", 0),
    "median_gap": lambda positions, where: estimate(median(positions, positions.gap, where), "cp", 0),
    "quiet_best": _share(lambda positions: (positions.term("capture") + positions.term("check"))[:, 0] == 0),
    "nothing_at_stake": _share(lambda positions: positions.term("at_stake").sum(axis=1) == 0),
    **{f"lands_{name}": _lands(number) for number, name in enumerate(QUADRANTS)},
    **{f"value_{name}": _piece_value(column) for column, name in enumerate(PIECES, 1)},
    "value_fit": lambda positions, where: estimate(_regress(positions, where)[1], "", 2),
    "quiet_positions": lambda positions, where: exact((where & _quiet(positions)).sum()),
    "imbalances": lambda positions, where: exact(
        (where & _quiet(positions) & positions.material_leads.any(axis=1)).sum()
    ),
    **{f"correlation.{name}": _correlation(count) for name, count in FEATURES.items()},
    **{
        f"{fact}.{name}": each
        for square, name in enumerate(chess.SQUARE_NAMES)
        for fact, each in _square_facts(square).items()
    },
    **{name: _recorded(name) for name in ("engine", "depth", "seed", "source")},
}

TERM_FACTS: dict[str, Callable[[Positions, Array, Array], Array]] = {
    "frequency": lambda positions, shown, where: mean(
        positions, shown.sum(axis=1) / positions.counts, where * positions.counts
    ),
    "available": lambda positions, shown, where: mean(positions, shown.any(axis=1), where),
    "in_best": lambda positions, shown, where: mean(positions, shown[:, 0], where),
    "best_when_available": lambda positions, shown, where: mean(
        positions, shown[:, 0], where & shown.any(axis=1)
    ),
}
"""Shares, given the moves for which the term is above 0."""
