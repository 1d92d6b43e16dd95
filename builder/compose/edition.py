"""What everything in one edition is composed against."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol, TypeVar

from builder.compose.scoring.scored_board import FormulaSet
from builder.compose.wording import Wording
from builder.diagnostics import Fault, Report
from builder.formulas import Formula
from builder.source.formula_files import reweight
from builder.source.sources import Sources

if TYPE_CHECKING:
    from builder.evaluation.statistics import Statistic

Node = TypeVar("Node")


class Memory(Protocol):
    def recall(self, name: str, compose: Callable[[], Node]) -> Node:
        """The position as it was composed before, if nothing that it rests on has changed."""


@dataclass
class Edition:
    """`lineage` is this edition's id, then those it is based on. `numbers` maps (kind, id) to a number.

    `titles` are the chapters'. Without `with_prose`, only what is drawn is composed.
    """

    id: str
    sources: Sources
    method: FormulaSet
    say: Wording
    report: Report
    figure: Callable[[str], Statistic]
    draft: bool = False
    trial_weights: tuple[str, ...] = ()
    with_prose: bool = True
    lineage: tuple[str, ...] = ()
    numbers: dict[tuple[str, str], int | None] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)
    memory: Memory | None = None

    def formula(self, name: str) -> Formula:
        return self.method.formulas[self.sources.formula_id(name)]

    def teaches(self, name: str) -> bool:
        return self.formula(name) in self.method.taught


def edition_method(sources: Sources, edition: str | None, weights: Sequence[str] = ()) -> FormulaSet:
    """The project's formulas under the edition's weights, then under `weights` such as `S.beta=0.5`."""
    formulas = dict(sources.formulas)
    record = sources.editions.named(edition) if edition is not None else None
    overrides: list[tuple[str, str]] = list(record.weights.items()) if record else []
    overrides += [(name, value) for name, _, value in (weight.partition("=") for weight in weights)]
    for name, value in overrides:
        with sources.report.catching():
            if len(formulas) < len(sources.formulas.files):
                sources.formula_id(name.partition(".")[0])
            formulas = reweight(formulas, name, value)

    def named(names: Sequence[str], *, moves_only: bool = False) -> tuple[Formula, ...]:
        found = []
        for name in names:
            with sources.report.catching(record.span if record else None):
                formula = formulas[sources.formula_id(name)]
                if moves_only and formula.ranks_quadrants:
                    raise Fault("mixed-terms", f"{name} ranks quadrants", "'beside' lists move formulas")
                found.append(formula)
        return tuple(dict.fromkeys(found))

    if record is None:
        return FormulaSet(formulas)
    return FormulaSet(formulas, named(record.formulas), named(record.beside, moves_only=True))


def lineage(sources: Sources, edition: str) -> tuple[str, ...]:
    names = [edition]
    with sources.report.catching():
        while (parent := sources.editions.named(names[-1]).based_on) and parent not in names:
            sources.editions.check_named(parent)
            names.append(str(parent))
    return tuple(names)
