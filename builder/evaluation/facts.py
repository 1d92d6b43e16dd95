"""Statistics about a set of positions, or about one term in it, whatever formula is played."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from builder.analysis import LOSS_CAP
from builder.evaluation.data_file import Array
from builder.evaluation.positions import Positions
from builder.evaluation.resampling import estimate, mean, median, ratio, totals
from builder.evaluation.statistics import Statistic, exact
from builder.formulas import QUADRANTS

Fact = Callable[[Positions, Array], Statistic]
_PIECES = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q"}


def _share(of: Callable[[Positions], Array]) -> Fact:
    return lambda positions, where: estimate(mean(positions, of(positions), where), "%", 0)


def _lands(number: int) -> Fact:
    return _share(lambda positions: positions.quadrant[:, 0] == number)


def _recorded(name: str) -> Fact:
    """What the data files say of themselves. Files that differ are all listed."""

    def fact(positions: Positions, _: Array) -> Statistic:
        said = list(dict.fromkeys(file.header.get(name, "") for file, _ in positions.parts))
        return Statistic(float(said[0]) if isinstance(said[0], int) else 0.0, ", ".join(map(str, said)))

    return fact


def _piece_value(column: int) -> Fact:
    """The engine's score regressed on material in quiet positions (v1 paper, section 7), in pawns."""

    def fact(positions: Positions, where: Array) -> Statistic:
        score = positions.scores[:, 0]
        quiet = where & (positions.of_position("in_check") == 0) & (np.abs(score) < LOSS_CAP)
        quiet &= positions.term("loose_material").sum(axis=1) == 0
        leads = (
            np.array([_material_leads(row["fen"]) for row in positions.rows], dtype=float) * quiet[:, None]
        )
        squares = totals(positions, leads[:, :, None] * leads[:, None, :]) + 1e-6 * np.eye(leads.shape[1])
        worth = np.linalg.solve(squares, totals(positions, leads * score[:, None])[:, :, None])[:, :, 0]
        return estimate(ratio(worth[:, column], worth[:, 0] * leads[:, column].any()), "", 2)

    return fact


def _material_leads(fen: str) -> list[int]:
    """The mover's lead in each kind of man and in the bishop pair, and 1 for having the move."""
    men, turn = fen.split()[:2]
    men = men if turn == "w" else men.swapcase()
    leads = [men.count(letter.upper()) - men.count(letter) for letter in _PIECES.values()]
    return [*leads, (men.count("B") > 1) - (men.count("b") > 1), 1]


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
    **{
        f"value_{name}": _piece_value(column)
        for column, name in enumerate([*_PIECES, "bishop_pair"])
        if column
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
