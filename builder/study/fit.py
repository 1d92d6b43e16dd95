"""Fitting a formula's weights on the training openings, and rounding them for a player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from builder.diagnostics import Fault
from builder.evaluation.data_file import Array
from builder.evaluation.measuring import applicable
from builder.evaluation.picking import MoveFilter, choices, offers, pick, pick_by_formula
from builder.evaluation.positions import Positions
from builder.evaluation.term_pools import TEMPERATURES
from builder.evaluation.text_table import TextTable
from builder.formulas import Formula
from builder.study.selection import Folds

QUARTER = Decimal("0.25")
MEMORABLE = (0, 1, 2, 3, *range(5, 101, 5))


@dataclass(frozen=True)
class Training:
    """The positions and the candidates on which a formula is fitted."""

    positions: Positions
    move_filter: MoveFilter
    where: Array

    @classmethod
    def of(cls, positions: Positions, formula: Formula, within: Formula | None) -> Training:
        """A formula that chooses among a player's candidates is fitted on good intuition's, as S was."""
        candidates = "good" if formula.shortlist == "engine" else ""
        move_filter = MoveFilter(within, within.top_quadrants if within else 4, candidates)
        where = applicable(positions, formula, within)
        if len(set(positions.group[where])) < 2:
            raise Fault(
                "no-positions", "a fit needs training positions from two openings", "label more of them"
            )
        return cls(positions, move_filter, where)

    def folds(self, formula: Formula, draws: int = 4) -> Folds:
        return Folds(
            choices(self.positions, formula, self.move_filter, self.where, draws), self.positions.group
        )

    def costs(self, formula: Formula) -> tuple[float, float]:
        """The winning chances and the centipawns that the formula gives away in a position."""
        positions = self.positions
        if formula.ranks_quadrants:
            picks = pick(offers(positions, MoveFilter(formula, formula.top_quadrants)), -positions.loss)
        else:
            picks = pick_by_formula(positions, formula, self.move_filter)
        chances, loss = (
            (picks.chosen * each).sum(axis=1)[self.where].mean()
            for each in (positions.chances_lost, positions.loss)
        )
        return chances, loss


def with_weights(formula: Formula, weights: Sequence[Decimal | int]) -> Formula:
    summands = (
        replace(each, weight=Decimal(weight)) for each, weight in zip(formula.summands, weights, strict=True)
    )
    return replace(formula, summands=tuple(summands))


def polish(training: Training, formula: Formula) -> Formula:
    """Move one weight at a time by 1 for as long as that helps. The first carries the unit, and stays."""
    cost, improved = training.costs(formula)[0], True
    while improved:
        improved = False
        for place in range(1, len(formula.summands)):
            for change in (1, -1):
                summand = formula.summands[place]
                tried = formula.reweighted(summand.letter, summand.weight + change)
                if (lower := training.costs(tried)[0]) < cost - 1e-9:
                    formula, cost, improved = tried, lower, True
    return formula


def memorable(formula: Formula) -> Formula:
    def nearest(weight: Decimal) -> int:
        return min(MEMORABLE, key=lambda each: abs(each - abs(weight))) * (-1 if weight < 0 else 1)

    first, *others = (summand.weight for summand in formula.summands)
    return with_weights(formula, [first, *map(nearest, others)])


def scan_temperature(training: Training, formula: Formula) -> tuple[Formula, TextTable]:
    """The last weight from a grid, by the best move left in the top quadrants (v3 paper, section 4)."""
    last = formula.summands[-1]
    losses = {weight: training.costs(formula.reweighted(last.letter, weight))[1] for weight in TEMPERATURES}
    name = last.constant or last.letter
    rows = [[str(weight), f"{loss:.1f}"] for weight, loss in losses.items()]
    table = TextTable(f"Scan of {name}", [name, "Loss of the best move left (cp)"], rows)
    return formula.reweighted(last.letter, min(losses, key=losses.__getitem__)), table


def _rounded(weight: Decimal, step: Decimal) -> Decimal:
    """A quarter is too coarse for a term that counts many small things, such as squares."""
    step = step / 5 if step == QUARTER and abs(weight) < Decimal("0.2") else step
    return round(weight / step) * step


def refit(
    training: Training, formula: Formula, *, round_off: bool = False, polished: bool = True, new: bool = False
) -> tuple[Formula, list[TextTable]]:
    """New weights for the same terms, scaled so that the first keeps its own.

    Where that is 5 or more they are whole numbers, polished as V's were; otherwise quarters, as S's are.
    A `new` formula has no weights yet to compare with.
    """
    result = training.folds(formula).validate(range(len(formula.summands)))
    unit = formula.summands[0].weight
    if result.weights[0] * float(unit) <= 0:
        message = (
            f"{formula.symbol}'s first term cannot set the scale: its fitted weight is not of the same sign"
        )
        raise Fault("no-scale", message, "put the term that matters most first, such as material")
    scaled = [Decimal(f"{weight / result.weights[0] * float(unit):z.2f}") for weight in result.weights]
    step = Decimal(1) if abs(unit) >= 5 else QUARTER
    rounded = with_weights(formula, [unit, *(_rounded(weight, step) for weight in scaled[1:])])
    stages = {} if new else {"Now": formula}
    stages |= {"Scaled": with_weights(formula, scaled), "Rounded": rounded}
    tables = []
    if formula.ranks_quadrants and formula.summands[-1].transform == "log" and len(scaled) > 1:
        stages["Scanned"], table = scan_temperature(training, rounded)
        tables.append(table)
    elif step == 1 and polished:
        stages["Polished"] = polish(training, rounded)
        if round_off:
            stages["Memorable"] = memorable(stages["Polished"])
    rows = [
        [
            f"{summand.letter}: {summand.term}",
            f"{weight:.3f}",
            *(str(each.summands[place].weight) for each in stages.values()),
        ]
        for place, (summand, weight) in enumerate(zip(formula.summands, result.weights, strict=True))
    ]
    costs = [training.costs(each) for each in stages.values()]
    rows.append(["Chances lost", "", *(f"{chances:.2f}" for chances, _ in costs)])
    rows.append(["Loss (cp)", "", *(f"{loss:.1f}" for _, loss in costs)])
    title = f"{formula.symbol} on {training.where.sum():,} training positions"
    option = "quadrant" if formula.ranks_quadrants else "score"
    note = (
        f"Cross-validated, the top {option} loses {result.chances_lost:.2f} points and {result.loss:.1f} cp."
    )
    return list(stages.values())[-1], [TextTable(title, ["Term", "Logit", *stages], rows, note), *tables]
