"""Looking statistics up by key. What was measured before is remembered, and then numpy is never imported."""

from __future__ import annotations

import contextlib
import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from builder.diagnostics import Fault, suggest
from builder.evaluation.differences import difference
from builder.evaluation.published import read_published
from builder.evaluation.recorded import RunRecord, read_record, record_paths
from builder.evaluation.statistics import Statistic
from builder.files import write_atomic
from builder.fingerprints import code_digest
from builder.formulas import Formula

if TYPE_CHECKING:
    from builder.evaluation.measuring import Measurer


def _digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(
        b"".join(path.name.encode() + path.read_bytes() for path in sorted(paths))
    ).hexdigest()


class Results:
    """The statistics of `formulas` on the labelled positions in `data_dir`."""

    def __init__(self, data_dir: Path, formulas: Mapping[str, Formula], cache: Path | None = None) -> None:
        self._data_dir, self._formulas, self._cache = data_dir, dict(formulas), cache
        self._runs = record_paths(data_dir)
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
        if statistics and not (self._data_dir / f"{run}.npz").exists():  # a later sample may share the name
            hint = suggest(key, (f"{run}.{known}" for known in statistics))
            raise Fault("unknown-figure", f"content/data/runs/{run}.json has no figure for '{key}'", hint)
        if key not in self._measured:
            self._measured[key] = self.measurer.statistic(key)
            self._remember()
        return self._measured[key]

    def record(self, run: str) -> RunRecord:
        if run not in self._records:
            self._records[run] = read_record(self._runs[run])
        return self._records[run]

    @cached_property
    def published(self) -> dict[str, Statistic]:
        return read_published(self._data_dir / "published.yaml")

    @cached_property
    def measurer(self) -> Measurer:
        from builder.evaluation.measuring import Measurer
        from builder.evaluation.positions import StudyData

        rated = {run: picks for run in self._runs if (picks := self.record(run).picks)}
        return Measurer(StudyData(self._data_dir), self._formulas, rated)

    @cached_property
    def _cache_file(self) -> Path | None:
        if self._cache is None:
            return None
        code = [code_digest("formulas"), code_digest("evaluation")]
        data = _digest([*self._data_dir.glob("*.npz"), *self._runs.values()])
        inputs = repr([data, code, sorted(self._formulas.items())])
        return self._cache / f"figures-{hashlib.sha256(inputs.encode()).hexdigest()[:24]}.json"

    @cached_property
    def _measured(self) -> dict[str, Statistic]:
        try:
            stored = json.loads(self._cache_file.read_bytes()) if self._cache_file else {}
            return {key: Statistic(**fields) for key, fields in stored.items()}
        except (OSError, ValueError, TypeError, AttributeError):
            return {}

    def _remember(self) -> None:
        if self._cache_file:
            stored = {key: asdict(each) for key, each in self._measured.items()}
            with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
                write_atomic(self._cache_file, json.dumps(stored).encode())
