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
        if key not in self._measured:
            self._measured[key] = self.measurer.statistic(key)
            self._remember()
        return self._measured[key]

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

    @cached_property
    def _key(self) -> tuple[object, ...]:
        files = [*data_files(self._inputs), *self._runs.values()]
        return (
            "statistics",
            [(name, self._inputs.digest(name)) for name in files],
            sorted(self._formulas.items()),
            self._own_terms,
        )

    @cached_property
    def _measured(self) -> dict[str, Statistic]:
        try:
            stored = json.loads(self._store.get(*self._key) or b"{}")
            return {key: Statistic(**fields) for key, fields in stored.items()}
        except (ValueError, TypeError, AttributeError):
            return {}

    def _remember(self) -> None:
        stored = {key: asdict(each) for key, each in self._measured.items()}
        self._store.put(json.dumps(stored).encode(), *self._key)
