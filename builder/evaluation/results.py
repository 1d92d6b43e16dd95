"""Looking statistics up by key. What was measured before is remembered, and then numpy is never imported."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING

from builder.diagnostics import Fault, suggest
from builder.evaluation.differences import difference
from builder.evaluation.published import read_published
from builder.evaluation.recorded import DATA, RunRecord, data_files, read_record, record_files
from builder.evaluation.statistics import Statistic
from builder.formulas import Formula, ProjectTerm
from builder.inputs import Inputs
from builder.store import Store

if TYPE_CHECKING:
    from builder.evaluation.measuring import Measurer


class Results:
    """The statistics of `formulas` on a project's labelled positions."""

    def __init__(
        self,
        inputs: Inputs,
        formulas: Mapping[str, Formula],
        store: Store | None = None,
        own_terms: Iterable[ProjectTerm] = (),
    ) -> None:
        self._own_terms = sorted(own_terms)
        self._inputs, self._formulas, self._store = inputs, dict(formulas), store or Store(None)
        self._runs = record_files(inputs)
        self._records: dict[str, RunRecord] = {}
        self._known: dict[tuple[str, ...], dict[str, Statistic]] = {}
        self._unsaved: set[tuple[str, ...]] = set()

    def statistic(self, key: str) -> Statistic:
        """Raises `Fault` for a key that means nothing, and for missing, damaged or stale data."""
        if key.startswith("published."):
            if found := self.published.get(key.removeprefix("published.")):
                return found
            hint = suggest(key, (f"published.{known}" for known in self.published))
            raise Fault("unknown-figure", f"content/data/published.yaml has no figure for '{key}'", hint)
        start, _, last = key.rpartition(".")
        if start and last.startswith("vs_"):
            return difference(start, last.removeprefix("vs_"), self.statistic, self.published)
        run, _, rest = key.partition(".")
        statistics = self.record(run).statistics if run in self._runs else {}
        if rest in statistics:
            return statistics[rest]
        if statistics and f"{DATA}/{run}.npz" not in data_files(self._inputs):  # a sample may share the name
            hint = suggest(key, (f"{run}.{known}" for known in statistics))
            raise Fault("unknown-figure", f"content/data/runs/{run}.json has no figure for '{key}'", hint)
        formulas = self.formulas_in(key)
        measured = self._measured(formulas)
        if key not in measured:
            measured[key] = self.measurer.statistic(key)
            self._unsaved.add(formulas)
        return measured[key]

    def formulas_in(self, key: str) -> tuple[str, ...]:
        """The ids of those on which a measured figure can depend."""
        parts = {part.removeprefix("vs_") for part in key.split(".")}
        confined = any(part.startswith("top") for part in parts)
        return tuple(
            name
            for name, formula in self._formulas.items()
            if parts & {formula.id, formula.symbol} or (confined and formula.ranks_quadrants)
        )

    def save(self) -> None:
        """Keep what has been measured for later runs."""
        while self._unsaved:
            formulas = self._unsaved.pop()
            stored = {key: asdict(each) for key, each in self._measured(formulas).items()}
            self._store.put(json.dumps(stored).encode(), *self._key(formulas))

    def record(self, run: str) -> RunRecord:
        if run not in self._records:
            self._records[run] = read_record(self._inputs, self._runs[run])
        return self._records[run]

    @cached_property
    def published(self) -> dict[str, Statistic]:
        return read_published(self._inputs)

    @cached_property
    def measurer(self) -> Measurer:
        from builder.evaluation.measuring import Measurer
        from builder.evaluation.positions import StudyData

        rated = {run: picks for run in self._runs if (picks := self.record(run).picks)}
        return Measurer(StudyData(self._inputs), self._formulas, rated, self._own_terms)

    def _key(self, formulas: tuple[str, ...]) -> tuple[object, ...]:
        """Only the weights of `formulas` count, so a new weight leaves the other figures in the store."""
        files = [*data_files(self._inputs), *self._runs.values()]
        return (
            "statistics",
            [(name, self._inputs.digest(name)) for name in files],
            sorted(
                (name, each.symbol, each.ranks_quadrants, each.within)
                for name, each in self._formulas.items()
            ),
            [self._formulas[name] for name in formulas],
            self._own_terms,
        )

    def _measured(self, formulas: tuple[str, ...]) -> dict[str, Statistic]:
        if formulas not in self._known:
            try:
                stored = json.loads(self._store.get(*self._key(formulas)) or b"{}")
                self._known[formulas] = {key: Statistic(**fields) for key, fields in stored.items()}
            except (ValueError, TypeError, AttributeError):
                self._known[formulas] = {}
        return self._known[formulas]
