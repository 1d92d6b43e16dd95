"""The formulas as one edition weighs them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from builder.diagnostics import Fault
from builder.formulas import Formula, WeightOverride
from builder.source.sources import Sources


def last_move_formula(formulas: Sequence[Formula]) -> Formula | None:
    return next((formula for formula in reversed(formulas) if not formula.ranks_quadrants), None)


def first_quadrant_formula(formulas: Sequence[Formula]) -> Formula | None:
    return next((formula for formula in formulas if formula.ranks_quadrants), None)


@dataclass(frozen=True)
class FormulaSet:
    """Every formula of the project with one edition's weights, and those that the edition shows."""

    formulas: Mapping[str, Formula]
    taught: tuple[Formula, ...] = ()
    beside: tuple[Formula, ...] = ()

    def confining(self, formula: Formula) -> Formula | None:
        """The quadrant formula that comes first, unless the edition teaches this one without it."""
        quadrants = self.formulas.get(formula.within)
        return None if formula in self.taught and quadrants not in self.taught else quadrants

    @property
    def chooser(self) -> Formula | None:
        """The formula whose pick the diagram shows."""
        return last_move_formula(self.taught)

    def taught_as(self, name: str, sources: Sources) -> Formula | None:
        """The taught formula with this id or symbol. A printing may lack one that is not taught."""
        try:
            found = sources.find_formula(name).id
        except Fault:
            if sources.printing:
                return None
            raise
        return next((formula for formula in self.taught if formula.id == found), None)


def edition_formulas(
    sources: Sources, edition: str | None, weights: Sequence[WeightOverride] = ()
) -> FormulaSet:
    """The project's formulas as the edition defines and weights them, and then under `weights`."""
    formulas, report = dict(sources.formulas), sources.report
    record = sources.editions.named(edition) if edition is not None else None
    for name, other in record.use.items() if record else ():
        with report.catching(other.span):
            own = sources.formula_id(name)
            formulas[own] = formulas[own].defined_as(sources.formulas[sources.formula_id(other)])
    overrides = []
    for name, value in record.weights.items() if record else ():
        with report.catching():
            overrides.append(WeightOverride.parse(f"{name}={value}", name.span))
    for override in (*overrides, *weights):
        with report.catching(override.span):
            sources.formula_id(override.formula)
            formulas = override.apply(formulas)

    def named(names: Sequence[str], *, moves_only: bool = False) -> tuple[Formula, ...]:
        found = []
        for name in names:
            with report.catching(record.span if record else None):
                formula = formulas[sources.formula_id(name)]
                if moves_only and formula.ranks_quadrants:
                    raise Fault("mixed-terms", f"{name} ranks quadrants", "'beside' lists move formulas")
                found.append(formula)
        return tuple(dict.fromkeys(found))

    if record is None:
        return FormulaSet(formulas)
    return FormulaSet(formulas, named(record.formulas), named(record.beside, moves_only=True))
